// The rows of a form, made from the description of a kind.
/** @import {Child} from "#dom.js" */
/** @import {Field, Kind, Path, Problem, Value} from "#editor/protocol.js" */
/** @import {Slot} from "#editor/form/controls.js" */
import {h} from "#dom.js";
import {chooseKind, kindControl, scalarControl, slotAt, typedControl} from "#editor/form/controls.js";
import {helpFor} from "#editor/form/help.js";
import {inherit} from "#editor/form/inherited.js";
import {chooseName, recordNamed} from "#editor/form/names.js";
import {deletion, moveUp} from "#editor/items.js";
import {fieldsOf, isFields, itemsOf, pointer, same} from "#editor/paths.js";
import {fieldAt, isTask, itemField, kindAt, kindOf, summary} from "#editor/schema.js";
import {store} from "#editor/store.js";
import {addRecord} from "#editor/tables.js";
import {arrange, focusAt, problemCount, signButton} from "#editor/ui.js";

/**
 * A value's part of a form: what stands beside its label, and what goes below. If it shows the problems of
 * its own parts, it is deep.
 * @typedef {{beside?: Child, below?: Child, deep?: boolean}} Parts
 */

/** The nested nodes that show all their fields, and the keys of maps that have no value yet, by pointer. */
const unfolded = new Set();
/** @type {Map<string, string>} */
const newKeys = new Map();

/** Whether a record is edited inside its holder's form: a part of the holder is, and an item of a list if it is small. @param {Path} path */
export function isInline(path) {
  const kind = kindAt(path);
  if (!kind || path.length <= 2 || ["Scene", "Map"].includes(kind.name) || kind.fields.some(field => isTask(field.type))) return false;
  return typeof path.at(-1) === "string" || kind.fields.length <= 3;
}

/** @param {Problem[]} problems @returns {Child} */
export const problemLines = problems => h("div", {}, problems.map(problem => h(`div.problem.${problem.severity}`, {}, problem.message)));

/** @param {Path} path */
export const problemsAt = path => store.state.problems.filter(problem => same(problem.path, path));

/** @param {Slot} slot */
const clear = ({field, path}) => signButton("×", `Remove ${field.name}`, () => store.apply(deletion(path)));

/** Whether a value is in a list or a map, whose row has a button that removes it. @param {Path} path */
const isItem = path => "of" in (fieldAt(path.slice(0, -1))?.type ?? {});

/** An expectation of a test in the order of a sentence. @param {Value | undefined} value */
function expectation(value) {
  const {actor, event, name, target, holds, times, between} = fieldsOf(value), parts = [actor, event, name, target && `→ ${summary(target)}`, holds];
  const [from, to] = itemsOf(between);
  return [parts.map(part => summary(part)).filter(Boolean).join(" "), times !== undefined && `${summary(times)} times`, between && `ticks ${summary(from)} to ${summary(to)}`].filter(Boolean).join(", ");
}

/** A row that leads to a value's own form. @param {Slot} slot @returns {Child} */
function link({field, path}) {
  const text = (path.at(-2) === "expect" ? expectation : summary)(store.at(path));
  const onclick = () => {
    store.select(path);
    if (isTask(field.type)) arrange({pane: "graph"});
    focusAt([...path, ""]);
  };
  return h(text ? "button.link" : "button.link.unset", {"data-path": pointer(path), title: text.slice(0, 400), onclick},
    h("span.name", {}, text.slice(0, 120) || "not set"), problemCount(store.problemsUnder(path)));
}

/** The fields of a nested node or record. Those that are seldom wanted are folded. @param {Kind} kind @param {Path} path @returns {Child} */
function nested(kind, path) {
  const key = pointer(path), all = kind.fields.length <= 4 || unfolded.has(key);
  const shown = kind.fields.filter((field, n) => all || n === 0 || n === 1 && field.type.is !== "record" || field.need || field.name === kind.short || store.at([...path, field.name]) !== undefined);
  const hidden = kind.fields.filter(field => !shown.includes(field));
  const unfold = () => {
    unfolded.add(key);
    focusAt([...path, hidden[0].name]);
  };
  return kind.fields.length > 0 && h("div.nested", {}, shown.map(field => fieldRow(slotAt(field, [...path, field.name]))), strayRows(kind, path),
    hidden.length > 0 && h("button.more", {onclick: unfold, title: hidden.map(field => field.name).join(", ")}, `${hidden.length} more: ${hidden.map(field => field.name).join(", ")}`));
}

