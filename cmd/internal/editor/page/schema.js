// What the server's description of the config says of each place in it.
/** @import {Field, Kind, Path, Type, Value} from "#editor/protocol.js" */
import {fieldsOf, isFields} from "#editor/paths.js";
import {store} from "#editor/store.js";

/** @param {string} family @param {Value | undefined} name */
export const kindNamed = (family, name) => store.schema.families[family]?.kinds.find(kind => kind.name === name);

/** The kind of a record or node. @param {Type | undefined} type @param {Value | undefined} value @returns {Kind | undefined} */
export function kindOf(type, value) {
  if (type?.is === "record") return store.schema.records[type.record];
  return type?.is === "node" && isFields(value) ? kindNamed(type.family, value.$type) : undefined;
}

/** The field that an item of a list, or an entry of a map, would be. @param {Field} field @returns {Field | undefined} */
export function itemField(field) {
  const {type} = field;
  return "of" in type ? {...field, type: type.of, ref: type.is === "map" ? undefined : field.ref, need: false, default: undefined} : undefined;
}

/** @param {Path} path @returns {Field | undefined} */
export function fieldAt(path) {
  if (path.length <= 1) return store.schema.tables.find(table => table.name === path[0]);
  const above = path.slice(0, -1), holder = fieldAt(above);
  return holder && (itemField(holder) ?? kindOf(holder.type, store.at(above))?.fields.find(field => field.name === path.at(-1)));
}

/** @param {Path} path */
export const kindAt = path => kindOf(fieldAt(path)?.type, store.at(path));

/** @param {Type | undefined} type */
export const isTask = type => type?.is === "node" && type.family === "task";

/** Whether the item at a path has a name of its own. That of a node or an expectation refers to something else. @param {Path} path */
export const ownsName = path => typeof path.at(-1) === "number" && !fieldsOf(store.at(path)).$type && path.at(-2) !== "expect";

/** Whether other parts of the config may refer to the item at a path by its name. @param {Path} path */
export const isDeclaration = path => ownsName(path) && path.at(-2) !== "tests" && path.at(-2) !== "methods";

/** A value in one line. @param {Value | undefined} value @returns {string} */
export function summary(value) {
  if (Array.isArray(value)) return value.map(item => Array.isArray(item) ? `[${summary(item)}]` : summary(item)).join(", ");
  if (!isFields(value)) return String(value ?? "");
  const {$type, name, ...rest} = value;
  if (Array.isArray(rest.rows)) return `${summary(rest.rows[0]).length} × ${rest.rows.length} tiles`;
  const parts = Object.entries(rest).map(([key, part]) => $type || typeof part !== "number" && typeof part !== "boolean" ? summary(part) : `${key} ${part}`);
  return [$type, [name, ...parts].filter(Boolean).join(" · ")].filter(Boolean).join(" ");
}

/**
 * Visits every written value of the config that its description knows.
 * @param {(path: Path, value: Value, field: Field) => void} visit
 */
export function walk(visit) {
  /** @param {Path} path @param {Value | undefined} value @param {Field} field */
  const enter = (path, value, field) => {
    if (value === undefined) return;
    visit(path, value, field);
    const item = itemField(field);
    if (!item) kindOf(field.type, value)?.fields.forEach(part => enter([...path, part.name], fieldsOf(value)[part.name], part));
    else if (Array.isArray(value)) value.forEach((part, n) => enter([...path, n], part, item));
    else Object.entries(fieldsOf(value)).forEach(([key, part]) => enter([...path, key], part, item));
  };
  store.schema.tables.forEach(table => enter([table.name], store.state.config[table.name], table));
}
