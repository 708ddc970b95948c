// The ops that put, move and remove the nodes of a graph, with whatever must change along with them.
/** @import {Op, Path, Value} from "#editor/protocol.js" */
/** @import {Node, Slot, Sort} from "#editor/graph/nodes.js" */
import {anyState, indexOf, isEmpty} from "#editor/graph/nodes.js";
import {fieldsOf, itemsOf, nameOf, same, within} from "#editor/paths.js";
import {unusedName} from "#editor/ui.js";

/** @typedef {"inside" | "before" | "after"} Side */
/**
 * @typedef {object} Spot Where a node is to go.
 * @property {Slot} slot
 * @property {number} index is its place in a list.
 * @property {boolean} [wraps] is set if the slot has room for only the task that is there, so that a Sequence must take both.
 * @property {string} [from] is the state that a transition is to leave.
 */

/** The spot for a sort of node on one side of another, if there is one. @param {Node} node @param {Sort} sort @param {Side} side @returns {Spot | undefined} */
export function spotBy(node, sort, side) {
  if (node.sort === "gap") return node.slot?.sort === sort ? {slot: node.slot, index: itemsOf(node.slot.value).length} : undefined;
  if (side === "inside") return spotInside(node, sort);
  if (node.sort !== sort || !node.slot) return undefined;
  const offset = side === "after" ? 1 : 0;
  if (!node.slot.list) return {slot: node.slot, index: offset, wraps: true};
  return {slot: node.slot, index: indexOf(node) + offset, from: sort === "transition" && node.parent ? stateName(node.parent) : undefined};
}

/** @param {Node} node @param {Sort} sort @returns {Spot | undefined} */
function spotInside(node, sort) {
  const leaves = sort === "transition" && (node.sort === "state" || node.sort === "any");
  const slots = (leaves ? node.parent : node)?.slots.filter(slot => slot.sort === sort) ?? [];
  // A state takes more tasks after its own, and not into an empty onEnter.
  const slot = (node.sort === "state" && !leaves ? slots.slice(0, 1) : slots).find(other => other.list || isEmpty(other));
  if (slot) return {slot, index: itemsOf(slot.value).length, from: sort === "transition" ? stateName(node) : undefined};
  const held = node.sort !== "task" && node.children.find(child => child.slot === slots[0]);
  return held ? nearestSpot(held, sort) : undefined;
}

/** @param {Node} node */
const stateName = node => node.sort === "state" ? nameOf(node.value) : anyState;

/** The spot inside a node, or else after it or after the nearest above it that has one. @param {Node} node @param {Sort} sort @returns {Spot | undefined} */
export function nearestSpot(node, sort) {
  let spot = spotBy(node, sort, "inside");
  for (let at = /** @type {Node | undefined} */ (node); at && !spot; at = at.parent) {
    spot = spotBy(at, sort, "after") ?? spotBy(at, sort, "inside");
  }
  return spot;
}

/** Keeps the weights of a RandomSelector with their tasks. @param {Slot} slot @param {(weights: Value[]) => Value[]} change @returns {Op[]} */
function reweigh(slot, change) {
  const weights = itemsOf(slot.holder.weights), path = [...slot.path.slice(0, -1), "weights"];
  if (!slot.list || !weights.length || weights.length !== itemsOf(slot.value).length) return [];
  const value = change(weights);
  return [value.length ? {op: "set", path, value} : {op: "delete", path}];
}

/** A machine starts in its first state unless it says otherwise, so it must say so before another comes first. @param {Slot} slot @returns {Op[]} */
function keepInitial(slot) {
  const first = nameOf(itemsOf(slot.value)[0]);
  return slot.sort === "state" && first && slot.holder.initial === undefined ? [{op: "set", path: [...slot.path.slice(0, -1), "initial"], value: first}] : [];
}

