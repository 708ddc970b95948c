// Where a record is used, and a way to put an unused one to work.
/** @import {Child} from "#dom.js" */
/** @import {Path} from "#editor/protocol.js" */
import {h} from "#dom.js";
import {fieldsOf, nameOf, pointer} from "#editor/paths.js";
import {pick} from "#editor/picker.js";
import {fieldAt, walk} from "#editor/schema.js";
import {store} from "#editor/store.js";
import {labelOf, namesIn} from "#editor/tables.js";

/** The list of an archetype in which each kind of record takes effect. @type {Record<string, string | undefined>} */
const archetypeLists = {behavior: "behaviors", generator: "goalGenerators", group: "behaviorGroups", status: "statuses"};

/** The ref of the fields that can name a record. @param {Path} path */
const refOf = path => path.length === 2 ? fieldAt(path.slice(0, 1))?.names : undefined;

/** The records that name one in a field. Expressions are not searched. @param {Path} path */
export function usersOf(path) {
  const ref = refOf(path), name = nameOf(store.at(path));
  if (!ref || !name) return [];
  /** @type {Map<string, Path>} */
  const users = new Map();
  walk((at, value, field) => {
    const user = at.slice(0, typeof at[1] === "number" ? 2 : 1);
    if (field.ref === ref && (value === name || field.type.is === "map" && Object.hasOwn(fieldsOf(value), name))) users.set(pointer(user), user);
  });
  return [...users.values()];
}

/** @param {string} list @param {string} name */
async function give(list, name) {
  const names = namesIn(["ai_archetype"]), seen = store.sight();
  const chosen = names.length === 1 ? names[0] : await pick({title: `Give ${name} to`, choices: names.map(other => ({name: other}))});
  if (chosen) store.apply([{op: "insert", path: ["ai_archetype", names.indexOf(chosen), list, -1], value: name}], {seen, label: `Give ${name} to ${chosen}`});
}

/** @param {Path} path @returns {Child} */
export function uses(path) {
  const ref = refOf(path), name = nameOf(store.at(path));
  if (!ref || !name) return null;
  const users = usersOf(path), list = archetypeLists[ref], archetypes = namesIn(["ai_archetype"]);
  if (users.length) return h("div.uses", {}, "Used by ", users.map(user => h("button.plain", {onclick: () => store.select(user)}, labelOf(user))));
  return list && archetypes.length > 0 && h("div.uses", {}, "No archetype has this yet. ",
    h("button.primary", {id: "give", onclick: () => give(list, name)}, `Give it to ${archetypes.length === 1 ? archetypes[0] : "…"}`));
}
