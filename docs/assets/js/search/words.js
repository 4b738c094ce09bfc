// Turn a question, or a section's text, into the words that the search compares.

/** Symbols, and their names in words. They apply to the guide's text too. @type {[RegExp, string][]} */
const SYMBOLS = [
  [/\bORs?\b|\bor(?= ?[<>=] ?\d)/g, "odds ratio"],
  [/\b(?:exp ?\( ?(?:b|β|beta|coef\w*)\d? ?\)|e ?\^ ?\(?(?:beta|b|β)\d?)/gi, " expb "],
  [/\br(?: ?\^? ?2\b|²|[ -]?squared?\b)/gi, " rsquared "],
  [/(?:χ|\bchi)[ -]?(?:\^?2|²|squared?|sq)/gi, " chi squared "],
  [/(?:β|\bbeta|\bb)[ _]?[0₀](?![\d.])/gi, " intercept "],
  [/β[\d₀-₉]?/g, " beta "],
  [/\b2 ?(?:x|×|by) ?2\b|\btwo.by.two\b/gi, " 2x2 table "],
  [/[-−]2 ?(?:ll|log l(?:ikelihood)?)\b/gi, " 2ll deviance "],
  [/<=?|\b(?:less|smaller|lower) than\b|\bunder(?= \d)/gi, " below "],
  [/>=?|\b(?:greater|bigger|larger|higher) than\b|\bover(?= \d)/gi, " above "],
  [/\bp[ -]?val(?:ue)?s?\b/gi, " pvalue "],
  [/%/g, " percent "],
  [/['’]\w{1,2}\b/g, ""],
];
const COMMON = new Set(
  `a about am an and any are as at be been but by can could did didn do does doesn doing don for from get gets getting got had has
  have how i if im in into is isn it its just me my of on or our please should so some than that the their them then there
  these they this to us use used using was we were what whats when where which who why will with would you your vs versus
  actually even really thing things lot lots`.split(/\s+/),
);
/** @type {Record<string, string>} */
const SAME = {
  one: "1",
  zero: "0",
  two: "2",
  percentage: "percent",
  logarithm: "log",
  logarithms: "log",
  ci: "interval",
  big: "huge",
  large: "huge",
  enormous: "huge",
  massive: "huge",
  tiny: "small",
  cutoff: "threshold",
  compute: "calculate",
  practise: "practice",
};

/** American and British spellings meet halfway. @param {string} word */
const spelt = (word) =>
  word
    .replace(/(\w{3}[iy])z(?=e|ing|ation)/, "$1s")
    .replace(/(\w{3})our/, "$1or")
    .replace(/(cent|met)er(?=s?$|ed|ing)/, "$1r");

/** @param {string} text */
export function wordsOf(text) {
  const plain = SYMBOLS.reduce((result, [symbol, words]) => result.replace(symbol, words), text);
  const words = plain.toLowerCase().match(/\d+\.\d+|[\p{L}\d]+/gu) ?? [];
  return words.filter((word) => !COMMON.has(word));
}

/** @param {string} word */
export const usualForm = (word) => (Object.hasOwn(SAME, word) ? SAME[word] : spelt(word));
