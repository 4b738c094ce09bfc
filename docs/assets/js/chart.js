// Axes and marks for widgets, drawn as SVG in real pixels.

import { short } from "./format.js";

/** @typedef {{from: number, to: number, log?: boolean, ticks?: number[], format?: (tick: number) => string, title?: string}} Axis */
/** @typedef {{left?: number, right?: number, top?: number, bottom?: number}} Margins */
/** @typedef {Record<string, string | number>} Attributes */
/** A label's x and baseline in pixels, and the share of it that lies left of x (half, if not given). @typedef {number[]} Spot */

const CURVE_STEPS = 160;

/** The widths of each chart and its labels. @type {WeakMap<Element, Map<string, number>>} */
let widths = new WeakMap();

/** Call this before drawing at a new size. */
export function forgetWidths() {
  widths = new WeakMap();
}

/** Measuring forces a layout, so it is done once. @param {SVGSVGElement} svg @param {string} name @param {() => number} measure */
function widthOf(svg, name, measure) {
  const known = widths.get(svg) ?? new Map();
  widths.set(svg, known.set(name, known.get(name) || measure()));
  return known.get(name);
}

/** @param {Axis} axis @param {number} start @param {number} end */
function scale(axis, start, end) {
  const [forward, back] = axis.log ? [Math.log, Math.exp] : [Number, Number];
  const [low, span] = [forward(axis.from), forward(axis.to) - forward(axis.from)];
  /** @param {number} value */
  const pixel = (value) => start + ((forward(value) - low) / span) * (end - start);
  /** @param {number} at */
  const value = (at) => back(low + Math.min(1, Math.max(0, (at - start) / (end - start))) * span);
  return Object.assign(pixel, { value });
}

/** A mark's class names its colour (probability, odds, log-odds, accent, reference), and may add dashed, hollow or ringed. */
export class Chart {
  /** Clear `svg` and draw its axes. @param {SVGSVGElement} svg @param {Axis} x @param {Axis} y @param {Margins} margins */
  constructor(svg, x, y = { from: 0, to: 1 }, margins = {}) {
    const { left = y.ticks ? 44 : 12, right = 14, top = y.title ? 26 : 8, bottom = x.title ? 42 : 24 } = margins;
    const [width, height] = [widthOf(svg, "chart", () => svg.clientWidth) || 320, Number.parseFloat(svg.style.height)];
    svg.replaceChildren();
    /** @type {SVGSVGElement} */
    this.svg = svg;
    this.width = width;
    /** @type {number[][]} */
    this.labels = [];
    this.ranges = { x, y };
    /** What labels keep clear of, each as left, top, right and bottom. @type {number[][]} */
    this.taken = y.ticks ? [[0, top - 8, left - 2, height]] : [];
    this.box = { left, top, right: width - right, bottom: height - bottom };
    this.x = scale(x, left, this.box.right);
    this.y = scale(y, this.box.bottom, top);
    for (const tick of y.ticks ?? []) {
      this.add("path", { class: "grid", d: `M${left} ${this.y(tick)}H${this.box.right}` });
      this.text(left - 6, this.y(tick) + 4, (y.format ?? short)(tick), "tick end");
    }
    for (const tick of x.ticks ?? []) {
      this.add("path", { class: "axis", d: `M${this.x(tick)} ${this.box.bottom}v5` });
      this.text(this.x(tick), this.box.bottom + 19, (x.format ?? short)(tick), "tick");
    }
    if (x.title) this.text((left + this.box.right) / 2, height - 4, x.title);
    if (y.title) this.text(0, 13, y.title, "start");
  }

  /** @param {string} tag @param {Attributes} attributes */
  add(tag, attributes) {
    const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
    return this.svg.appendChild(node);
  }

  /** Write at a pixel; the classes start and end align it. @param {number} x @param {number} y @param {string} words */
  text(x, y, words, look = "") {
    const node = this.add("text", { x, y, class: look });
    node.textContent = words;
    return node;
  }

