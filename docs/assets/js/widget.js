// What every widget shares: its controls, its state in the address, and its reset.

import { given, withSettings } from "./address.js";
import { forgetWidths } from "./chart.js";
import { copy } from "./clipboard.js";
import { describe, display, labelOf, numberFor, placeBeside, textOf } from "./controls.js";
import { mayBeScrolling } from "./gestures.js";

/** @typedef {Record<string, any>} State */
/** A control worked out from the state, not part of it. @typedef {{get: (state: State) => number | string, set: (value: number, state: State) => State}} Linked */
/** `state` is missing while a box is refused. `source` names the control last used. @typedef {(state: State | undefined, source: string) => void} Watcher */
/**
 * @typedef {object} View
 * @property {HTMLFormElement} form
 * @property {any} data What Python worked out beforehand.
 * @property {(name: string) => SVGSVGElement} svg
 * @property {(name: string, words: string) => void} say Fill the element marked data-text="name".
 * @property {(changes: State) => void} set
 * @property {(watcher: Watcher) => void} watch Call this now, and after every change.
 */

const isFirstVisit = !history.state;

/**
 * Bring a widget to life. `draw` repaints it and returns its result as a sentence.
 * @param {string} name
 * @param {(state: State, view: View) => string} draw
 * @param {Record<string, Linked>} linked
 * @returns {View}
 */
