// The numbers in a score, as handles on its curve.
//
// A number that marks a place on the axis, as the ends of linear() do, is dragged sideways. Any other is dragged up and
// down, at the place where it moves the score most. That place and its leverage are found by trying a nudge.
/** @import {Axis, Expression, Op, Path, Scores, Value} from "#editor/protocol.js" */
import {openCall} from "#editor/form/completion.js";
import {fieldsOf, isFields, itemsOf, pointer} from "#editor/paths.js";
import {summary} from "#editor/schema.js";
import {call, ServerError} from "#editor/server.js";

/**
 * A number of the score. In an expression it is the part of text between from and to.
 * @typedef {{path: Path, value: number, was: number, onAxis: boolean, text?: string, from: number, to: number}} Term
 * @typedef {{x?: Term, y?: Term, at: number, leverage: number, before?: Handle, after?: Handle}} Handle
 * @typedef {{terms: Term[], handles: Handle[]}} Handles
 */

/** Each nudge costs a call to the engine. */
const maxNudges = 12;
/** The arguments of each response curve that are places on its axis. @type {Record<string, string[] | undefined>} */
const curveArguments = {linear: ["value", "lo", "hi"], smoothstep: ["value", "lo", "hi"], logistic: ["value", "mid"]};

/** Whether an expression is the plot's axis itself. @param {string} text @param {Axis} axis */
function isAxis(text, axis) {
  const plain = text.replace(/\s/g, "");
  if ("distance" in axis) return /^(distance\((self,)?(target|goal)\)|distance\((target|goal),self\)|Distance.*)$/.test(plain);
  return [`${axis.of}.${axis.stat}`, `${axis.of}['${axis.stat.replace(/\s/g, "")}']`, `stat(${axis.of},'${axis.stat}')`].includes(plain) ||
    axis.of === "self" && new RegExp(`^\\w*Stat\\w*(self·)?$`).test(plain.replace(axis.stat, ""));
}

/** Whether the number that follows a text is a place on the axis. @param {string} before @param {Axis} axis */
function marksAxis(before, axis) {
  const {name, args} = openCall(before), compared = /([\w.]+(\([^()]*\))?)\s*[<>]=?\s*$/.exec(before);
  if (compared) return isAxis(compared[1], axis);
  return args.length > 1 && args.length <= (curveArguments[name]?.length ?? 0) && !args[args.length - 1].trim() && isAxis(args[0], axis);
}

/** @param {Path} path @param {number} value @param {boolean} onAxis @returns {Term} */
const term = (path, value, onAxis) => ({path, value, was: value, onAxis, from: 0, to: 0});

/** @param {Term[][]} points @param {boolean} onAxis @param {Handles} found */
function addPoints(points, onAxis, found) {
  found.terms.push(...points.flat());
  /** @type {Handle[]} */
  const handles = points.map(([x, y]) => ({x: onAxis ? x : undefined, y, at: x.value, leverage: 0}));
  handles.forEach((handle, n) => Object.assign(handle, {before: handles[n - 1], after: handles[n + 1]}));
  found.handles.push(...handles);
}

/** @param {Term} number @param {Handles} found */
function addNumber(number, found) {
  found.terms.push(number);
  found.handles.push({[number.onAxis ? "x" : "y"]: number, at: number.value, leverage: 0});
}

/** @param {Path} path @param {string} text @param {Axis} axis @param {Handles} found */
async function addExpression(path, text, axis, found) {
  /** @type {Expression | ServerError} */
  const parts = await call("expression", {text});
  if (parts instanceof ServerError) return;
  for (const {input, from, to} of parts.curves) {
    const numbers = Array.from(text.slice(from, to).matchAll(/-?[\d.]+(e[+-]?\d+)?/gi), match =>
      ({...term(path, Number(match[0]), false), text, from: from + match.index, to: from + match.index + match[0].length}));
    addPoints(numbers.flatMap((x, n) => n % 2 || !numbers[n + 1] ? [] : [[x, numbers[n + 1]]]), isAxis(input, axis), found);
  }
  for (const {from, to, value} of parts.numbers) {
    if (!parts.curves.some(curve => from >= curve.from && to <= curve.to)) addNumber({...term(path, value, marksAxis(text.slice(0, from), axis)), text, from, to}, found);
  }
}

