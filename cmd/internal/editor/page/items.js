// The ops that delete, copy or move an item from outside its graph. A node takes its weight, its transitions and its name along.
/** @import {Op, Path, Value} from "#editor/protocol.js" */
import {graphAt, isWritten, nodeAt} from "#editor/graph/nodes.js";
import {move, put, remove, spotBy, weightOf} from "#editor/graph/ops.js";
import {same} from "#editor/paths.js";
import {fieldAt, isTask, kindAt} from "#editor/schema.js";
import {store} from "#editor/store.js";

/** The outermost task that holds a path, or else that of the record which holds it. @param {Path} path @returns {Path | undefined} */
export function graphRoot(path) {
  const record = path.slice(0, 2);
  if (record.length < 2 || store.at(record) === undefined) return undefined;
  if (record[0] === "htn_domain") return record;
  const above = path.map((_, n) => path.slice(0, n + 1)).find(holder => isTask(fieldAt(holder)?.type));
  const own = kindAt(record)?.fields.find(field => isTask(field.type));
  return above ?? (own && [...record, own.name]);
}

/** @param {Path} path */
function nodeOf(path) {
  const root = graphRoot(path), node = root && nodeAt(graphAt(root), path);
  return node?.slot && isWritten(node) && (same(node.path, path) || same(node.body, path)) ? {...node, slot: node.slot} : undefined;
}

/** @param {Path} path @returns {Op[]} */
export function deletion(path) {
  const node = nodeOf(path);
  return node ? remove(node) : [{op: "delete", path}];
}

/** @param {Path} path @param {Value} copy @returns {Op[]} */
export function insertionAfter(path, copy) {
  const node = nodeOf(path), spot = node && spotBy(node, node.sort, "after");
  return spot ? put(spot, copy, weightOf(node)) : [{op: "insert", path: [...path.slice(0, -1), Number(path.at(-1)) + 1], value: copy}];
}

/** @param {Path} path @returns {Op[]} */
export function moveUp(path) {
  const node = nodeOf(path), index = Number(path.at(-1)) - 1;
  return node ? move(node, {slot: node.slot, index}) : [{op: "move", path, to: [...path.slice(0, -1), index]}];
}
