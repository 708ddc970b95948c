// Asking what to add to a graph. Each question gives the ops that add it, or none if the user gives up.
/** @import {Op, Value} from "#editor/protocol.js" */
/** @import {Node, Sort} from "#editor/graph/nodes.js" */
/** @import {Side, Spot} from "#editor/graph/ops.js" */
/** @import {Choice} from "#editor/picker.js" */
import {isEmpty, isWritten} from "#editor/graph/nodes.js";
import {nearestSpot, put, spotBy} from "#editor/graph/ops.js";
import {itemsOf, nameOf} from "#editor/paths.js";
import {askName, pick} from "#editor/picker.js";
import {kindNamed} from "#editor/schema.js";
import {store} from "#editor/store.js";

/** The kinds of task that a designer chooses among. A name is given with Rename. */
export const taskKinds = () => store.schema.families.task.kinds.filter(kind => kind.name !== "Named");

/** @param {import("#editor/protocol.js").Kind} kind @returns {Choice} */
export const choiceOf = kind => ({name: kind.name, doc: kind.doc, aside: kind.also?.join(", ")});

/** @param {Spot} spot */
async function addTask(spot) {
  const {task = [], action = []} = store.state.names;
  const effects = store.schema.families.effect.kinds.filter(effect => !kindNamed("task", effect.name));
  /** @type {(Choice & {value: Value})[]} */
  const choices = [...taskKinds().map(kind => ({...choiceOf(kind), value: {$type: kind.name}})),
    ...effects.map(({name, doc}) => ({name, doc, aside: "in an ApplyEffect", value: {$type: "ApplyEffect", effect: {$type: name}}})),
    ...task.map(name => ({name: `RunTask ${name}`, aside: "shared task", value: {$type: "RunTask", sharedTask: name}})),
    ...action.map(name => ({name: `Action ${name}`, aside: "the game's", value: {$type: "Action", name}}))];
  const name = await pick({title: "Add a task", choices}), chosen = choices.find(choice => choice.name === name);
  return chosen ? put(spot, chosen.value) : [];
}

/** @param {Spot} spot @param {string} noun @param {import("#editor/protocol.js").Fields} [fields] */
async function addNamed(spot, noun, fields) {
  const name = await askName(`Name of the new ${noun}`), taken = itemsOf(spot.slot.value).some(item => nameOf(item) === name);
  if (taken) store.tell(`The name ${name} is taken.`);
  return name && !taken ? put(spot, {name, ...fields}) : [];
}

/**
 * Asks for one of the records of a list, or for the name of a new one, which it adds.
 * @param {import("#editor/protocol.js").Path} list @param {string} title @param {string} noun @param {(name: string) => Op[]} use
 * @returns {Promise<Op[]>}
 */
async function addUse(list, title, noun, use) {
  const names = itemsOf(store.at(list)).map(nameOf).filter(Boolean);
  const name = await pick({title, choices: names.map(name => ({name})), other: typed => `New ${noun} “${typed}”`});
  if (!name) return [];
  return names.includes(name) ? use(name) : [{op: "insert", path: [...list, -1], value: {name}}, ...use(name)];
}

/** @type {Record<Sort, (spot: Spot) => Promise<Op[]>>} */
export const adders = {
  task: addTask,
  state: spot => addNamed(spot, "state"),
  transition: spot => addUse([...spot.slot.path.slice(0, -1), "states"], `Transition from ${spot.from} to`, "state", to => put(spot, {to})),
  method: async spot => put(spot, {subtasks: []}),
  step: spot => addUse(spot.slot.path.slice(0, 3), "Add a step", "task", name => put(spot, name)),
  async domainTask(spot) {
    const chosen = await pick({title: "Add to the domain", choices: [
      {name: "Action", doc: "Something that the agent does, with what it needs and what it changes."},
      {name: "Compound task", doc: "Methods to try in order, each a list of steps."}]});
    if (!chosen) return [];
    return chosen === "Action" ? addNamed(spot, "action") : addNamed(spot, "compound task", {methods: [{subtasks: []}]});
  },
};

/** What can be added inside a node that takes more than one thing. @param {Node} node @returns {(Choice & {spot?: Spot})[]} */
function offers(node) {
  if (node.sort === "domainTask") return node.slots.map(({sort}) => ({name: sort === "task" ? "Task" : "Method", spot: nearestSpot(node, sort)}));
  if (node.sort !== "state") return [];
  const hooks = node.slots.slice(1).map(slot => {
    const held = node.children.find(child => child.slot === slot);
    return {name: String(slot.path.at(-1)), doc: "A task that ends at once.", spot: isEmpty(slot) ? {slot, index: 0} : held && nearestSpot(held, "task")};
  });
  return [{name: "Task", doc: "What the agent does in this state.", spot: nearestSpot(node, "task")},
    {name: "Transition", doc: "A way out of this state.", spot: nearestSpot(node, "transition")},
    {name: "State", doc: "Another state, after this one.", spot: spotBy(node, "state", "after")}, ...hooks];
}

/** Adds inside a node what it holds, or else after it another of its sort. @param {Node} node @returns {Promise<Op[]>} */
export async function addTo(node) {
  const choices = offers(node), name = choices.length > 1 ? await pick({title: `Add to ${node.title}`, choices}) : choices[0]?.name;
  const sort = node.sort === "any" ? "transition" : node.slots[0]?.sort ?? node.slot?.sort;
  const spot = choices.length ? choices.find(choice => choice.name === name)?.spot : sort && nearestSpot(node, sort);
  return spot ? adders[spot.slot.sort](spot) : [];
}

/** @param {Node} node @param {Side} side @returns {Promise<Op[]>} */
export async function addBeside(node, side) {
  const spot = isWritten(node) && spotBy(node, node.sort, side);
  return spot ? adders[spot.slot.sort](spot) : [];
}
