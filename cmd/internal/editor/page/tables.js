// The tables of the config as a designer meets them: their titles, and making, copying and deleting records.
/** @import {Field, Fields, Op, Path} from "#editor/protocol.js" */
import {deletion, insertionAfter} from "#editor/items.js";
import {fieldsOf, itemsOf, nameOf} from "#editor/paths.js";
import {askName, pick} from "#editor/picker.js";
import {fieldAt, itemField, kindAt, kindOf, ownsName, summary} from "#editor/schema.js";
import {store} from "#editor/store.js";
import {arrange, unusedName} from "#editor/ui.js";

/** What one record is called, where the table's name does not say so. @type {Record<string, string | undefined>} */
const nouns = {
  ai_goal_definition: "goal", shared_ai_task: "shared task", ai_behavior_modifier: "modifier", stat_definition: "stat", htn_domain: "plan domain",
  gameplaytag: "tag", event_definition: "event", cue_key: "cue", var_key: "variable", global_ai_settings: "settings", stubs: "stub", tests: "test",
};

/** @param {string | number} table */
export const nounOf = table => nouns[table] ?? String(table).replace(/^ai_/, "").replaceAll("_", " ");

/** @param {Field} table */
export function titleOf(table) {
  const noun = nounOf(table.name), title = table.type.is === "list" ? `${noun.replace(/y$/, "ie").replace(/s$/, "se")}s` : noun;
  return title[0].toUpperCase() + title.slice(1);
}

/** What to call the value at a path. @param {Path} path */
export function labelOf(path) {
  const value = store.at(path), step = path.at(-1) ?? "";
  if (path.length === 1) return titleOf({name: String(step), type: fieldAt(path)?.type ?? {is: "text"}});
  return nameOf(value) || summary(fieldsOf(value).$type) || (typeof step === "number" ? `${kindAt(path)?.name.replace(/^Scene(?=.)/, "") ?? "Item"} ${step + 1}` : step);
}

/** A path in words, such as "Chase › task › speed". @param {Path} path */
export function trailOf(path) {
  const steps = path.map((step, n) => typeof step === "number" || n === 0 ? labelOf(path.slice(0, n + 1)) : step);
  return steps.filter((_, n) => typeof path[n + 1] !== "number").join(" › ");
}

/** @param {Path} list */
export const namesIn = list => itemsOf(store.at(list)).map(nameOf).filter(Boolean);

/**
 * Adds a record to a list, after asking for its name if it takes one, and selects it.
 * @param {Path} list @param {{fields?: Fields, also?: (name: string) => Op[], suggest?: string}} [options]
 */
export async function addRecord(list, {fields, also, suggest} = {}) {
  const field = fieldAt(list), kind = kindOf(field && itemField(field)?.type, {});
  const noun = list.length === 1 ? nounOf(list[0]) : kind?.name.toLowerCase() ?? "record";
  const name = kind?.fields[0]?.name === "name" ? await askName(`Name of the new ${noun}`, suggest) : "";
  if (name === null) return null;
  if (namesIn(list).includes(name)) {
    store.tell(`The name ${name} is taken.`);
    return null;
  }
  /** @type {Op} */
  const insert = {op: "insert", path: [...list, -1], value: name ? {name, ...fields} : {...fields}};
  const result = await store.apply([...also?.(name) ?? [], insert], {label: `Add ${name || noun}`});
  if (result) store.select(result.path);
  arrange({side: "form"});
  return result;
}

export async function addToAnyTable() {
  const tables = store.schema.tables.filter(table => table.type.is === "list");
  const choices = tables.map(table => ({name: nounOf(table.name), aside: table.name, doc: kindOf(itemField(table)?.type, {})?.doc}));
  const noun = await pick({title: "Add a record", choices}), table = tables.find(other => nounOf(other.name) === noun);
  return table && addRecord([table.name]);
}

/** @param {Path} path is that of an item of a list. */
export async function duplicate(path) {
  const list = path.slice(0, -1), copy = {...fieldsOf(store.at(path))}, name = nameOf(copy);
  if (name && ownsName(path)) copy.name = unusedName(name, namesIn(list));
  delete copy.id;
  const result = await store.apply(insertionAfter(path, copy), {label: `Duplicate ${labelOf(path)}`});
  store.select(result?.path);
}

/** @param {Path} path */
export async function remove(path) {
  const label = labelOf(path);
  if (!await store.apply(deletion(path), {label: `Delete ${label}`})) return;
  const list = path.slice(0, -1), left = itemsOf(store.at(list)).length;
  store.select(path.length === 2 && left ? [...list, Math.min(Number(path[1]), left - 1)] : list);
  store.tell(`Deleted ${label}. Undo brings it back.`);
}

/** @param {Path} path */
export async function rename(path) {
  const old = nameOf(store.at(path)), seen = store.sight(), name = old && await askName(`Rename ${old} everywhere`, old);
  if (name && name !== old) await store.apply([{op: "rename", path, name}], {seen});
}