export function mount(name, draw, linked = {}) {
  const form = /** @type {HTMLFormElement} */ (document.querySelector(`[data-widget="${name}"]`));
  /** @param {string} selector @returns {any} */
  const find = (selector) => form.querySelector(selector);
  const inputs = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("input[name]")]);
  const problem = find(".problem");
  /** @type {State} */
  const defaults = {};
  for (const input of inputs.filter((each) => !(each.name in linked))) {
    if (input.dataset.kind) defaults[input.name] = Number(input.defaultValue);
    else if (input.type === "text" || input.defaultChecked) defaults[input.name] = input.defaultValue;
  }
  let state = { ...defaults };
  let addressTimer = 0;
  let source = "";
  /** @type {Watcher[]} */
  const watchers = [];
  const isCalculator = "calculator" in form.dataset;
  /** What the reader typed, by the box's name. It stays there until she changes that value. @type {Record<string, string>} */
  let typed = {};

  /** @type {View} */
  const view = {
    form,
    data: JSON.parse(find("script").textContent),
    svg: (chart) => find(`[data-chart="${chart}"]`),
    say: (slot, words) => {
      find(`[data-text="${slot}"]`).textContent = words;
    },
    set: (changes) => update(changes),
    watch: (watcher) => {
      watchers.push(watcher);
      repaint();
    },
  };

  /** @param {string} key @param {string} text @returns {State | string} the changes, or what is wrong */
  function interpret(key, text) {
    const named = inputs.filter((input) => input.name === key);
    if (named[0].type === "radio") return named.some((input) => input.value === text) ? { [key]: text } : {};
    if (!named[0].dataset.kind) return { [key]: text.trim().slice(0, named[0].maxLength) || named[0].defaultValue };
    const value = numberFor(named[0], text);
    if (typeof value === "string") return value;
    return key in linked ? linked[key].set(value, state) : { [key]: value };
  }

  /** @param {HTMLInputElement} input */
  const valueFor = (input) => (input.name in linked ? linked[input.name].get(state) : state[input.name]);
  /** @param {HTMLInputElement} input */
  const holdsTyping = (input) => input.type === "text" && input.name in typed;
  /** @param {string} key */
  const isRefused = (key) => key in typed && typeof interpret(key, typed[key]) === "string";

  /** @param {HTMLInputElement} [sliding] */
  function paint(sliding) {
    for (const input of inputs) {
      if (input === sliding) describe(input, valueFor(input));
      else if (!holdsTyping(input)) display(input, valueFor(input));
      else if (input.value !== typed[input.name]) input.value = typed[input.name];
    }
    repaint();
  }

  /** While any box is refused, the styles hide every result, since it would be for some other number. */
  function repaint() {
    const refused = inputs.filter((input) => holdsTyping(input) && isRefused(input.name));
    const first = refused.find((box) => box === document.activeElement) ?? refused[0];
    for (const input of inputs) {
      if (refused.includes(input)) input.setAttribute("aria-invalid", "true");
      else input.removeAttribute("aria-invalid");
    }
    form.classList.toggle("waiting", Boolean(first));
    write(problem, first ? String(interpret(first.name, first.value)) : "");
    write(find(".sentence"), first ? `No result yet: check “${labelOf(first)}”.` : draw(state, view));
    if (first) placeBeside(problem, first);
    for (const watcher of watchers) watcher(first ? undefined : state, source);
  }

  /** @param {State} changes @param {HTMLInputElement} [editing] */
  function update(changes, editing) {
    state = { ...state, ...changes };
    source = editing?.name ?? "";
    const outdated = Object.keys(changes).length ? [...Object.keys(changes), ...Object.keys(linked)] : [];
    for (const key of outdated) delete typed[key];
    if (editing?.type === "text") typed[editing.name] = editing.value;
    paint(editing?.type === "range" ? editing : undefined);
    // Browsers refuse a burst of address changes, such as a drag would make.
    clearTimeout(addressTimer);
    addressTimer = setTimeout(writeAddress, 120);
  }

  /** @param {string} address */
  function withState(address) {
    const changed = Object.keys(state).filter((key) => state[key] !== defaults[key]);
    const settings = Object.fromEntries(changed.map((key) => [key, isRefused(key) ? typed[key] : String(state[key])]));
    return withSettings(address, name, settings, isCalculator);
  }

  /** A link that opens on this figure, in this state. @param {string} page */
  function linkTo(page) {
    const link = withState(page);
    if (!isCalculator && !page.includes("/embed/")) link.hash = `widget-${name}`;
    return link.href;
  }

  /** The address holds the numbers, for others to open. This history entry also keeps them as they were typed. */
  function writeAddress() {
    history.replaceState({ ...history.state, [name]: typed }, "", withState(location.href));
    announce();
  }

  const announce = () => form.dispatchEvent(new CustomEvent("addresschange", { bubbles: true, detail: linkTo }));

  /** @returns {boolean} whether the address had anything for this figure */
  function readAddress() {
    const settings = given();
    const keys = Object.keys(defaults).filter((key) => settings.has(`${name}.${key}`));
    state = { ...defaults };
    for (const key of keys) {
      const changes = interpret(key, settings.get(`${name}.${key}`) ?? "");
      if (typeof changes !== "string") Object.assign(state, changes);
    }
    typed = { ...history.state?.[name] };
    paint();
    announce();
    return keys.length > 0;
  }

  /** @param {HTMLInputElement} input */
  function take(input) {
    const changes = interpret(input.name, textOf(input));
    update(typeof changes === "string" ? {} : changes, input);
  }

  /** Where a finger landed on a slider, before it was known to be a tap. @type {string | undefined} */
  let landed;
  form.addEventListener("input", (/** @type {any} */ { target }) => {
    if (!inputs.includes(target)) return;
    landed = target.type === "range" && mayBeScrolling() ? target.value : undefined;
    if (landed) display(target, valueFor(target));
    else take(target);
  });
  form.addEventListener("pointerup", (/** @type {any} */ { target }) => {
    if (landed && target.type === "range" && !mayBeScrolling()) take(Object.assign(target, { value: landed }));
    landed = undefined;
  });
  form.addEventListener("pointercancel", () => {
    landed = undefined;
  });
  form.addEventListener("focusin", () => problem.textContent && repaint());
  form.addEventListener("submit", (event) => event.preventDefault());
  find("[data-reset]").addEventListener("click", () => update(defaults));
  find("[data-link]").addEventListener("click", (/** @type {any} */ { target }) => {
    const page = new URL(location.pathname, location.href);
    if (given().has("theme")) page.searchParams.set("theme", given().get("theme") ?? "");
    copy(target, linkTo(page.href));
  });
  addEventListener("popstate", () => {
    // Following a link to a section makes a new, empty entry, which takes over the present numbers.
    if (history.state || location.hash.includes(`${name}.`)) readAddress();
    else setTimeout(writeAddress, 120);
  });
  if (readAddress() && isFirstVisit && !location.hash) form.closest("figure")?.scrollIntoView();
  if (!history.state) history.replaceState({}, "");
  new ResizeObserver(() => {
    forgetWidths();
    repaint();
  }).observe(form);
  return view;
}

/** A screen reader announces every write, even of the same words. @param {HTMLElement} element @param {string} words */
function write(element, words) {
  if (element.textContent !== words) element.textContent = words;
}
