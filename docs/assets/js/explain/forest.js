// A forest plot: each odds ratio and its interval, on a log axis that fits them.

import { Chart, forgetWidths } from "../chart.js";
import { brief } from "../format.js";

const ROW_HEIGHT = 40;
const TICK_STEPS = [1.01, 1.1, 1.25, 1.5, 2, 5, 10, 100, 1e4, 1e8];

/** @param {SVGSVGElement} svg @param {{label: string, ratio: number[]}[]} rows */
export function drawForest(svg, rows) {
  svg.style.height = `${rows.length ? rows.length * ROW_HEIGHT + 50 : 0}px`;
  if (!rows.length) return svg.replaceChildren();
  const within = (/** @type {number} */ value) => Math.max(1e-16, Math.min(1e16, value));
  const ends = [1, ...rows.flatMap(({ ratio }) => ratio.map(within))].map(Math.log);
  const [least, most] = [Math.min(...ends), Math.max(...ends)];
  const factor = TICK_STEPS.find((each) => (most - least) / Math.log(each) <= 3.5) ?? 1e8;
  const [first, last] = [Math.floor(least / Math.log(factor)), Math.ceil(most / Math.log(factor))];
  const ticks = Array.from({ length: last - first + 1 }, (_, n) => factor ** (first + n));
  const axis = { from: ticks[0], to: factor ** last, log: true, ticks, format: brief, title: "Odds ratio (log axis)" };
  forgetWidths();
  const chart = new Chart(svg, axis, { from: rows.length, to: 0 }, { left: 22, right: 22 });
  const room = Math.floor(chart.width / 9);
  for (const [place, { label, ratio }] of rows.entries()) {
    const [middle, low, high] = ratio.map(within);
    const y = chart.y(place + 0.72);
    chart.label(label.length > room ? `${label.slice(0, room - 1)}…` : label, "", [[chart.x(middle), y - 12]]);
    chart.add("path", { class: "line odds", d: `M${chart.x(low)} ${y}H${chart.x(high)}` });
    chart.add("circle", { class: "odds", cx: chart.x(middle), cy: y, r: 4.5 });
  }
  chart.add("path", { class: "axis", d: `M${chart.box.left} ${chart.box.bottom}H${chart.box.right}` });
  chart.rule(1, "axis dashed");
}
