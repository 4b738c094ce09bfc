// One control of a widget: showing a value in it, reading it, and putting a message beside it.

import { brief, short } from "./format.js";
import { readNumber, tidied } from "./read-number.js";

/** @param {HTMLInputElement} input */
export const labelOf = (input) => input.getAttribute("aria-label") ?? "";

/** A value for a text box: in full if a reader could have typed it, or else rounded. @param {number} value */
function typeable(value) {
  if (value && Math.abs(value) < 1e-6) return String(Number(value.toPrecision(3)));
  // Four digits would pass off 0.99999 as 1.
  const isWhole = Number.isInteger(Number(value.toPrecision(4)));
  const digits = Number(value.toPrecision(10)) === value ? 10 : isWhole ? 7 : 4;
  return short(value, digits).replaceAll(",", "");
}

/** @param {HTMLInputElement} input @param {any} value */
export function display(input, value) {
  if (input.type === "radio") input.checked = input.value === value;
  else if (input.type !== "range") input.value = typeof value === "string" ? value : typeable(value);
  else {
    const place = "log" in input.dataset ? Math.log10(value) : value;
    input.value = String(Math.max(-1e15, Math.min(1e15, place)));
    describe(input, value);
  }
}

/** A slider's own number may be rounded to a step, held at an end, or a power of ten. @param {HTMLInputElement} slider @param {number} value */
export const describe = (slider, value) =>
  slider.setAttribute("aria-valuetext", brief(value, 4).replace("−", "minus "));

/** @param {HTMLInputElement} input */
export const textOf = (input) => ("log" in input.dataset ? (10 ** Number(input.value)).toPrecision(2) : input.value);

/** @param {HTMLInputElement} box @param {string} text @returns {number | string} the number, or what is wrong */
export function numberFor(box, text) {
  const { min, max, kind } = /** @type {any} */ (box.dataset);
  const value = readNumber(text, kind === "quote" ? "odds" : kind);
  const moneyline = ["odds", "quote"].includes(kind) && tidied(text).match(/^([-+])(\d{3,})$/);
  if (moneyline) {
    const quote = `${moneyline[2]} to 100 ${moneyline[1] === "+" ? "against" : "in favour"}`;
    return `${labelOf(box)}: If that is an American moneyline, type “${quote}”.`;
  }
  if (kind === "quote" && !/(against|favou?r|on|for)\s*$/i.test(text)) {
    return `${labelOf(box)}: Say which way round it is, as in “9 to 1 against” or “3 to 1 in favour”.`;
  }
  if (typeof value === "string") return `${labelOf(box)}: ${value}`;
  if (value >= Number(min) && value <= Number(max) && (kind !== "whole" || Number.isInteger(value))) return value + 0;
  const range = `from ${short(Number(min), 9)} to ${short(Number(max), 9)}`;
  const advice = kind === "share" && value > 1 && value <= 100 ? " A percentage needs its % sign." : "";
  return `${labelOf(box)} must be a ${kind === "whole" ? "whole " : ""}number ${range}.${advice}`;
}

/** Float a message under a box, or over it if that would hide the box in use. @param {HTMLElement} message @param {HTMLInputElement} box */
export function placeBeside(message, box) {
  const frame = /** @type {HTMLElement} */ (message.offsetParent ?? box);
  const [outer, own, active] = [frame, box, document.activeElement ?? box].map((each) => each.getBoundingClientRect());
  const zoom = outer.width / frame.offsetWidth;
  message.style.left = "0";
  const { offsetWidth: width, offsetHeight: height } = message;
  const reach = own.bottom + zoom * (height + 6);
  const wouldHide = active.top >= own.bottom && active.top < reach;
  const isOffScreen = reach > innerHeight && own.bottom < innerHeight;
  const top =
    wouldHide || isOffScreen ? (own.top - outer.top) / zoom - height - 6 : (own.bottom - outer.top) / zoom + 2;
  message.style.left = `${Math.max(0, Math.min(frame.offsetWidth - width - 4, (own.left - outer.left) / zoom))}px`;
  message.style.top = `${top}px`;
}