  /**
   * Write at the first spot that is clear of the lines, dots and labels so far. If none is, return false.
   * @param {string} words @param {string} look @param {Spot[]} spots
   */
  label(words, look, spots) {
    const node = /** @type {SVGTextElement} */ (this.text(0, 0, words, `label start ${look}`));
    const length = widthOf(this.svg, `${look}: ${words}`, () => node.getComputedTextLength());
    for (const [x, y, share = 0.5] of spots) {
      const left = Math.max(0, Math.min(this.width - length, x - share * length));
      const box = [left - 1, y - 13, left + length + 1, y + 4];
      if (this.taken.some(([l, t, r, b]) => l < box[2] && r > box[0] && t < box[3] && b > box[1])) continue;
      node.setAttribute("x", String(left));
      node.setAttribute("y", String(y));
      this.taken.push(box);
      this.labels.push(box);
      return true;
    }
    node.remove();
    return false;
  }

  /** Rule a line down the chart, behind the marks and broken wherever it would cross a label. @param {number} x @param {string} look */
  rule(x, look) {
    const [at, { top, bottom }] = [this.x(x), this.box];
    let [path, y] = ["", top];
    const crossed = this.labels
      .filter(([left, , right]) => left - 2 < at && at < right + 2)
      .sort((a, b) => a[1] - b[1]);
    for (const [, start, , end] of [...crossed, [0, bottom, 0, bottom]]) {
      if (start > y + 4) path += `M${at} ${y}V${start}`;
      y = Math.max(y, end);
    }
    this.svg.prepend(this.add("path", { class: look, d: path }));
  }

  /** Spots on each side of a point in the data, those above it first. @param {number} x @param {number} y @returns {Spot[]} */
  around(x, y, gap = 8) {
    const [across, down] = [this.x(x), this.y(y)];
    const [above, below] = [down - gap, down + gap + 9];
    return [
      [across - gap, above, 1],
      [across + gap, above, 0],
      [across + gap, below, 0],
      [across - gap, below, 1],
      [across, above - 4],
      [across, below + 4],
    ].filter(([, baseline]) => baseline > this.box.top + 8 && baseline < this.box.bottom - 2);
  }

  /** Spots all over the chart, nearest to a point first, for a label that must not be dropped. @param {number} x @param {number} y @returns {Spot[]} */
  nearest(x, y) {
    const [{ left, right, top, bottom }, across, down] = [this.box, this.x(x), this.y(y)];
    const spots = [];
    for (let baseline = top + 12; baseline < bottom - 4; baseline += 8) {
      for (let edge = left + 4; edge < right; edge += 12) {
        const distance = Math.hypot(edge - across, baseline - 4 - down);
        if (edge > across) spots.push({ distance, spot: [edge, baseline, 0] });
        else if (edge > left + 110) spots.push({ distance, spot: [edge, baseline, 1] });
      }
    }
    return spots.sort((a, b) => a.distance - b.distance).map(({ spot }) => spot);
  }

  /** @param {number[][]} points in the data's units @param {string} look @returns {string} its points in pixels */
  line(points, look) {
    const pixels = points.map(([x, y]) => [this.x(x), this.y(y)]);
    pixels.slice(1).forEach(([x, y], n) => {
      const [lastX, lastY] = pixels[n];
      this.taken.push([Math.min(x, lastX), Math.min(y, lastY), Math.max(x, lastX), Math.max(y, lastY)]);
    });
    const path = pixels.map((pixel) => pixel.map((each) => each.toFixed(1))).join(" ");
    this.add("polyline", { points: path, class: `line ${look}` });
    return path;
  }

  /** Draw a function that only rises or only falls, as far as it stays on the chart. @param {(x: number) => number} height @param {string} look */
  curve(height, look) {
    const [{ left, right }, { from, to }] = [this.box, this.ranges.y];
    const points = Array.from({ length: CURVE_STEPS + 1 }, (_, n) => {
      const x = this.x.value(left + (n / CURVE_STEPS) * (right - left));
      return [x, Math.max(from, Math.min(to, height(x)))];
    });
    const isOff = (/** @type {number[]} */ [, y], /** @type {number} */ n) =>
      (y === from || y === to) && [n - 1, n + 1].every((next) => (points[next]?.[1] ?? y) === y);
    return this.line(
      points.filter((point, n) => !isOff(point, n)),
      look,
    );
  }

  /** @param {number} x @param {number} y @param {string} look */
  dot(x, y, look, r = 6) {
    const [cx, cy] = [this.x(x), this.y(y)];
    this.taken.push([cx - r, cy - r, cx + r, cy + r]);
    this.add("circle", { cx, cy, r, class: `dot ${look}` });
  }
}
