// The page that explains a printout. What is pasted stays in this tab, and in any link that the reader copies.

import { copy } from "../clipboard.js";
import { element, find } from "../dom.js";
import { brief, ratio } from "../format.js";
import { readNumber } from "../read-number.js";
import { drawForest } from "./forest.js";
import { explained, MOST_CHARACTERS, read } from "./model.js";
import { obstacle, predicted, variablesOf } from "./predict.js";
import { Refusal } from "./table.js";

/** @type {Record<string, string>} */
const COLUMNS = { b: "Estimate", se: "SE", z: "z", wald: "Wald", p: "p", or: "Odds ratio" };
const form = find(document, ".explain");
const box = find(form, "textarea");

/** @type {import("./model.js").Model | undefined} */
let model;
/** Everything that the reader has entered, by its box's name. @type {Map<string, string>} */
let entered = new Map();
let saveTimer = 0;

/** @param {string} name @param {string} label @param {[string, string][]} [options] values and their words */
function field(name, label, options) {
  const control = options
    ? element("select", ...options.map(([value, words]) => new Option(words, value)))
    : element("input");
  Object.assign(control, { name, autocomplete: "off" }, options ? {} : { maxLength: 60 });
  if (!options || options.some(([value]) => value === entered.get(name))) control.value = entered.get(name) ?? "";
  return element("label", element("span", label), control, element("small"));
}

/** @param {string} name @returns {string} */
const answer = (name) => form.elements.namedItem(name)?.value.trim() ?? "";

/** @param {string} selector @param {string[]} headings @param {string[][]} rows */
function fillTable(selector, headings, rows) {
  const row = (/** @type {string} */ tag, /** @type {string[]} */ cells) =>
    element("tr", ...cells.map((cell) => element(tag, cell)));
  find(form, selector).replaceChildren(
    element("thead", row("th", headings)),
    element("tbody", ...rows.map((cells) => row("td", cells))),
  );
}

function readPrintout() {
  model = undefined;
  find(form, ".refusal").textContent = "";
  try {
    if (box.value.trim()) model = read(box.value);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    find(form, ".refusal").textContent = error.message;
  }
  find(form, ".reading").hidden = !model;
  find(form, ".verdict").textContent = "";
  if (!model) return;
  const { rows, roles, program, notes, advice, needsCoding } = model;
  find(form, ".verdict").textContent =
    `Read ${rows.length} ${rows.length === 1 ? "row" : "rows"}${program && ` in the layout of ${program}`}. The numbers in each row agree with each other.`;
  find(form, ".notes").replaceChildren(...notes.map((note) => element("li", note)));
  find(form, ".advice").textContent = advice;
  const shown = roles.filter((role) => role in COLUMNS);
  fillTable(
    ".as-read",
    ["Row", ...shown.map((role) => COLUMNS[role])],
    rows.map(({ label, cells }) => [label, ...shown.map((role) => cells[role].text)]),
  );

  const variables = [...variablesOf(model)];
  const known = new Map(rows.flatMap(({ parts }) => parts.map(({ variable, baseline }) => [variable, baseline])));
  const isUnsure = program === "R" && !model.variables.length;
  const questions = variables
    .filter(([name, levels]) => (levels.size ? !known.get(name) : isUnsure))
    .map(([name, levels]) =>
      field(`baseline:${name}`, levels.size ? `The baseline of ${name}` : `If ${name} is a level, its baseline`),
    );
  /** @type {[string, string][]} */
  const codings = [
    ["", "Not sure"],
    ["effect", "Effect coding, the default"],
    ["reference", "PARAM=REF or GLM"],
  ];
  const coding = needsCoding && !model.coding ? [field("coding", "How SAS coded the categories", codings)] : [];
  const event = field("event", "The event");
  find(event, "input").placeholder = model.event || "such as survived";
  find(form, ".questions-back").replaceChildren(event, ...coding, ...questions);
  find(form, ".case").replaceChildren(
    ...variables.map(([name, levels]) => {
      const options = [...levels].map((level) => /** @type {[string, string]} */ ([level, level]));
      return levels.size
        ? field(`case:${name}`, name, [["", known.get(name) ?? "The baseline"], ...options])
        : field(`case:${name}`, name);
    }),
  );
  explain();
}