/** @param {Slot} slot @param {string} familyName @returns {Parts} */
function nodeParts(slot, familyName) {
  const {field, path} = slot, value = store.at(path), family = store.schema.families[familyName], kind = kindOf(field.type, value);
  const remove = !isItem(path) && clear(slot);
  if (isFields(value) && kind && isTask(field.type)) return {beside: [link(slot), remove], deep: true};
  if (isFields(value)) return {beside: [kindControl(slot), remove], below: kind && nested(kind, path), deep: !!kind};
  if (family.expression || family.literal || family.point) {
    return {beside: [typedControl(slot), signButton("▾", `Choose a kind of ${familyName}`, () => chooseKind(slot))]};
  }
  const [only, ...others] = family.kinds.filter(other => other.fields.length), first = only?.fields[0];
  if (value !== undefined || others.length || !first?.ref) return {beside: kindControl(slot, typeof path.at(-1) === "number" ? "add…" : undefined)};
  // With one kind to choose from, its first field is asked for at once.
  return {beside: scalarControl({field: {...first, need: field.need}, path: [...path, first.name], write: name => slot.write({$type: only.name, [first.name]: name})})};
}

/** @param {Slot} slot @param {string} ref @returns {Parts} */
function nameListParts({field, path}, ref) {
  const names = itemsOf(store.at(path)).map(name => summary(name));
  const add = async () => {
    const answer = await chooseName(ref, path, "", names);
    if (answer) store.apply([{op: "insert", path: [...path, -1], value: answer.name}, ...answer.ops]);
  };
  const chips = names.map((name, n) => {
    const at = [...path, n], record = recordNamed(ref, path, name), faulty = store.isFaulty(at);
    /** @param {KeyboardEvent} event */
    const onkeydown = async event => {
      const to = n + ({ArrowUp: -1, ArrowDown: 1}[event.key] ?? 0);
      if (!event.altKey || to === n || to < 0 || to >= names.length) return;
      if (await store.apply([{op: "move", path: at, to: [...path, to > n ? to + 1 : to]}])) focusAt([...path, to]);
    };
    return h(faulty ? "span.chip.fault" : "span.chip", {},
      h("button", {"data-path": pointer(at), title: `${record ? `Open ${name}. ` : ""}Alt+Up and Alt+Down move it.`, onclick: () => store.select(record), onkeydown}, name),
      signButton("×", `Remove ${name}`, () => store.apply([{op: "delete", path: at}])));
  });
  return {beside: h("div.chips", {}, chips, signButton("+", `Add to ${field.name}`, add, {"data-path": pointer(path), "data-key": "add"}))};
}

/** @param {Slot} slot @param {Field} item @returns {Parts} */
function listParts(slot, item) {
  const {field, path} = slot, items = itemsOf(store.at(path));
  if (item.ref && item.type.is === "text") return nameListParts(slot, item.ref);
  if (field.name === "rows") {
    const size = items.length ? summary({rows: items}) : "Paint";
    return {beside: [h("button.link", {"data-path": pointer(path), onclick: () => arrange({pane: "scene"})}, h("span.name", {}, size)), items.length > 0 && clear(slot)]};
  }
  const rows = items.map((_, n) => itemRow(slotAt(item, [...path, n]), [
    n > 0 && signButton("↑", "Move up", () => store.apply(moveUp([...path, n]))), clear(slotAt(item, [...path, n]))]));
  const end = slotAt(item, [...path, items.length]);
  if (item.type.is === "record") {
    return {beside: signButton("+", `Add to ${field.name}`, () => addItem(path), {"data-path": pointer(path)}), below: rows.length > 0 && h("div.items", {}, rows), deep: true};
  }
  return items.length ? {below: h("div.items", {}, rows, itemRow(end, [])), deep: true} : {...partsOf(end), deep: true};
}

/** @param {Path} list */
async function addItem(list) {
  const {selection} = store, result = await addRecord(list);
  if (!result?.path) return;
  if (isInline(result.path)) store.select(selection);
  focusAt(result.path);
}

