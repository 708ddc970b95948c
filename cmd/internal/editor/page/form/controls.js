// The control of one value that has no fields of its own: a text, a number, a flag, a name or a node's kind.
/** @import {Child} from "#dom.js" */
/** @import {Field, Op, Path, Type, Value} from "#editor/protocol.js" */
import {h} from "#dom.js";
import {chooseName, recordNamed} from "#editor/form/names.js";
import {format, parse} from "#editor/form/text.js";
import {textField} from "#editor/form/typing.js";
import {fieldsOf, isFields, pointer} from "#editor/paths.js";
import {pick} from "#editor/picker.js";
import {isDeclaration, isTask, kindNamed, summary} from "#editor/schema.js";
import {store} from "#editor/store.js";
import {focusAt, menu, signButton} from "#editor/ui.js";

/**
 * A place for a value. Its write gives the ops that put a value there, or with null take it away.
 * @typedef {{field: Field, path: Path, write: (value: Value) => Op[]}} Slot
 */

/** @param {Field} field @param {Path} path @returns {Slot} */
export function slotAt(field, path) {
  const old = store.at(path), isNewItem = typeof path.at(-1) === "number" && old === undefined;
  /** @param {Value} value @returns {Op[]} */
  const write = value => {
    if (value === null) return old === undefined ? [{op: "set", path, value}] : [{op: "delete", path}];
    if (isNewItem) return [{op: "insert", path: [...path.slice(0, -1), -1], value}];
    return old && typeof value === "string" && path.at(-1) === "name" && isDeclaration(path.slice(0, -1)) ? [{op: "rename", path, name: value}] : [{op: "set", path, value}];
  };
  return {field, path, write};
}

/** @param {Slot} slot */
function commonProps({field, path}) {
  const invalid = field.need && store.at(path) === undefined || store.isFaulty(path);
  return {"data-path": pointer(path), "aria-label": field.name, "aria-invalid": invalid ? "true" : undefined};
}

/** @type {Record<string, string | undefined>} */
const examples = {point: "x, y", number: "number or expression", condition: "a condition", target: "a target or x, y", value: "a value"};

/** @param {Slot} slot */
export function typedControl(slot) {
  const {field, path, write} = slot, {type} = field;
  const example = type.is === "node" ? examples[type.family] : type.is === "array" ? `${type.length} numbers` : type.is === "point" ? examples.point : "";
  return textField({path, text: format(type, store.at(path)), write: text => write(parse(type, text)), expression: type.is === "node",
    props: {...commonProps(slot), placeholder: field.default ?? (example || (field.need ? "required" : ""))}});
}

/** @param {Slot} slot */
function nameControl(slot) {
  const {field: {ref = "", need, default: usual}, path, write} = slot, name = summary(store.at(path)), record = recordNamed(ref, path, name);
  const onclick = async () => {
    const seen = store.sight(), answer = await chooseName(ref, path, name);
    if (answer && answer.name !== name) store.apply([...write(answer.name || null), ...answer.ops], {seen});
  };
  return [h(name ? "button.menu" : "button.menu.unset", {...commonProps(slot), "aria-haspopup": "listbox", onclick}, name || usual || (need ? "required" : "none")),
    record && signButton("→", `Open ${name}`, () => store.select(record))];
}

/** @param {Slot} slot @returns {Child} */
export function scalarControl(slot) {
  const {field, path, write} = slot, value = store.at(path), isTraceEvent = path.at(-3) === "expect" && field.name === "event";
  /** @type {Type} */
  const type = isTraceEvent ? {is: "enum", values: store.schema.events} : field.type;
  if (type.is === "flag" && (value === undefined || typeof value === "boolean")) {
    if (field.unsettable && field.default !== "true") {
      return menu([["", "default"], ["true", "yes"], ["false", "no"]], summary(value), answer => store.apply(write(answer ? answer === "true" : null)),
        {...commonProps(slot), class: value === undefined ? "unset" : ""});
    }
    const usual = field.default === "true", on = value ?? usual;
    /** @param {Event} event */
    const onclick = event => {
      event.preventDefault();
      store.apply(write(!on === usual ? null : !on));
    };
    return h("button.check", {...commonProps(slot), role: "checkbox", "aria-checked": String(on), onclick});
  }
  if (type.is === "enum") {
    const current = summary(value), values = current && !type.values.includes(current) ? [current, ...type.values] : type.values;
    /** @type {[string, string][]} */
    const options = values.map(name => [name, name]);
    return menu([["", field.default ? `${field.default} (default)` : "none"], ...options], current, name => store.apply(write(name || null)),
      {...commonProps(slot), class: current ? "" : "unset"});
  }
  return field.ref && type.is === "text" ? nameControl(slot) : typedControl(slot);
}

/** Asks for the kind of a node, and makes one or changes the one that is there. @param {Slot} slot */
export async function chooseKind({field, path, write}) {
  if (field.type.is !== "node") return;
  const {family} = field.type, old = store.at(path), seen = store.sight();
  const kinds = store.schema.families[family].kinds.filter(kind => !(field.instant && kind.timing === "lasting") && !(field.actor && kind.gives === "place"));
  const name = await pick({title: `Choose a kind of ${family}`, choices: kinds.map(kind => ({name: kind.name, doc: kind.doc, aside: kind.form ?? kind.also?.join(", ")}))});
  if (!name || name === fieldsOf(old).$type) return;
  const changes = isFields(old) && kindNamed(family, old.$type);
  if (!await store.apply(changes ? [{op: "kind", path, kind: name}] : write({$type: name}), {seen})) return;
  if (isTask(field.type)) store.select(path);
  const first = kindNamed(family, name)?.fields[0];
  focusAt(first ? [...path, first.name] : path);
}

/** A button that shows the kind of a node. @param {Slot} slot @param {string} [absent] is shown if there is no node. */
export function kindControl(slot, absent = slot.field.need ? "required" : "none") {
  const value = store.at(slot.path), name = summary(isFields(value) ? value.$type : value);
  const props = {...commonProps(slot), "aria-haspopup": "listbox", onclick: () => chooseKind(slot)};
  return name ? h("button.menu.kind", {...props, "aria-invalid": undefined}, name) : h("button.menu.unset", props, absent);
}