function explain() {
  if (!model) return;
  const current = model;
  const baselines = Object.fromEntries(
    [...variablesOf(model).keys()].map((name) => [name, answer(`baseline:${name}`)]),
  );
  const answers = { event: answer("event") || model.event, baselines, coding: model.coding || answer("coding") };
  const rows = model.rows.map((row) => explained(row, current, answers));
  find(form, ".sentences").replaceChildren(
    ...rows.flatMap(({ label, sentence }) => [element("dt", label), element("dd", sentence)]),
  );
  const withRatios = rows.flatMap(({ label, ratio: ends, change }) =>
    ends ? [{ label: change?.includes("doubling") ? `${label}, doubled` : label, ratio: ends }] : [],
  );
  find(form, ".ratios").hidden = !withRatios.length;
  fillTable(
    ".ratios table",
    ["Row", "Odds ratio", "95% interval"],
    withRatios.map(({ label, ratio: [middle, low, high] }) => [
      label,
      ratio(middle),
      `${ratio(low)} to ${high < Infinity ? ratio(high) : brief(high)}`,
    ]),
  );
  drawForest(find(form, ".chart"), withRatios);
  workOutCase(model, answers);
}

/** @param {import("./model.js").Model} model @param {import("./model.js").Answers} answers */
function workOutCase(model, answers) {
  const values = new Map();
  for (const [name, levels] of variablesOf(model)) {
    const control = form.elements.namedItem(`case:${name}`);
    const value = levels.size ? control.value : readNumber(control.value, "number");
    const isRefused = !levels.size && typeof value === "string";
    control.nextElementSibling.textContent = isRefused && control.value ? value : "";
    if (!isRefused) values.set(name, value);
  }
  const reason = obstacle(model, answers.coding);
  const waiting =
    values.size < variablesOf(model).size
      ? "Fill in every box. For a row that is one level of a category, type 1 or 0."
      : "";
  const { steps, result } =
    reason || waiting ? { steps: [], result: reason || waiting } : predicted(model, values, answers);
  find(form, ".case").hidden = Boolean(reason);
  find(form, ".case-steps").replaceChildren(...steps.map((words) => element("li", words)));
  find(form, ".probability-of-case").textContent = result;
}

/** @param {string} name @param {string} value */
function note(name, value) {
  entered.set(name, value.length > MOST_CHARACTERS ? "" : value);
  clearTimeout(saveTimer);
  // A link's old text leaves the address. This history entry keeps the new, for a reload or Back.
  saveTimer = setTimeout(() => history.replaceState({ entered: [...entered] }, "", location.pathname), 150);
}

function restore() {
  const linked = new URLSearchParams(location.hash.slice(1));
  if (!history.state?.entered && !linked.has("printout")) return;
  entered = new Map(history.state?.entered ?? linked);
  box.value = entered.get("printout") ?? "";
  readPrintout();
}

form.addEventListener("submit", (/** @type {Event} */ event) => event.preventDefault());
form.addEventListener("input", (/** @type {any} */ { target }) => {
  note(target.name, target.value);
  if (target === box) readPrintout();
  else explain();
});
find(form, "[data-example]").addEventListener("click", () => {
  box.focus();
  box.select();
  // Unlike setting the value, this can be undone.
  document.execCommand("insertText", false, find(document, ".example[data-language=r] samp").textContent);
  box.scrollTop = 0;
});
find(form, "[data-link]").addEventListener("click", (/** @type {any} */ { target }) => {
  copy(target, `${location.origin}${location.pathname}#${new URLSearchParams([...entered])}`);
});
addEventListener("popstate", restore);
addEventListener("resize", explain);
restore();
