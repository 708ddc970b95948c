// The picture of the scores: its scales, axes and curves.
/** @import {Child} from "#dom.js" */
/** @import {Scores} from "#editor/protocol.js" */
import {h} from "#dom.js";
import {inspector} from "#inspector.js";

/** @typedef {{low: number, high: number, pixel(value: number): number, value(pixel: number): number}} Scale */

export const margin = {left: 44, right: 18, top: 22, bottom: 44};

/** @param {number} low @param {number} high @param {number} from @param {number} to @returns {Scale} */
export const scale = (low, high, from, to) => ({
  low, high,
  pixel: value => from + (Math.min(Math.max(value, 2 * low - high), 2 * high - low) - low) / (high - low) * (to - from),
  value: pixel => low + (pixel - from) / (to - from) * (high - low),
});

/** The range of scores to show, with room to drag a curve higher. @param {Scores} plot */
export function scoreRange(plot) {
  // A missing end makes a distance the largest float.
  const all = plot.curves.flatMap(curve => curve.scores.filter(score => score !== null)).filter(score => Math.abs(score) < 1e30);
  const low = Math.min(0, ...all), high = Math.max(low + 1, ...all);
  return [low, high + (high - low) * 0.15];
}

/** @param {Scale} along */
function ticks({low, high}) {
  const power = 10 ** Math.floor(Math.log10((high - low) / 5)), step = power * ([1, 2, 5].find(k => (high - low) / (k * power) <= 7) ?? 10);
  const first = Math.ceil(low / step);
  return Array.from({length: Math.floor(high / step) - first + 1}, (_, n) => Number(((first + n) * step).toPrecision(7)));
}

/** A curve's score at any place on the axis. @param {Scores} plot @param {(number | null)[]} scores @param {number} at */
export function scoreAt({x}, scores, at) {
  const place = Math.min(Math.max((at - x[0]) / (x[x.length - 1] - x[0]), 0), 1) * (x.length - 1), n = Math.floor(place);
  const here = scores[n] ?? 0;
  return here + ((scores[n + 1] ?? here) - here) * (place - n);
}

/** The behavior that could start at a step of the plot, and scores more than the one that wins there. @param {Scores} plot @param {number} n */
function outscorer({curves, winners}, n) {
  const won = curves.find(({behavior}) => behavior === winners[n])?.scores[n] ?? 0;
  const higher = curves.filter(({scores, admitted}) => admitted[n] && (scores[n] ?? won) > won);
  return higher.sort((a, b) => Number(b.scores[n]) - Number(a.scores[n])).at(0)?.behavior;
}

/** @param {Scores} plot @param {Scale} x @param {Scale} y @param {string} chosen @param {(behavior: string) => void} choose @returns {Child} */
export function picture(plot, x, y, chosen, choose) {
  const left = x.pixel(x.low), right = x.pixel(x.high), top = y.pixel(y.high), bottom = y.pixel(y.low), half = (right - left) / (plot.x.length - 1) / 2;
  /** @param {(number | null)[]} scores */
  const line = scores => scores.map((score, n) => score === null ? "" : `${n && scores[n - 1] !== null ? "L" : "M"}${x.pixel(plot.x[n])} ${y.pixel(score)}`).join("");
  const rivals = plot.x.map((_, n) => outscorer(plot, n));
  const starts = plot.winners.flatMap((winner, n) => winner !== plot.winners[n - 1] || rivals[n] !== rivals[n - 1] ? [n] : []);
  return [
    h("g.grid", {},
      ticks(y).map(at => [h("path", {d: `M${left} ${y.pixel(at)}H${right}`}), h("text", {x: left - 7, y: y.pixel(at) + 4, "text-anchor": "end"}, String(at))]),
      ticks(x).map(at => [h("path", {d: `M${x.pixel(at)} ${top}V${bottom}`}), h("text", {x: x.pixel(at), y: bottom + 15, "text-anchor": "middle"}, String(at))]),
      h("text", {x: left - 7, y: bottom + 35, "text-anchor": "end"}, "wins")),
    h("g.winners", {}, starts.map((start, n) => {
      const from = Math.max(x.pixel(plot.x[start]) - half, left), to = n + 1 < starts.length ? x.pixel(plot.x[starts[n + 1]]) - half : right, name = plot.winners[start];
      const rival = rivals[start], label = [rival && `${name} (${rival} scores more)`, name].find(text => text && to - from > text.length * 6.5 + 10);
      return name && h(rival ? "g.outscored" : "g", {"--colour": inspector.behaviorColour(name)}, h("title", {}, plot.rules[start]),
        h("rect", {x: from, y: bottom + 23, width: Math.max(to - from - 1, 1), height: 16, rx: 3}), label && h("text", {x: from + 6, y: bottom + 35}, label));
    })),
    h("g.now", {}, plot.now !== null && plot.now >= x.low && plot.now <= x.high &&
      [h("path", {d: `M${x.pixel(plot.now)} ${top - 4}V${bottom}`}), h("text", {x: x.pixel(plot.now), y: top - 8, "text-anchor": "middle"}, "now")]),
    h("g", {}, plot.curves.toSorted((a, b) => Number(a.behavior === chosen) - Number(b.behavior === chosen)).map(({behavior, scores, admitted}) =>
      h(behavior === chosen ? "g.curve.chosen" : "g.curve", {"--colour": inspector.behaviorColour(behavior), onclick: () => choose(behavior)}, h("title", {}, behavior),
        h("path.reach", {d: line(scores)}), h("path.refused", {d: line(scores)}), h("path", {d: line(scores.map((score, n) => admitted[n] ? score : null))})))),
  ];
}
