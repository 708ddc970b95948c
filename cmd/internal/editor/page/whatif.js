// What the last edit changed in the run, and tests made from what an agent did.
/** @import {Child} from "#dom.js" */
/** @import {Difference, TestResult, WhatIf} from "#editor/protocol.js" */
import {byId, h, patch} from "#dom.js";
import {itemsOf, nameOf} from "#editor/paths.js";
import {call, ServerError} from "#editor/server.js";
import {store} from "#editor/store.js";
import {arrange, element, layout} from "#editor/ui.js";
import {inspector} from "#inspector.js";

const pane = element("div", "whatIf", "scrolls");
/** @type {{revision: string, results: TestResult[]}} */
let tested = {revision: "", results: []};
let testing = false;

/** A few words for the pane's tab. */
export function whatIfBadge() {
  const {whatIf} = store.state;
  if (whatIf?.status !== "done") return whatIf && h("span.count", {}, whatIf.status);
  return whatIf.tick > 0 && h(whatIf.first ? "span.count.changed" : "span.count", {}, whatIf.first ? `tick ${whatIf.first.tick}` : "same");
}

/** @param {Difference} difference */
async function goTo({tick, actor}) {
  // The actor is one of the new run, and turning to that run sets the selection.
  await inspector.catchUp();
  inspector.select(actor);
  inspector.scrubTo(tick);
  arrange({side: "agent"});
}

/** @param {WhatIf | null} whatIf @returns {Child} */
function comparison(whatIf) {
  if (store.isFaulty()) return h("p.dim", {}, "The scene runs again once the config has no faults.");
  if (!whatIf || whatIf.status === "done" && !whatIf.tick) {
    return h("p.dim", {}, "Let the scene run, pause it, and change something. The scene then runs again to the same tick, and this pane shows who acted differently.");
  }
  if (whatIf.status !== "done") return h("p.dim", {}, whatIf.error ?? "Running the scene again…");
  const {first, tick, differing} = whatIf, actors = whatIf.actors ?? [];
  if (!first) return h("p.rule", {id: "verdict"}, `Everything went the same up to tick ${tick}.`);
  return [
    h("p.rule", {id: "verdict"}, "It first went differently on ", h("b", {}, `tick ${first.tick}`), ", for ", h("b", {}, first.name), ". ",
      h("span.dim", {}, `${differing === 1 ? "No other actor" : `${differing} actors in all`} differed by tick ${tick}. Dashed rings on the map are the run before.`)),
    h("div.difference.dim", {}, ["Tick", "Actor", "Before", "Now"].map(title => h("span", {}, title))),
    actors.map(actor => h("button.entry.difference", {title: "Go to this tick", onclick: () => goTo(actor)},
      h("span", {}, String(actor.tick)), h("b", {}, actor.name), h("span.dim", {}, actor.before), h("span", {}, actor.after))),
    differing > actors.length && h("p.dim", {}, `And ${differing - actors.length} more.`)];
}

async function runTests() {
  const {revision} = store.state;
  testing = true;
  store.changed();
  /** @type {{results: TestResult[] | null} | ServerError} */
  const answer = await call("tests", {});
  testing = false;
  if (answer instanceof ServerError) return store.tell(answer.message);
  tested = {revision, results: answer.results ?? []};
  store.changed();
}

/** @param {number} actor */
async function makeTest(actor) {
  if (!await store.command("test", {actor})) return;
  arrange({side: "form"});
  await runTests();
}

function tests() {
  const {frame} = inspector, agent = frame?.agent, written = itemsOf(store.at(["tests"]));
  const results = tested.revision === store.state.revision ? tested.results : [];
  return [
    h("div.row.tests", {}, h("h2.name", {}, "Tests"),
      h("button", {id: "runTests", disabled: testing || !written.length ? "" : undefined, onclick: runTests}, testing ? "Running…" : "Run all"),
      h("button.primary", {id: "makeTest", disabled: agent && frame.tick > 0 && store.state.running ? undefined : "", onclick: () => agent && makeTest(agent.actor)},
        agent ? `Make a test of what ${agent.name} did` : "Select an agent to make a test")),
    written.map((test, n) => {
      const result = results.find(other => other.path[1] === n);
      const onclick = () => {
        store.select(["tests", n]);
        arrange({side: "form"});
      };
      return h("button.entry.test", {onclick}, result ? h(result.passed ? "span.count.passed" : "span.count.fault", {}, result.passed ? "passed" : "failed") : h("span.count", {}, "not run"),
        h("span.words", {}, nameOf(test), result?.failures?.map(failure => h("small.code", {}, failure))));
    })];
}

export const whatIfPane = {
  element: pane,
  show: () => patch(pane, [h("div", {}, comparison(store.state.whatIf)), h("div", {}, tests())]),
};

// Where the actors stood in the run before.
inspector.onMapDrawn(() => {
  const {whatIf} = store.state, canvas = byId("map"), pen = canvas instanceof HTMLCanvasElement && canvas.getContext("2d");
  if (!pen || !layout.editing || whatIf?.status !== "done" || whatIf.tick !== inspector.frame?.tick) return;
  pen.save();
  Object.assign(pen, {strokeStyle: "#ffc861", lineWidth: 1.5});
  pen.setLineDash([3, 3]);
  for (const {was} of whatIf.actors ?? []) {
    if (!was || was[2] !== inspector.frame?.floor) continue;
    pen.beginPath();
    pen.arc(...inspector.toScreen({x: was[0], y: was[1]}), Math.min(Math.max(inspector.camera.scale * 0.4, 5), 14), 0, 2 * Math.PI);
    pen.stroke();
  }
  pen.restore();
});
