// What an archetype has from those that it extends, which its form shows as an empty field would mislead.
/** @import {Field, Path} from "#editor/protocol.js" */
import {fieldsOf, isFields, itemsOf, nameOf} from "#editor/paths.js";
import {ancestorsOf} from "#editor/pools.js";
import {summary} from "#editor/schema.js";
import {store} from "#editor/store.js";

const neverInherited = ["name", "id", "description", "extends"];

/**
 * A plain value that is inherited becomes the field's default. Any other is told in notes.
 * @param {Field} field @param {Path} path @returns {{field: Field, notes: string[]}}
 */
export function inherit(field, path) {
  const {name, type} = field, inherits = path.length === 3 && path[0] === "ai_archetype" && !neverInherited.includes(name);
  const givers = inherits ? ancestorsOf(fieldsOf(store.at(path.slice(0, 2)))).filter(parent => parent[name] !== undefined) : [];
  if (!givers.length) return {field, notes: []};
  const [nearest] = givers, text = summary(nearest[name]);
  if (type.is === "record") return {field, notes: store.at(path) === undefined ? [`From ${nameOf(nearest)}: ${text}`] : []};
  if (type.is !== "list" && type.is !== "map") return {field: {...field, default: type.is === "flag" ? text : `${text} (from ${nameOf(nearest)})`}, notes: []};
  return {field, notes: givers.map(parent => {
    const value = parent[name];
    const items = isFields(value) ? Object.entries(value).map(([key, part]) => `${key} ${summary(part)}`) : itemsOf(value).map(item => nameOf(item) || summary(item));
    return `From ${nameOf(parent)}: ${items.join(", ")}`;
  })};
}