/** @param {Slot} slot @param {Child} buttons @param {string} [label] @returns {Child} */
function itemRow(slot, buttons, label) {
  const {beside, below, deep} = partsOf(slot);
  return h("div.item", {"data-key": label}, h("div.control", {}, label && h("span.key", {title: label}, label), beside, buttons),
    problemLines(deep ? problemsAt(slot.path) : store.problemsUnder(slot.path)), below);
}

/** @param {Slot} slot @param {Field} item @returns {Parts} */
function mapParts({field, path}, item) {
  const written = Object.keys(fieldsOf(store.at(path))), waiting = newKeys.get(pointer(path));
  const add = async () => {
    const answer = await chooseName(field.ref ?? "var", path, "", written);
    if (!answer || answer.ops.length && !await store.apply(answer.ops)) return;
    newKeys.set(pointer(path), answer.name);
    focusAt([...path, answer.name]);
  };
  /** @param {string} key */
  const drop = key => {
    newKeys.delete(pointer(path));
    store.apply(written.includes(key) ? [{op: "delete", path: [...path, key]}] : []);
  };
  const keys = waiting && !written.includes(waiting) ? [...written, waiting] : written;
  return {beside: signButton("+", `Add to ${field.name}`, add, {"data-path": pointer(path)}), deep: true,
    below: keys.length > 0 && h("div.items", {}, keys.map(key => itemRow(slotAt({...item, name: key}, [...path, key]), signButton("×", `Remove ${key}`, () => drop(key)), key)))};
}

/** Whether a value has the shape of its type, so that its parts can be shown. @param {Field} field @param {Value | undefined} value */
function fits({type}, value) {
  if (value === undefined) return true;
  return type.is === "list" ? Array.isArray(value) : type.is === "map" || type.is === "record" ? isFields(value) : type.is === "node" || !isFields(value);
}

/** @param {Slot} slot @returns {Parts} */
function partsOf(slot) {
  const {field, path} = slot, {type} = field, value = store.at(path), item = itemField(field);
  if (!fits(field, value)) return {beside: [h("span.name", {}, summary(value)), clear(slot)]};
  if (type.is === "node") return nodeParts(slot, type.family);
  if (item && type.is === "list") return listParts(slot, item);
  if (item && type.is === "map") return mapParts(slot, item);
  if (type.is !== "record") return {beside: scalarControl(slot)};
  const kind = store.schema.records[type.record], remove = !isItem(path) && value !== undefined && clear(slot);
  return isInline(path) ? {beside: [h("span.name.dim", {}, typeof path.at(-1) === "number" && kind.name), remove], below: nested(kind, path), deep: true} : {beside: [link(slot), remove], deep: true};
}

/** @param {Path} path */
export function sharedBadge(path) {
  const {shared, anchor} = store.state.where[pointer(path)] ?? {};
  const title = shared === "anchor" ? "Other places use this value, and change with it." : "This value comes from elsewhere. An edit here changes only this place.";
  return shared && h("span.badge", {title}, `${shared === "anchor" ? "&" : "*"}${anchor ?? ""}`);
}

/** @param {Slot} slot @returns {Child} */
export function fieldRow(slot) {
  const {path} = slot, {field, notes} = inherit(slot.field, path), {beside, below, deep} = partsOf({...slot, field}), value = store.at(path);
  const wide = field.type.is === "node" && typeof value === "string" && value.length > 20 || !!field.ref && itemsOf(value).length > 3;
  const classes = ["div.field", value !== undefined && "written", wide && "stacked"].filter(Boolean).join(".");
  return h(classes, {"data-key": field.name, "data-help": helpFor(field, path)},
    h("span.key", {title: field.name}, field.name, sharedBadge(path)), h("div.control", {}, beside),
    problemLines(deep ? problemsAt(path) : store.problemsUnder(path)), below, notes.map(note => h("small.inherited", {}, note)));
}

/** Rows for keys that a kind does not have, so that they can be removed. @param {Kind | undefined} kind @param {Path} path @returns {Child} */
export function strayRows(kind, path) {
  const strays = Object.entries(fieldsOf(store.at(path))).filter(([key]) => key !== "$type" && !kind?.fields.some(field => field.name === key));
  return strays.map(([key, value]) => h("div.field.written", {"data-key": key}, h("span.key", {}, key),
    h("div.control", {}, h("span.name", {title: summary(value)}, summary(value)), clear(slotAt({name: key, type: {is: "text"}}, [...path, key]))),
    problemLines(store.problemsUnder([...path, key]))));
}