/** @param {Spot} spot @returns {{ops: Op[], to: Path}} What makes room at a spot, and its path after that. */
function clear({slot, index, wraps}) {
  if (wraps) return {ops: [{op: "wrap", path: slot.path, kind: "Sequence"}], to: [...slot.path, "tasks", index]};
  return {ops: index === 0 ? keepInitial(slot) : [], to: slot.list ? [...slot.path, index] : slot.path};
}

/** The weight of a task in a RandomSelector, and 1 for any other node. @param {Node} node */
export const weightOf = node => itemsOf(node.slot?.holder.weights)[indexOf(node)] ?? 1;

/** @param {Spot} spot @param {Value} value @param {Value} [weight] @returns {Op[]} */
export function put(spot, value, weight = 1) {
  const {slot, index, from} = spot, {ops, to} = clear(spot), name = nameOf(value);
  if (from) value = Object.assign({from}, fieldsOf(value), {from});
  if (name && (slot.sort === "state" || slot.sort === "domainTask")) value = {...fieldsOf(value), name: unusedName(name, itemsOf(slot.value).map(nameOf))};
  return [...ops, ...reweigh(slot, weights => weights.toSpliced(index, 0, weight)), {op: slot.list || spot.wraps ? "insert" : "set", path: to, value}];
}

/** Whether a node can go to a spot. A state or a transition stays in its machine. @param {Node} node @param {Spot} spot */
export function mayMove(node, {slot}) {
  return !within(slot.path, node.path) && (!["state", "transition"].includes(node.sort) || same(slot.path, node.slot?.path));
}

/** @param {Node & {slot: Slot}} node @param {Spot} spot @returns {Op[]} None, if it is there already. */
export function move(node, spot) {
  const {slot, index, from, wraps} = spot, {ops, to} = clear(spot), at = indexOf(node), inList = same(slot.path, node.slot.path);
  /** @type {Op[]} */
  const leaving = from && node.parent && from !== stateName(node.parent) ? [{op: "set", path: [...node.path, "from"], value: from}] : [];
  if (inList && (index === at || index === at + 1)) return leaving;
  const weight = weightOf(node);
  const weights = inList ? reweigh(slot, all => all.toSpliced(at, 1).toSpliced(index > at ? index - 1 : index, 0, weight)) :
    [...reweigh(node.slot, all => all.toSpliced(at, 1)), ...reweigh(slot, all => all.toSpliced(index, 0, weight))];
  const path = wraps && within(node.path, slot.path) ? [...slot.path, "tasks", 0, ...node.path.slice(slot.path.length)] : node.path;
  return [...leaving, ...weights, ...at === 0 ? keepInitial(node.slot) : [], ...ops, {op: "move", path, to}];
}

/** A state takes its transitions with it. @param {Node & {slot: Slot}} node @returns {Op[]} */
export function remove(node) {
  /** @type {Path[]} */
  const along = [];
  if (node.sort === "state") {
    const {holder, path} = node.slot, machine = path.slice(0, -1), name = nameOf(node.value);
    itemsOf(holder.transitions).map(fieldsOf).forEach(({from, to}, n) => (from === name || to === name) && along.unshift([...machine, "transitions", n]));
    if (holder.initial === name) along.push([...machine, "initial"]);
  }
  return [...reweigh(node.slot, all => all.toSpliced(indexOf(node), 1)), ...[...along, node.path].map(path => /** @type {Op} */ ({op: "delete", path}))];
}

/** The tasks that a task holds itself. @param {Node} node */
export const tasksIn = node => node.children.filter(child => child.sort === "task");

/** Replaces a task, with its name, by those that it holds. @param {Node & {slot: Slot}} node @returns {Op[]} */
export function unwrap(node) {
  const at = indexOf(node), names = node.body.length - node.path.length;
  const weights = reweigh(node.slot, all => all.toSpliced(at, 1, ...tasksIn(node).map(() => all[at])));
  return [...weights, ...Array.from({length: names + 1}, () => /** @type {Op} */ ({op: "unwrap", path: node.path}))];
}
