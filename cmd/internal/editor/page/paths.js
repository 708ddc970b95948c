// Paths into the config, and how they carry over from one version of it to another.
/** @import {Fields, Op, Path, Value} from "#editor/protocol.js" */

/** @param {Value | undefined} value @returns {value is Fields} */
export const isFields = value => typeof value === "object" && value !== null && !Array.isArray(value);

/** @param {Value | undefined} value @returns {Fields} */
export const fieldsOf = value => isFields(value) ? value : {};

/** @param {Value | undefined} value @returns {Value[]} */
export const itemsOf = value => Array.isArray(value) ? value : [];

/** @param {Value | undefined} value */
export const nameOf = value => isFields(value) && typeof value.name === "string" ? value.name : "";

/** Whether two paths, or two values, are equal. @param {Value | undefined} a @param {Value | undefined} b */
export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** @param {Path} path @param {Path} prefix */
export const within = (path, prefix) => prefix.length <= path.length && prefix.every((step, n) => step === path[n]);

/** @param {Path} path */
export const pointer = path => path.map(step => `/${String(step).replaceAll("~", "~0").replaceAll("/", "~1")}`).join("");

/** @param {Value | undefined} root @param {Path} path @returns {Value | undefined} */
export function valueAt(root, path) {
  let value = root;
  for (const step of path) {
    if (typeof step === "number") value = itemsOf(value)[step];
    else value = isFields(value) && Object.hasOwn(value, step) ? value[step] : undefined;
  }
  return value;
}

/**
 * Finds in a later config the place that a path led to in an earlier one, or null if that has gone.
 * @param {Path} path @param {Fields} earlier @param {Fields} later @returns {Path | null}
 */
export function follow(path, earlier, later) {
  /** @type {Path} */
  const found = [];
  for (const [n, step] of path.entries()) {
    const next = typeof step === "string" || step < 0 ? step : followItem(step, itemsOf(valueAt(earlier, path.slice(0, n))), itemsOf(valueAt(later, found)));
    if (next === null) return null;
    found.push(next);
  }
  return found;
}

/** @param {number} index @param {Value[]} earlier @param {Value[]} later */
function followItem(index, earlier, later) {
  const item = earlier[index], name = nameOf(item);
  if (same(item, later[index]) && item !== undefined) return index;
  const moved = later.findIndex(other => name ? nameOf(other) === name : same(other, item));
  if (moved >= 0) return moved;
  const inPlace = earlier.length === later.length && fieldsOf(item).$type === fieldsOf(later[index]).$type;
  const isAnother = earlier.some(other => nameOf(other) && nameOf(other) === nameOf(later[index]));
  return inPlace && !isAnother ? index : null;
}

/**
 * Carries ops that were meant for an earlier config over to a later one. It gives null if a subject has gone.
 * They clash if what one of them would change has itself been changed.
 * @param {Op[]} ops @param {Fields} earlier @param {Fields} later @returns {{ops: Op[], clash: boolean} | null}
 */
export function carry(ops, earlier, later) {
  const carried = [];
  let clash = false;
  for (const op of ops) {
    if (!("path" in op)) {
      clash ||= op.op === "text";
      carried.push(op);
      continue;
    }
    const path = follow(op.path, earlier, later), to = op.op === "move" ? follow(op.to, earlier, later) : [];
    if (!path || !to) return null;
    const lostItsHolder = valueAt(earlier, op.path.slice(0, -1)) !== undefined && valueAt(later, path.slice(0, -1)) === undefined;
    clash ||= lostItsHolder || op.op !== "insert" && !same(valueAt(earlier, op.path), valueAt(later, path));
    carried.push(op.op === "move" ? {...op, path, to} : {...op, path});
  }
  return {ops: carried, clash};
}
