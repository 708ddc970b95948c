// A task or a plan domain as it is written, as a tree of nodes. It needs no config that runs, so faults do not stop it.
/** @import {Field, Fields, Kind, Path, Problem, Value} from "#editor/protocol.js" */
import {fieldsOf, isFields, itemsOf, nameOf, pointer, within} from "#editor/paths.js";
import {isTask, kindNamed} from "#editor/schema.js";
import {store} from "#editor/store.js";

/** @typedef {"task" | "state" | "transition" | "domainTask" | "method" | "step"} Sort What can be put in a graph. */
/**
 * @typedef {object} Slot A field that holds one node, or a list of them.
 * @property {Sort} sort
 * @property {Path} path
 * @property {Value | undefined} value
 * @property {boolean} list
 * @property {Fields} holder has the field.
 */
/**
 * @typedef {object} Node
 * @property {Sort | "domain" | "any" | "gap"} sort A gap stands where something can be added, and "any" for every state of a machine.
 * @property {string} key
 * @property {Path} path
 * @property {Value | undefined} value
 * @property {Path} body is the path of the task itself, where path is that of a name about it.
 * @property {Fields} fields are those at body.
 * @property {string} title
 * @property {string} [tag]
 * @property {string} [detail]
 * @property {Slot} [slot] holds the node.
 * @property {Slot[]} slots
 * @property {Node} [parent]
 * @property {Node[]} children
 * @property {Node[]} rows are the transitions from a state.
 * @property {string} [leadsTo]
 * @property {Problem[]} problems
 */

/** @type {Record<Sort, string>} */
export const nouns = {task: "task", state: "state", transition: "transition", domainTask: "task of the domain", method: "method", step: "step"};
export const anyState = "Any";

/** @param {Node} node @returns {Node[]} */
export const flatten = node => [node, ...node.rows, ...node.children.flatMap(flatten)];

/** The innermost of some nodes that holds a path. @param {Node[]} nodes @param {Path} path */
export function nodeAt(nodes, path) {
  return nodes.filter(node => within(path, node.path)).sort((a, b) => b.path.length - a.path.length).at(0);
}

/** @param {Node} node @returns {node is Node & {sort: Sort, slot: Slot}} Whether it can be moved, copied and deleted. */
export const isWritten = node => node.sort in nouns;

/** @param {Node} node */
export const indexOf = node => Number(node.path.at(-1));

/** @param {Path} root */
export function graphAt(root) {
  const value = store.at(root), holder = fieldsOf(store.at(root.slice(0, -1)));
  const top = root.length === 2 ? domain(root, fieldsOf(value)) : fill({sort: "task", path: root, value, list: false, holder}, task)[0];
  const nodes = flatten(top);
  for (const node of nodes) {
    for (const child of [...node.rows, ...node.children]) child.parent = node;
  }
  for (const problem of store.problemsUnder(root)) nodeAt(nodes, problem.path)?.problems.push(problem);
  return nodes;
}

/** @param {Node["sort"]} sort @param {Path} path @param {Value | undefined} value @param {Partial<Node> & {title: string}} parts @returns {Node} */
function make(sort, path, value, parts) {
  return {sort, key: pointer(path), path, value, body: path, fields: fieldsOf(value), slots: [], children: [], rows: [], problems: [], ...parts};
}

/** @param {Sort} sort @param {Path} path @param {Fields} holder @param {string} field @param {boolean} list @returns {Slot} */
const slotOf = (sort, path, holder, field, list) => ({sort, path: [...path, field], value: holder[field], list, holder});

/** @param {Slot} slot */
export const isEmpty = slot => slot.list ? !itemsOf(slot.value).length : slot.value === undefined;

/** What a field of tasks is called on its box, or "" if that goes without saying. @param {Slot} slot */
const labelOf = slot => slot.sort === "task" ? String(slot.path.at(-1)).replace(/^(tasks?|body)$|Task$/, "") : "";

/** @param {Slot} slot */
function gap(slot) {
  const path = slot.list ? [...slot.path, itemsOf(slot.value).length] : slot.path;
  return make("gap", path, undefined, {slot, title: `+ ${labelOf(slot) || (slot.sort === "domainTask" ? "task or action" : nouns[slot.sort])}`});
}

/** The nodes in a slot, or a gap if there are none. @param {Slot} slot @param {(path: Path, value: Value) => Node} build */
function fill(slot, build) {
  if (isEmpty(slot)) return [gap(slot)];
  const nodes = slot.list ? itemsOf(slot.value).map((value, n) => build([...slot.path, n], value)) : [build(slot.path, slot.value ?? null)];
  return nodes.map(node => Object.assign(node, {slot, tag: labelOf(slot) || node.tag}));
}

/** A value in a line. @param {Value | undefined} value @returns {string} */
function words(value) {
  if (Array.isArray(value)) return value.length && value.every(item => typeof item === "number") ? `[${value.join(", ")}]` : value.map(words).join(", ");
  if (!isFields(value)) return String(value ?? "");
  if (!value.$type && value.varKey) return `${words(value.varKey)} = ${words(value.value)}`;
  const inside = settings(value, [], value.$type ? Object.keys(value).find(name => name !== "$type") : undefined);
  return `${words(value.$type)}${inside && `(${inside})`}`;
}