/** @param {Path} path @param {Value | undefined} value @param {Axis} axis @param {Handles} found @param {boolean} [onAxis] */
async function add(path, value, axis, found, onAxis = false) {
  if (typeof value === "number") return addNumber(term(path, value, onAxis), found);
  if (typeof value === "string") return addExpression(path, value, axis, found);
  const {$type, ...fields} = fieldsOf(value), ofAxis = isFields(value) && isAxis(summary(fields.value), axis);
  for (const [n, item] of itemsOf(value).entries()) await add([...path, n], item, axis, found);
  for (const [key, part] of Object.entries(fields)) {
    if ($type === "Curve" && key === "points") addPoints(itemsOf(part).map((point, n) => [0, 1].map(i => term([...path, key, n, i], Number(itemsOf(point)[i]), false))), ofAxis, found);
    else await add([...path, key], part, axis, found, ofAxis && !!curveArguments[summary($type).toLowerCase()]?.includes(key));
  }
}

/** The ops that write the terms' values, for those of their paths that hold one of the moved terms. @param {Term[]} terms @param {Term[]} moved @returns {Op[]} */
export function opsFor(terms, moved) {
  const groups = Map.groupBy(terms, ({path, text}) => pointer(text === undefined && typeof path.at(-1) === "number" && path.at(-3) === "points" ? path.slice(0, -1) : path));
  return [...groups.values()].filter(group => group.some(one => moved.includes(one))).map(group => {
    const [{path, text, value}] = group;
    if (text === undefined) return group.length > 1 ? {op: "set", path: path.slice(0, -1), value: group.map(one => one.value)} : {op: "set", path, value};
    const changed = group.filter(one => one.value !== one.was).sort((a, b) => b.from - a.from);
    return {op: "set", path, value: changed.reduce((whole, one) => whole.slice(0, one.from) + one.value + whole.slice(one.to), text)};
  });
}

/**
 * Finds the handles of one behavior's curve.
 * @param {Scores} plot @param {Scores["curves"][number]} curve @param {Value | undefined} score @param {Axis} axis
 * @param {(ops: Op[]) => Promise<Scores | ServerError>} attempt @returns {Promise<Handles>}
 */
export async function findHandles(plot, curve, score, axis, attempt) {
  /** @type {Handles} */
  const found = {terms: [], handles: []};
  await add(curve.path, score, axis, found);
  for (const handle of found.handles.filter(({y}) => y).slice(0, maxNudges)) {
    const {y} = handle;
    if (!y) continue;
    const nudge = Math.max(Math.abs(y.was), 1) / 64;
    y.value = y.was + nudge;
    const tried = await attempt(opsFor(found.terms, [y]));
    y.value = y.was;
    const scores = tried instanceof ServerError ? [] : tried.curves.find(other => other.behavior === curve.behavior)?.scores ?? [];
    const slopes = curve.scores.map((was, n) => was === null ? 0 : ((scores[n] ?? was) - was) / nudge), most = Math.max(...slopes.map(Math.abs));
    // Where several numbers move a stretch of the curve alike, their handles spread along it.
    const best = slopes.flatMap((slope, n) => Math.abs(slope) >= most * 0.99 ? [n] : []);
    const n = best[Math.floor(best.length * ((0.5 + 0.382 * found.handles.indexOf(handle)) % 1))];
    handle.leverage = Math.abs(slopes[n]) > 1e-4 ? slopes[n] : 0;
    if (!handle.x) handle.at = plot.x[n];
  }
  return {terms: found.terms, handles: found.handles.filter(handle => handle.x || handle.leverage)};
}

/** Rounds to a power of ten that suits a step. @param {number} value @param {number} step */
export const rounded = (value, step) => Number(value.toFixed(Math.min(Math.max(-Math.floor(Math.log10(Math.abs(step))), 0), 6)));

/**
 * Puts a handle at a place on the axis, and its number where it would lift the curve by so much.
 * @param {Handle} handle @param {number} at @param {number} base is the number before the lift. @param {number} lift
 * @param {{x: number, y: number}} grain is the least move that matters along each axis.
 */
export function move(handle, at, base, lift, grain) {
  const {x, y, before, after, leverage} = handle;
  if (x && at !== handle.at) {
    const next = rounded(at, grain.x);
    if (next > (before?.at ?? -Infinity) && next < (after?.at ?? Infinity)) handle.at = x.value = next;
  }
  if (y && leverage) y.value = lift ? rounded(base + lift / leverage, grain.y / leverage) : base;
}
