// Which behaviors an archetype has, and which agent in the scene has a behavior.
/** @import {Fields} from "#editor/protocol.js" */
import {fieldsOf, itemsOf, nameOf} from "#editor/paths.js";
import {summary} from "#editor/schema.js";
import {store} from "#editor/store.js";
import {inspector} from "#inspector.js";

/** @param {string} table */
const recordsOf = table => itemsOf(store.at([table])).map(fieldsOf);

/** The archetypes that one extends, the nearest first. @param {Fields} archetype */
export function ancestorsOf(archetype) {
  const line = new Set([archetype]);
  for (const child of line) {
    const parent = recordsOf("ai_archetype").find(other => child.extends && nameOf(other) === child.extends);
    if (parent) line.add(parent);
  }
  return [...line].slice(1);
}

/** The names of the behaviors of an archetype or a group, with those that it has from others. @param {Fields} record */
export function poolOf(record) {
  const holders = new Set([record, ...ancestorsOf(record)]);
  for (const {behaviorGroups, subGroups} of holders) {
    for (const group of recordsOf("ai_behavior_group")) {
      if (itemsOf(behaviorGroups ?? subGroups).includes(nameOf(group))) holders.add(group);
    }
  }
  const usual = [...holders].find(holder => holder.defaultBehavior)?.defaultBehavior;
  return [...new Set([...holders].flatMap(holder => itemsOf(holder.behaviors)).concat(usual ?? []).map(name => summary(name)))];
}

/** An agent that runs a behavior on the tick in view, or 0. @param {string} behavior */
export function agentRunning(behavior) {
  const {frame} = inspector, code = frame?.behaviors.findIndex(({name}) => name && name === behavior) ?? -1;
  return frame?.bodies.ids[frame.bodies.doing.indexOf(code)] ?? 0;
}

/** An agent that runs a behavior, or else one whose archetype has it, or 0. @param {string} behavior @returns {Promise<number>} */
export async function agentWith(behavior) {
  let actor = agentRunning(behavior);
  for (const archetype of recordsOf("ai_archetype").filter(record => poolOf(record).includes(behavior))) {
    actor ||= await inspector.ask({get: "actor", name: nameOf(archetype)}).then(response => response.json(), () => 0);
  }
  return actor;
}
