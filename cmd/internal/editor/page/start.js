// The first steps from an empty file to an agent that does something.
/** @import {Fields, Op} from "#editor/protocol.js" */
import {h, patch} from "#dom.js";
import {fieldsOf, itemsOf} from "#editor/paths.js";
import {store} from "#editor/store.js";
import {addRecord, namesIn} from "#editor/tables.js";
import {arrange, element} from "#editor/ui.js";
import {inspector} from "#inspector.js";

const pane = element("div", "start", "scrolls");
const archetype = () => namesIn(["ai_archetype"])[0];
const hasAgent = () => itemsOf(store.at(["scene", "actors"])).some(actor => fieldsOf(actor).archetype);

async function placeAgent() {
  const rows = Array.from({length: 12}, (_, y) => y === 0 || y === 11 ? "#".repeat(24) : `#${".".repeat(22)}#`);
  const hasMap = store.at(["scene", "map"]) !== undefined;
  /** @type {Fields} */
  const actor = {name: archetype().toLowerCase(), archetype: archetype(), ...hasMap ? {} : {at: [6.5, 5.5]}};
  /** @type {Op[]} */
  const room = hasMap ? [] : [{op: "set", path: ["scene", "map", "rows"], value: rows}];
  store.select((await store.apply([...room, {op: "insert", path: ["scene", "actors", -1], value: actor}], {label: `Place ${actor.name}`}))?.path);
}

/** The agent may not be in the running scene yet, so it is selected on the first frame that has it. */
let awaitsAgent = false;
inspector.onFrame(() => {
  const first = inspector.frame?.named[0];
  if (!awaitsAgent || !first) return;
  awaitsAgent = false;
  inspector.select(first.actor);
  inspector.send({op: "play"});
});

function watch() {
  awaitsAgent = true;
  inspector.wake();
  store.select(["ai_behavior", 0]);
  arrange({pane: "graph", side: "agent"});
}

const steps = [
  {title: "Make an archetype", text: "An archetype is a kind of agent: what it senses and what it can do.", done: () => !!archetype(),
    act: () => addRecord(["ai_archetype"], {suggest: "Guard", fields: {speed: 2}})},
  {title: "Give it a behavior", text: "A behavior is one thing that it can choose to do. This one wanders about.", done: () => namesIn(["ai_behavior"]).length > 0,
    act: () => addRecord(["ai_behavior"], {suggest: "Stroll", fields: {task: {$type: "Sequence", tasks: [{$type: "Wander", radius: 5}, {$type: "Wait", duration: 1}]}},
      also: name => [{op: "set", path: ["ai_archetype", 0, "defaultBehavior"], value: name}]})},
  {title: "Put one in a room", text: "The scene is a test bed with a map and actors.", done: hasAgent, act: placeAgent},
  {title: "Watch it think", text: "The scene runs above. Each edit is saved at once, and runs it again.", done: () => false, act: watch},
];

export const startPane = {
  element: pane,
  show() {
    const next = steps.findIndex(step => !step.done());
    patch(pane, [h("p.lead", {}, `Four steps make a first working agent in ${store.state.name}.`),
      steps.map((step, n) => h(n < next ? "div.step.done" : "div.step", {}, h("span.number", {}, n < next ? "✓" : String(n + 1)),
        h(n === next ? "button.primary" : "button", {id: `step${n + 1}`, disabled: n === next ? undefined : "", onclick: async () => {
          await step.act();
          queueMicrotask(() => document.getElementById(`step${n + 2}`)?.focus());
        }}, step.title), h("span.dim", {}, step.text)))]);
  },
};