/** A record's fields in a line, but for some that are drawn. @param {Fields} fields @param {string[]} drawn @param {string} [bare] needs no name. */
function settings(fields, drawn, bare) {
  const listed = Object.entries(fields).filter(([name]) => name !== "$type" && !drawn.includes(name));
  return listed.sort(([a], [b]) => Number(b === bare) - Number(a === bare)).map(([name, value]) => {
    if (name === bare || name === "bindings") return words(value);
    return value === true ? name : `${name}${["when", "cost"].includes(name) ? "" : ":"} ${words(value)}`;
  }).join(", ");
}

/** @param {Field} field */
const holdsTasks = ({type}) => isTask(type) || type.is === "list" && isTask(type.of);

/** @param {Path} path @param {Value} value @returns {Node} */
function task(path, value) {
  if (!isFields(value)) return make("task", path, value, {title: words(value) || "?"});
  if (value.$type === "Named" && isFields(value.body)) {
    const inner = task([...path, "body"], value.body), name = nameOf(value);
    return {...inner, key: pointer(path), path, value, ...name && {title: name, detail: `${inner.title} ${inner.detail ?? ""}`.trim()}};
  }
  const title = words(value.$type) || "?", kind = kindNamed("task", value.$type);
  if (title === "StateMachine") return machine(path, value);
  const slots = (kind?.fields ?? []).filter(holdsTasks).map(({name, type}) => slotOf("task", path, value, name, type.is === "list"));
  const children = slots.flatMap(slot => fill(slot, task)), drawn = slots.map(slot => String(slot.path.at(-1)));
  children.forEach((child, n) => child.tag = itemsOf(value.weights)[n] === undefined ? child.tag : `× ${words(itemsOf(value.weights)[n])}`);
  return make("task", path, value, {title, slots, children, detail: settings(value, [...drawn, "weights"], firstField(kind))});
}

/** @param {Kind | undefined} kind */
const firstField = kind => kind?.short ?? kind?.fields[0]?.name;

/** @param {Path} path @param {Fields} value */
function machine(path, value) {
  const slots = [slotOf("state", path, value, "states", true), slotOf("transition", path, value, "transitions", true)];
  const states = isEmpty(slots[0]) ? [] : fill(slots[0], state);
  /** @param {Value | undefined} name */
  const named = name => states.find(node => nameOf(node.value) === name);
  const any = make("any", slots[1].path, undefined, {title: "Any state"}), initial = value.initial === undefined ? states[0] : named(value.initial);
  if (initial) initial.tag = "initial";
  for (const row of isEmpty(slots[1]) ? [] : fill(slots[1], transition)) {
    const from = named(row.fields.from);
    row.leadsTo = named(row.fields.to)?.key;
    (from ?? any).rows.push(row);
  }
  const children = [...any.rows.length ? [any] : [], ...states, gap(slots[0])];
  return make("task", path, value, {title: "StateMachine", detail: nameOf(value), slots, children});
}

/** @param {Path} path @param {Value} value */
function state(path, value) {
  const fields = fieldsOf(value), slots = ["onEnter", "task", "onExit"].map(field => slotOf("task", path, fields, field, false));
  const children = slots.filter(slot => !isEmpty(slot) || slot === slots[1] && !fields.final).flatMap(slot => fill(slot, task));
  return make("state", path, value, {title: nameOf(value) || "?", detail: fields.final ? "final" : "", slots: [slots[1], slots[0], slots[2]], children});
}

/** @param {Path} path @param {Value} value */
function transition(path, value) {
  const {to, event, after, when} = fieldsOf(value);
  const parts = [event && `on ${words(event)}`, after && `after ${words(after)}`, when !== undefined && `when ${words(when)}`];
  return make("transition", path, value, {title: `→ ${words(to) || "?"}`, tag: String(Number(path.at(-1)) + 1), detail: parts.filter(Boolean).join(", ") || "at once"});
}

/** @param {Path} path @param {Fields} value */
function domain(path, value) {
  const slot = slotOf("domainTask", path, value, "tasks", true), tasks = isEmpty(slot) ? [] : fill(slot, domainTask);
  return make("domain", path, value, {title: nameOf(value), slots: [slot], children: [...tasks, gap(slot)]});
}

/** @param {Path} path @param {Value} value */
function domainTask(path, value) {
  const fields = fieldsOf(value), methods = slotOf("method", path, fields, "methods", true), action = slotOf("task", path, fields, "task", false);
  const compound = !isEmpty(methods), slots = [action, methods].filter(slot => !isEmpty(slot) || isEmpty(methods) && isEmpty(action));
  const effects = words(fields.effects);
  return make("domainTask", path, value, {title: nameOf(value) || "?", tag: compound ? path.at(-1) === 0 ? "root" : "task" : "action", slots,
    detail: [settings(fields, ["name", "methods", "task", "effects"]), effects && `sets ${effects}`].filter(Boolean).join("; "),
    children: slots.flatMap(slot => fill(slot, slot === methods ? method : task))});
}

/** @param {Path} path @param {Value} value */
function method(path, value) {
  const fields = fieldsOf(value), steps = slotOf("step", path, fields, "subtasks", true);
  const children = fill(steps, (at, name) => make("step", at, name, {title: words(name) || "?", tag: String(Number(at.at(-1)) + 1)}));
  return make("method", path, value, {title: nameOf(value) || `method ${Number(path.at(-1)) + 1}`, detail: settings(fields, ["name", "subtasks"]), slots: [steps], children});
}
