// The search box and its results. Nothing here is fetched until the reader opens the search.

import { element } from "../dom.js";
import { ASSETS, ROOT } from "../paths.js";

/** @typedef {import("./engine.js").Section} Section */
/** @typedef {import("./engine.js").Index} Index */

const INVITATION = "Type a question in your own words, a symbol such as exp(b), or an error message.";
const NOTHING = "Nothing in the guide fits that. Try fewer or other words.";

/** @type {((question: string) => Section[][]) | undefined} */
let search;
/** For each section, by its id. @type {string[]} */
let previews = [];
let isWired = false;

/** @param {Section} section @param {number} place among its page's results */
function linkTo({ id, address, page, title }, place) {
  const link = Object.assign(document.createElement("a"), { href: ROOT + address });
  if (!place && title !== page) link.append(element("small", page));
  link.append(element("b", title));
  if (!place) link.append(element("span", previews[id]));
  return link;
}

/** @param {Promise<Index>} coming */
async function load(coming) {
  const scripts = ["engine", "minisearch", "stemmer", "words"].map((name) => import(`./${name}.js`));
  const [index, { engine }, { default: MiniSearch }, { stemmer }] = await Promise.all([coming, ...scripts]);
  const downloading = fetch(`${ASSETS}search-previews.json`);
  const ready = engine(index, MiniSearch, stemmer);
  previews = await (await downloading).json();
  return ready;
}

/** @param {HTMLDialogElement} dialog @param {Promise<Index>} index */
export async function start(dialog, index) {
  /** @param {string} selector @returns {any} */
  const find = (selector) => dialog.querySelector(selector);
  const [box, status, list] = [find("input"), find("[role=status]"), find("ol")];

  function show() {
    if (!search) return;
    const pages = search(box.value);
    list.replaceChildren(
      ...pages.map((sections) => {
        const item = document.createElement("li");
        item.append(...sections.map(linkTo));
        return item;
      }),
    );
    const count = `${pages.length} ${pages.length === 1 ? "page" : "pages"}, best first.`;
    status.textContent = pages.length ? count : box.value.trim() ? NOTHING : INVITATION;
    dialog.scrollTop = 0;
  }

  if (!isWired) {
    isWired = true;
    box.addEventListener("input", show);
    find("form").addEventListener("submit", () => find("a")?.focus());
    // Closing first leaves the page as it was, so that Back returns the reader to her place.
    dialog.addEventListener("click", (/** @type {any} */ { target, ctrlKey, metaKey }) => {
      if (target.closest("a") && !ctrlKey && !metaKey) dialog.close();
    });
    dialog.addEventListener("pointerdown", ({ clientX, clientY }) => {
      const { left, right, top, bottom } = dialog.getBoundingClientRect();
      if (clientX < left || clientX > right || clientY < top || clientY > bottom) dialog.close();
    });
    dialog.addEventListener("keydown", (event) => {
      // A search box would take the first Escape to mean "clear".
      if (event.key === "Escape") dialog.close();
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (!step) return;
      event.preventDefault();
      const stops = [box, ...list.querySelectorAll("a")];
      stops[stops.indexOf(document.activeElement) + step]?.focus();
    });
  }
  try {
    if (!search) status.textContent = "Loading the search…";
    search ??= await load(index);
    show();
  } catch {
    status.textContent = "The search did not load. Check your connection, then open it again.";
  }
}
