// Menus of names, from which a new record can be made too.
/** @import {Op, Path} from "#editor/protocol.js" */
import {itemsOf, nameOf} from "#editor/paths.js";
import {askName, pick} from "#editor/picker.js";
import {kindAt, summary} from "#editor/schema.js";
import {store} from "#editor/store.js";
import {namesIn, nounOf} from "#editor/tables.js";

/** The refs whose names are declared by their use, unless the config has a table of them. */
const open = ["tag", "event", "cue", "dialogue", "var", "key", "team"];
/** The list that has the names of each local ref. @type {Record<string, string | undefined>} */
const localLists = {state: "states", step: "tasks", waypoint: "nodes"};

/** The list of records that a ref names, as seen from a path. @param {string} ref @param {Path} path @returns {Path | undefined} */
function listOf(ref, path) {
  const local = localLists[ref], table = store.schema.tables.find(other => other.names === ref);
  if (ref === "actor") return ["scene", "actors"];
  if (!local) return table && [table.name];
  const above = path.map((_, n) => path.slice(0, n)).findLast(holder => ref === "state" ? kindAt(holder)?.name === "StateMachine" : holder.length === 2);
  return above && [...above, local];
}

/** The record that a name stands for. @param {string} ref @param {Path} path @param {string} name @returns {Path | undefined} */
export function recordNamed(ref, path, name) {
  const list = listOf(ref, path), index = list ? itemsOf(store.at(list)).findIndex(item => nameOf(item) === name) : -1;
  return list && name && index >= 0 ? [...list, index] : undefined;
}

/**
 * Asks for a name, and gives it with the ops that declare it if it is new. The name is "" for none.
 * @param {string} ref @param {Path} path @param {string} current @param {string[]} [without] @param {string} [called] is what to call the thing named.
 * @returns {Promise<{name: string, ops: Op[]} | null>}
 */
export async function chooseName(ref, path, current, without = [], called = undefined) {
  const list = listOf(ref, path), noun = called ?? (list?.length === 1 ? nounOf(list[0]) : ref.replace(/^var$/, "variable"));
  const known = localLists[ref] && list ? [...path.includes("from") ? ["Any"] : [], ...namesIn(list)] : store.state.names[ref] ?? [];
  const fresh = `New ${noun}…`, none = "(none)", everywhere = `Rename ${current} everywhere…`;
  const choices = known.filter(other => !without.includes(other)).map(other => {
    const record = recordNamed(ref, path, other);
    return {name: other, doc: record && summary(store.at([...record, "description"]))};
  });
  const commands = [fresh, current && open.includes(ref) && everywhere, current && none].flatMap(name => name ? [{name}] : []);
  const title = `Choose ${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`;
  const picked = choices.length || current ? await pick({title, choices: [...choices, ...commands], other: typed => `New ${noun} “${typed}”`}) : fresh;
  if (picked === everywhere) {
    const name = await askName(everywhere, current);
    if (name && name !== current) store.apply([{op: "rename", ref, from: current, name}]);
    return null;
  }
  const name = picked === fresh ? await askName(`Name of the new ${noun}`) : picked === none ? "" : picked;
  if (name === null) return null;
  const declares = list && name && !known.includes(name) && (!open.includes(ref) || ref !== "team" && store.at(list) !== undefined);
  return {name, ops: declares ? [{op: "insert", path: [...list, -1], value: {name}}] : []};
}
