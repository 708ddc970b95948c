// The choice of floor, which the map and the editor's scene share.
import {byId, h, patch} from "#dom.js";
import {inspector} from "#inspector.js";

const memoryKey = `throng floor ${location.pathname}`;
/** The floor, and the selected agent as it was last seen. @type {{floor: number, actor: number, actorFloor: number}} */
const choice = JSON.parse(sessionStorage.getItem(memoryKey) ?? "null") ?? {floor: 0, actor: 0, actorFloor: 0};
addEventListener("pagehide", () => sessionStorage.setItem(memoryKey, JSON.stringify(choice)));

export const floors = {
  get chosen() { return choice.floor; },
  /** @param {number} floor */
  choose(floor) {
    if (floor === choice.floor) return;
    choice.floor = floor;
    inspector.wake();
  },
  /** While this holds, the choice stays as it is when the selected agent changes floors. */
  isHeld: () => false,
};

/**
 * Turns to the floor of an agent that has just been selected or sought, or has changed floors. It says whether it has.
 * @param {PageFrame} frame
 * @param {number} sought
 */
export function followFloor({agent, bodies}, sought) {
  const before = {...choice}, floor = agent?.floor ?? 0;
  Object.assign(choice, {actor: agent?.actor ?? 0, actorFloor: floor});
  if (!agent || !bodies.ids.includes(agent.actor)) return false;
  if (agent.actor !== before.actor || agent.actor === sought || floor !== before.actorFloor && !floors.isHeld()) choice.floor = floor;
  return choice.floor !== before.floor;
}

/**
 * The selected agent where it is drawn, with only what it has on the floor in view. It is undefined if it is on another.
 * @param {PageFrame} frame
 * @returns {PageAgent | undefined}
 */
export function agentInView({agent, floor, bodies, crossings}) {
  /** @param {{floor?: number}} thing */
  const isHere = thing => (thing.floor ?? 0) === floor;
  if (!agent || !isHere(agent)) return undefined;
  const crossing = crossings.find(({body}) => bodies.ids[body] === agent.actor);
  const leaves = agent.pathFloors?.findIndex(other => other !== floor) ?? -1, path = leaves < 0 ? agent.path : agent.path?.slice(0, leaves);
  return {...agent, at: crossing ? {x: bodies.xs[crossing.body], y: bodies.ys[crossing.body]} : agent.at,
    senses: agent.senses?.filter(isHere), facts: agent.facts?.filter(isHere), path: path?.length ? path : undefined};
}

const chooser = /** @type {HTMLSelectElement} */ (byId("shownFloor"));
chooser.onchange = () => floors.choose(Number(chooser.value));

inspector.onFrame(() => {
  const {floors: count = 1, agent} = inspector.frame ?? {};
  chooser.hidden = count < 2;
  patch(chooser, Array.from({length: count}, (_, n) => h("option", {value: n}, `Floor ${n}`, agent && (agent.floor ?? 0) === n && " •")));
  const value = String(Math.min(choice.floor, count - 1));
  if (chooser.value !== value) chooser.value = value;
});

addEventListener("keydown", event => {
  const step = {PageUp: 1, PageDown: -1}[event.key], top = (inspector.frame?.floors ?? 1) - 1;
  if (!step || !top || event.altKey || event.ctrlKey || event.metaKey || event.target instanceof Element && event.target.closest("#find, .ownKeys")) return;
  event.preventDefault();
  floors.choose(Math.min(Math.max(Math.min(choice.floor, top) + step, 0), top));
});
