// Read a number as people type it, or ask what they meant.

/** @typedef {"number" | "whole" | "share" | "percent" | "points" | "odds"} Kind */
/** `step` is one unit in the last place typed, or 0 for a fraction. @typedef {{value: number, step: number}} Reading */

const UNREADABLE = "That does not read as one number. Could you type it in digits alone?";
const DECIMAL = /^[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?$/;
// Thousands marked by commas, points, spaces or apostrophes. India's groups of two come before the last of three.
const GROUPED = /^([-+]?[1-9]\d{0,2}([,. '’])(?:\d{3}\2|\d{2},)*\d{3})(?:(?!\2)[.,](\d*))?$/;
const QUOTE = /^(.+?) ?(?::|to|-to-) ?([\d.,]+(?: \d{3})*) ?(against|on|for|in favou?r)?$/;
// Bookmakers write 11/4 or 11-4. Only a word for the side tells these from a fraction or a subtraction.
const PRICE = /^([\d.,]+) ?[/⁄-] ?([\d.,]+) ?(against|on|for|in favou?r)$/;
const FRACTION = /^(.+?) ?([/⁄÷]|in|out of) ?([\d.,+-].*)$/;

/** @param {string} digits @returns {Reading} */
function decimal(digits) {
  const [mantissa, power = 0] = digits.split("e");
  return { value: Number(digits), step: 10 ** (Number(power) - (mantissa.split(".")[1] ?? "").length) };
}

/** Every way to read bare digits: 1,250 has two. @param {string} text @param {Kind} kind @returns {Reading[]} */
function plain(text, kind) {
  const grouped = text.match(GROUPED);
  const asGroups = grouped ? [decimal(`${grouped[1].replace(/[,. '’]/g, "")}.${grouped[3] ?? ""}`)] : [];
  if (!DECIMAL.test(text)) return asGroups;
  const asDecimal = decimal(text.replace(",", "."));
  // A count has no decimals, so its comma marks thousands. Its point, as in 1.000, may do so too.
  if (kind === "whole") return text.includes(",") ? asGroups : [...asGroups, asDecimal];
  return text.includes(",") ? [...asGroups, asDecimal] : [asDecimal];
}

/** @param {string} top @param {string} bottom @param {Kind} kind @returns {Reading[]} */
const ratios = (top, bottom, kind) =>
  plain(top, kind).flatMap((a) => plain(bottom, kind).map((b) => ({ value: a.value / b.value, step: 0 })));

/** @param {string} typed */
export const tidied = (typed) =>
  typed
    .replace(/\d[²³¹⁰⁴-⁹¼-¾⅐-⅞]/, "?") // Normalising would run these digits together.
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[−–—‐]/g, "-")
    .replace(/ ?per ?cent\b/, "%")
    .replace(/\s+/g, " ")
    .replace(/ ?([-+.]) ?/g, "$1")
    .replace(" %", "%")
    .trim()
    .replace(/^[=≈~]? ?([-+]?)[$£€]? ?/, "$1");

/** @param {string} text @param {Kind} kind @returns {Reading[] | string} */
function parsed(text, kind) {
  const quote = text.match(QUOTE) ?? text.match(PRICE);
  if (quote) {
    if (kind !== "odds") return "That is written as odds. Could you give it as one number?";
    return quote[3] === "against" ? ratios(quote[2], quote[1], kind) : ratios(quote[1], quote[2], kind);
  }
  const fraction = text.match(FRACTION);
  if (fraction) {
    const isShare = /in|out/.test(fraction[2]);
    return isShare && kind !== "share" ? "That is written as a probability." : ratios(fraction[1], fraction[3], kind);
  }
  if (!text.endsWith("%")) return plain(text, kind);
  const readings = plain(text.slice(0, -1), kind);
  if (kind === "percent" || !readings.length) return readings;
  if (kind === "share") return readings.map(({ value, step }) => ({ value: value / 100, step: step / 100 }));
  if (kind === "points") return "A difference between percentages is in points. Could you give it without the % sign?";
  if (kind === "odds") return "Odds are not a percentage, though a probability can be. Type them like 0.25 or 1 to 4.";
  return "This number is not a percentage. Could you give it without the % sign?";
}

/** @param {string} typed @param {Kind} kind @returns {Reading[] | string} all that it may mean, or a question back */
export function readingsOf(typed, kind) {
  const text = tidied(typed);
  if (!text) return "Type a number first.";
  const readings = parsed(text, kind);
  if (typeof readings === "string") return readings;
  return readings.length && readings.every(({ value }) => Number.isFinite(value)) ? readings : UNREADABLE;
}

/** @param {string} typed @param {Kind} kind @returns {number | string} the one number, or a question back */
export function readNumber(typed, kind) {
  const readings = readingsOf(typed, kind);
  if (typeof readings === "string") return readings;
  const values = [...new Set(readings.map(({ value }) => value))];
  if (values.length === 1) return values[0];
  const [first, second] = values.map((value) => Number(value.toPrecision(9)));
  return `Do you mean ${first} or ${second}? Type it that way.`;
}
