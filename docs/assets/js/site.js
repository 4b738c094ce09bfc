// What every page does: the menu, dark mode, linked tabs, copying, moved sections, and opening the search.

import { copy } from "./clipboard.js";

/** The theme's inline scripts define these, since they must run before the first paint. */
const { preference, showLanguages } = /** @type {any} */ (window);
/** @param {string} selector @returns {any} */
const find = (selector) => document.querySelector(selector);
const drawer = find(".drawer");

find("[data-toggle]").addEventListener("click", () => {
  const { dataset } = document.documentElement;
  const wasDark = dataset.scheme ? dataset.scheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.scheme = wasDark ? "light" : "dark";
  preference("palette", { color: { scheme: wasDark ? "default" : "slate" } });
});

document.addEventListener("click", (/** @type {any} */ { target }) => {
  if (!drawer.contains(target) || target.closest("a")) drawer.open = false;
  const button = target.closest("[data-clipboard-text], [data-copy-code]");
  if (!button) return;
  const example = button.closest(".example");
  copy(
    button,
    button.dataset.clipboardText ??
      example.querySelector("textarea")?.value ??
      example.querySelector("code").textContent,
  );
});

document.addEventListener("focusin", ({ target }) => {
  if (!drawer.contains(target)) drawer.open = false;
});

document.addEventListener("change", (/** @type {any} */ { target }) => {
  if (!target.matches(".tabbed-set > input")) return;
  const earlier = preference("tabs");
  const wanted = [...new Set([target.labels[0].textContent, ...(Array.isArray(earlier) ? earlier : [])])];
  const before = target.getBoundingClientRect().top;
  preference("tabs", wanted);
  showLanguages(wanted);
  // The examples above may have changed height.
  scrollBy(0, target.getBoundingClientRect().top - before);
});

/** @type {Promise<any> | undefined} */
let searchIndex;

async function openSearch(query = "") {
  const dialog = find(".search");
  if (dialog.open) return;
  // The box takes her typing while the rest is still on its way.
  dialog.showModal();
  if (query) find(".search input").value = query;
  find(".search input").select();
  // The index is the slowest part, so it is asked for first. After a failure, the next opening asks again.
  searchIndex ??= fetch(new URL("../search.json", import.meta.url)).then((reply) => reply.json());
  const index = searchIndex;
  index.catch(() => {
    searchIndex = undefined;
  });
  try {
    (await import("./search/dialog.js")).start(dialog, index);
  } catch {
    find(".search [role=status]").textContent = "The search did not load. Check your connection, and reload the page.";
  }
}

document.addEventListener("keydown", (/** @type {any} */ event) => {
  if (event.key === "Escape" && drawer.open) {
    drawer.open = false;
    find(".drawer > summary").focus();
  }
  if (event.key === "/" && find(".search") && !event.target.matches("input, textarea, select")) {
    event.preventDefault();
    openSearch();
  }
});

if (find(".search")) {
  find("[data-search]").addEventListener("click", () => openSearch());
  find(".search button").addEventListener("click", () => find(".search").close());
  find(".search form").addEventListener("submit", (/** @type {Event} */ event) => event.preventDefault());
  const query = new URLSearchParams(location.search).get("q");
  if (query) openSearch(query);
}

function arrive() {
  const target = document.getElementById(location.hash.slice(1));
  if (target?.matches(".moved")) location.replace(/** @type {any} */ (target.querySelector("a")).href);
  for (let box = target?.closest("details"); box; box = box.parentElement?.closest("details")) box.open = true;
}
addEventListener("hashchange", arrive);
arrive();

const sectionLinks = /** @type {HTMLAnchorElement[]} */ ([...document.querySelectorAll(".sections a")]);
addEventListener("scroll", () => {
  if (!sectionLinks[0]?.offsetParent) return;
  const topOf = (/** @type {HTMLAnchorElement} */ link) =>
    document.getElementById(link.hash.slice(1))?.getBoundingClientRect().top ?? 0;
  const current = sectionLinks.filter((link) => topOf(link) < 120).pop();
  for (const link of sectionLinks) {
    if (link === current) link.setAttribute("aria-current", "location");
    else link.removeAttribute("aria-current");
  }
});

addEventListener("beforeprint", () => {
  const folded = /** @type {HTMLDetailsElement[]} */ ([
    ...document.querySelectorAll("article details:not([open], .question *)"),
  ]);
  for (const box of folded) box.open = true;
  const refold = () => {
    for (const box of folded) box.open = false;
  };
  addEventListener("afterprint", refold, { once: true });
});
