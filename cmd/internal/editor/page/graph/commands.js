// What can be done to the selected node of a graph. The keys, the toolbar and the menu all come from this one list.
/** @import {Op, Path, Value} from "#editor/protocol.js" */
/** @import {Node, Sort} from "#editor/graph/nodes.js" */
/** @import {Spot} from "#editor/graph/ops.js" */
import {focusForm} from "#editor/form.js";
import {addBeside, adders, addTo, choiceOf, taskKinds} from "#editor/graph/adding.js";
import {indexOf, isWritten, nouns} from "#editor/graph/nodes.js";
import {mayMove, move, nearestSpot, put, remove, spotBy, tasksIn, unwrap, weightOf} from "#editor/graph/ops.js";
import {fieldsOf, itemsOf, nameOf} from "#editor/paths.js";
import {askName, pick} from "#editor/picker.js";
import {store} from "#editor/store.js";

/**
 * @typedef {object} Command
 * @property {string} name
 * @property {string[]} keys
 * @property {string} doc
 * @property {(node: Node) => Act | false | undefined} on gives what it would do to a node, if it applies to it.
 */
/** @typedef {() => unknown} Act */

/** The task that a name is given to, whose fields are what is wanted in the form. @param {Path} path @returns {Path} */
function bodyOf(path) {
  const {$type, body} = fieldsOf(store.at(path));
  return $type === "Named" && body ? bodyOf([...path, "body"]) : path;
}

/**
 * Makes an edit, perhaps after a question, and selects its subject.
 * @param {string} label @param {() => Op[] | Promise<Op[]>} opsOf @param {Path} [selection] is selected in place of the subject.
 */
export const editing = (label, opsOf, selection) => async () => {
  const seen = store.sight(), ops = await opsOf(), result = ops.length ? await store.apply(ops, {label, seen}) : null;
  if (result) store.select(bodyOf(selection ?? result.path ?? store.selection));
  return result;
};

// The clipboard is in the browser's storage, so it reaches the editor's other tabs.
const clipboardKey = "throng graph clipboard";

/** @param {Node} node */
const copy = node => localStorage.setItem(clipboardKey, JSON.stringify({sort: node.sort, value: node.value, weight: weightOf(node)}));

/** @param {Node} node */
function paste(node) {
  /** @type {{sort: Sort, value: Value, weight: Value} | null} */
  const held = JSON.parse(localStorage.getItem(clipboardKey) ?? "null"), spot = held && nearestSpot(node, held.sort);
  return spot ? editing(`Paste ${nouns[held.sort]}`, () => put(spot, held.value, held.weight)) : undefined;
}

/** @param {Node} node @param {string} verb */
function deleting(node, verb) {
  if (!isWritten(node)) return undefined;
  const last = itemsOf(node.slot.value).length - 2, {parent} = node;
  const next = node.slot.list ? [...node.slot.path, Math.max(Math.min(indexOf(node), last), 0)] : node.path;
  const owner = node.sort === "transition" && (parent?.sort === "state" ? parent : parent?.parent);
  return editing(`${verb} ${node.title}`, () => remove(node), owner ? owner.body : next);
}

/** @param {Node} node @param {Spot | undefined} spot */
export function moving(node, spot) {
  return spot && isWritten(node) && mayMove(node, spot) ? editing(`Move ${node.title}`, () => move(node, spot)) : undefined;
}

/** Moves a node past its neighbour. A transition's are those that it competes with. @param {Node} node @param {1 | -1} step */
function shifting(node, step) {
  const {slot, parent} = node, at = indexOf(node);
  if (!isWritten(node) || !slot?.list || !parent) return undefined;
  const rivals = parent.parent?.children.filter(state => state === parent || state.sort === "any" || parent.sort === "any").flatMap(state => state.rows) ?? [];
  const places = node.sort === "transition" ? rivals.map(indexOf).sort((a, b) => a - b) : [...itemsOf(slot.value).keys()];
  const other = places[places.indexOf(at) + step];
  return other !== undefined && moving(node, {slot, index: other + Math.max(step, 0)});
}

/** @param {Node} node */
async function wrap(node) {
  const kind = await pick({title: `Wrap ${node.title} in`, choices: taskKinds().filter(({children}) => children?.length).map(choiceOf)});
  return /** @type {Op[]} */ (kind ? [{op: "wrap", path: node.path, kind}] : []);
}

/** @param {Node} node */
async function changeKind(node) {
  const held = node.children.filter(isWritten), kinds = taskKinds().filter(({name}) => name !== node.fields.$type);
  /** @param {string | null} name */
  const drops = name => held.length > 0 && (held[0].sort !== "task" || !kinds.find(kind => kind.name === name)?.children?.length);
  const choices = kinds.map(kind => ({...choiceOf(kind), ...drops(kind.name) && {aside: "deletes what is below it"}}));
  const kind = await pick({title: `Change ${node.title} to`, choices: choices.sort((a, b) => Number(drops(a.name)) - Number(drops(b.name)))});
  return /** @type {Op[]} */ (kind ? [{op: "kind", path: node.body, kind, drop: drops(kind)}] : []);
}

/** @param {Node} node @returns {Promise<Op[]>} */
async function rename(node) {
  const {path, sort} = node, unnamed = sort === "task" && node.body.length === path.length, old = unnamed ? "" : nameOf(node.value);
  const name = await askName(`Name of this ${sort === "domainTask" ? "task" : sort}`, old);
  if (!name || name === old) return [];
  if (unnamed) return [{op: "wrap", path, kind: "Named", fields: {name}}];
  return [sort === "task" || sort === "method" || !old ? {op: "set", path: [...path, "name"], value: name} : {op: "rename", path, name}];
}

