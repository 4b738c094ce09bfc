// Rank the guide's sections against a question, with MiniSearch.

import { usualForm, wordsOf } from "./words.js";

/** As scripts/search/index.py writes it. @typedef {[string, string, number, [string, string, string, string][]][]} Index */
/** @typedef {{id: number, address: string, page: string, boost: number, title: string, asks: string, words: string}} Section */

const WEIGHTS = { title: 2.2, asks: 2.6, page: 0.8, words: 1 };
const MISTAKE_BOOST = 0.55;
const MOST_WORDS = 40;
// A result must hold this share of the question, with rare words counting for more. Anything less is noise.
const LEAST_COVERAGE = 0.5;
const MOST_PAGES = 8;
const MOST_SECTIONS_OF_A_PAGE = 3;

/**
 * @param {Index} index
 * @param {typeof import("minisearch").default} MiniSearch
 * @param {(word: string) => string} stemmer
 * @returns {(question: string) => Section[][]} the best sections, grouped by page
 */
export function engine(index, MiniSearch, stemmer) {
  /** Each word of the guide, and its stem. @type {Map<string, string>} */
  const stems = new Map();
  const stemOf = (/** @type {string} */ word) => stems.get(word) ?? stemmer(usualForm(word));
  /** @param {string} word */
  function learn(word) {
    const stem = stemOf(word);
    stems.set(word, stem);
    return stem;
  }
  /** Neighbouring words count as a pair too, so that "log odds" is not "odds" and "log". @param {string[]} terms */
  const pairsOf = (terms) => terms.slice(1).map((term, place) => `${terms[place]} ${term}`);
  /** @param {string} text @param {string} [field] */
  const tokenize = (text, field) =>
    text.split("\n").flatMap((line) => {
      const terms = wordsOf(line).map(learn);
      return field === "title" || field === "asks" ? [...terms, ...pairsOf(terms)] : terms;
    });

  /** @type {Section[]} */
  const sections = [];
  for (const [path, page, pageBoost, entries] of index) {
    for (const [anchor, title, asks, words] of entries) {
      const boost = pageBoost * (anchor.startsWith("#mistake-") ? MISTAKE_BOOST : 1);
      sections.push({ id: sections.length, address: path + anchor, page, boost, title, asks, words });
    }
  }
  const library = new MiniSearch({ fields: Object.keys(WEIGHTS), tokenize, processTerm: (term) => term });
  library.addAll(sections);
  const known = new Set(stems.values());
  const asTyped = { tokenize: (/** @type {string} */ term) => [term] };
  const spellings = new MiniSearch({ fields: ["id"] });
  spellings.addAll([...stems.keys()].map((id) => ({ id })));

  /** Only a word that the guide lacks is taken to be misspelt or half typed. @param {string} word @param {boolean} isLast */
  function understood(word, isLast) {
    if (known.has(stemOf(word)) || word.length < (isLast ? 3 : 4) || /\d/.test(word)) return [stemOf(word)];
    const swaps = [...word].slice(1).map((letter, n) => word.slice(0, n) + letter + word[n] + word.slice(n + 2));
    const near = [
      ...swaps.filter((each) => stems.has(each)),
      ...spellings
        .search(word, { fuzzy: word.length < 4 ? false : word.length < 8 ? 1 : 2, prefix: isLast })
        .map(({ id }) => id),
    ];
    return near.length ? [...new Set(near.slice(0, 4).map(stemOf))] : [stemOf(word)];
  }

  /** @param {string[]} terms any of which will do @returns {Map<number, number>} each matching section's score */
  function scoresFor(terms) {
    const scores = new Map();
    for (const term of terms) {
      for (const { id, score } of library.search(term, {
        ...asTyped,
        boost: WEIGHTS,
        bm25: { k: 0.9, b: 0.35, d: 0.3 },
      })) {
        scores.set(id, Math.max(score, scores.get(id) ?? 0));
      }
    }
    return scores;
  }

  return (question) => {
    const words = wordsOf(question).slice(0, MOST_WORDS);
    const meanings = words.map((word, place) => understood(word, place === words.length - 1));
    const distinct = [...new Map(meanings.map((terms) => [terms.join(), terms])).values()];
    /** @type {Map<number, {score: number, covered: number}>} */
    const found = new Map();
    let whole = 0;
    for (const terms of distinct) {
      const scores = scoresFor(terms);
      // The reader's own numbers, and the names in a long pasted message, are not expected in the guide.
      const isHerOwn = /^[\d.]+$/.test(terms[0]) || (!scores.size && distinct.length > 5);
      const rarity = isHerOwn ? 0.5 : Math.log(1 + sections.length / Math.max(4, scores.size));
      whole += rarity;
      for (const [id, score] of scores) {
        const sum = found.get(id) ?? { score: 0, covered: 0 };
        found.set(id, { score: sum.score + (isHerOwn ? score / 2 : score), covered: sum.covered + rarity });
      }
    }
    for (const pair of new Set(pairsOf(meanings.map(([first]) => first)))) {
      for (const [id, score] of scoresFor([pair])) /** @type {any} */ (found.get(id)).score += 0.45 * score;
    }
    // The longer the question, the more of it is padding.
    const needed = LEAST_COVERAGE * Math.min(1, Math.sqrt(3 / distinct.length)) * whole;
    const ranked = [...found]
      .filter(([, { covered }]) => covered >= needed)
      .map(([id, { score, covered }]) => ({
        section: sections[id],
        score: score * sections[id].boost * Math.sqrt(covered),
      }))
      .sort((first, second) => second.score - first.score);
    /** @type {Map<string, Section[]>} */
    const pages = new Map();
    for (const { section, score } of ranked) {
      if (score >= ranked[0].score / 4) pages.set(section.page, [...(pages.get(section.page) ?? []), section]);
    }
    return [...pages.values()].slice(0, MOST_PAGES).map((group) => group.slice(0, MOST_SECTIONS_OF_A_PAGE));
  };
}