/** @param {Node} node @returns {Promise<Op[]>} */
async function share(node) {
  const name = await askName("Name of the new shared task");
  return name ? [{op: "share", path: node.path, name}] : [];
}

/** @type {Path[]} The nodes from which others have been opened. */
const trail = [];

/** The record that a node only names. @param {Node} node */
function named({sort, fields, value, path}) {
  /** @type {(list: Path, name: Value | undefined, ...rest: string[]) => Path | undefined} */
  const find = (list, name, ...rest) => {
    const n = itemsOf(store.at(list)).findIndex(record => nameOf(record) === name);
    return n < 0 ? undefined : [...list, n, ...rest];
  };
  if (sort === "step") return find(path.slice(0, 3), value);
  if (sort === "transition") return find([...path.slice(0, -2), "states"], fields.to);
  return find(["shared_ai_task"], fields.sharedTask, "task") ?? find(["htn_domain"], fields.domain);
}

/** @param {Node} node */
function opening(node) {
  const path = named(node);
  return path && (() => {
    trail.push(node.body);
    store.select(path);
  });
}

/** @param {Node} node */
const isTask = node => node.sort === "task";

/** @satisfies {Record<string, Command>} */
export const commands = {
  add: {name: "Add", keys: ["A", "Insert"], doc: "Adds inside this node, or after it if it holds nothing.",
    on: node => editing(`Add to ${node.parent && !node.slots.length ? node.parent.title : node.title}`, () => addTo(node))},
  addAfter: {name: "Add after", keys: ["Shift+A"], doc: "Adds a sibling below.", on: node => isWritten(node) && editing(`Add after ${node.title}`, () => addBeside(node, "after"))},
  addBefore: {name: "Add before", keys: ["B"], doc: "Adds a sibling above.", on: node => isWritten(node) && editing(`Add before ${node.title}`, () => addBeside(node, "before"))},
  transition: {name: "Add transition", keys: ["T"], doc: "Adds a transition from this state, or on a machine from any state.", on(node) {
    const spot = spotBy(node, "transition", node.sort === "transition" ? "after" : "inside");
    return spot && editing("Add transition", () => adders.transition(spot));
  }},
  initial: {name: "Make initial", keys: ["I"], doc: "Has the machine start in this state.", on: node => node.sort === "state" && node.tag !== "initial" &&
    editing(`Start in ${node.title}`, () => [{op: "set", path: [...node.path.slice(0, -2), "initial"], value: node.title}], node.path)},
  form: {name: "Edit fields", keys: ["Enter"], doc: "Moves the keyboard to the form. Escape comes back.", on: node => node.sort !== "gap" && focusForm},
  wrap: {name: "Wrap", keys: ["W"], doc: "Puts this task inside a new one.", on: node => isTask(node) && editing(`Wrap ${node.title}`, () => wrap(node))},
  unwrap: {name: "Unwrap", keys: ["U"], doc: "Replaces this task by what it holds.",
    on: node => isTask(node) && isWritten(node) && (tasksIn(node).length === 1 || tasksIn(node).length > 1 && node.slot.list) && editing(`Unwrap ${node.title}`, () => unwrap(node))},
  kind: {name: "Change kind", keys: ["K"], doc: "Keeps the fields and tasks that the new kind has room for.", on: node => isTask(node) && editing(`Change ${node.title}`, () => changeKind(node))},
  rename: {name: "Rename", keys: ["F2"], doc: "Names this node. Its uses follow.",
    on: node => !["gap", "any", "transition", "step"].includes(node.sort) && editing(`Rename ${node.title}`, () => rename(node), node.path)},
  share: {name: "Share", keys: ["S"], doc: "Makes a shared task of this one, and runs that here.", on: node => isTask(node) && editing(`Share ${node.title}`, () => share(node), node.path)},
  open: {name: "Open", keys: ["O"], doc: "Goes to the shared task, domain, task or state that this node names.", on: opening},
  back: {name: "Back", keys: ["Shift+O"], doc: "Returns to where the last was opened from.", on: () => trail.length > 0 && (() => store.select(trail.pop()))},
  cut: {name: "Cut", keys: ["Ctrl+X"], doc: "Copies and deletes.", on(node) {
    const act = deleting(node, "Cut");
    return act && (() => {
      copy(node);
      return act();
    });
  }},
  copy: {name: "Copy", keys: ["Ctrl+C"], doc: "Copies this node with all below it.", on: node => isWritten(node) && (() => copy(node))},
  paste: {name: "Paste", keys: ["Ctrl+V"], doc: "Pastes inside this node, or after it.", on: paste},
  duplicate: {name: "Duplicate", keys: ["Ctrl+D"], doc: "Puts a copy after this node.", on(node) {
    const spot = isWritten(node) && spotBy(node, node.sort, "after");
    return spot && editing(`Duplicate ${node.title}`, () => put(spot, node.value ?? null, weightOf(node)));
  }},
  delete: {name: "Delete", keys: ["Delete", "Backspace"], doc: "Deletes this node with all below it.", on: node => deleting(node, "Delete")},
  up: {name: "Move up", keys: ["Shift+ArrowUp"], doc: "Puts it before the one above.", on: node => shifting(node, -1)},
  down: {name: "Move down", keys: ["Shift+ArrowDown"], doc: "Puts it after the one below.", on: node => shifting(node, 1)},
  out: {name: "Move out", keys: ["Shift+ArrowLeft"], doc: "Puts it after its parent.", on: node => isTask(node) && node.parent && moving(node, spotBy(node.parent, "task", "after"))},
  in: {name: "Move in", keys: ["Shift+ArrowRight"], doc: "Puts it inside the one above.", on(node) {
    const above = isTask(node) && node.parent?.children[node.parent.children.indexOf(node) - 1];
    return above && moving(node, spotBy(above, "task", "inside"));
  }},
};
