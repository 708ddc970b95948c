// The scores of an agent's pool against a stat or a distance, with a curve that can be dragged.
/** @import {Child} from "#dom.js" */
/** @import {Axis, Op, Scores} from "#editor/protocol.js" */
/** @import {Handle, Handles} from "#editor/scores/handles.js" */
/** @import {Scale} from "#editor/scores/plot.js" */
/** @import {Sight} from "#editor/store.js" */
import {h, patch} from "#dom.js";
import {nameOf, same} from "#editor/paths.js";
import {agentRunning, agentWith} from "#editor/pools.js";
import {summary} from "#editor/schema.js";
import {findHandles, move, opsFor} from "#editor/scores/handles.js";
import {margin, picture, scale, scoreAt, scoreRange} from "#editor/scores/plot.js";
import {call, ServerError} from "#editor/server.js";
import {store} from "#editor/store.js";
import {namesIn} from "#editor/tables.js";
import {arrange, element, menu} from "#editor/ui.js";
import {inspector} from "#inspector.js";

const pane = element("div", "scores");
const steps = 101, refreshWhilePlaying = 700, keyPause = 400;

/** What the user has chosen. An empty axis follows the selected behavior's score. */
const choice = {axis: "", from: "", to: ""};
/** @type {Scores | null} */
let plot = null;
/** @type {Handles & {key: string, seen: Sight}} */
let grips = {terms: [], handles: [], key: "", seen: store.sight()};
/** The move that is under way, and not yet saved. @type {{handle: Handle, base: number, score: number, lift: number, timer?: number} | null} */
let drag = null;
let range = [0, 1], failure = "", asked = "", askedAt = 0, asking = false;

const chosenName = () => store.selection[0] === "ai_behavior" ? nameOf(store.at(store.selection.slice(0, 2))) : "";
const chosenCurve = () => plot?.curves.find(curve => curve.behavior === chosenName());

/** @returns {[string, string][]} */
const axes = () => [["distance", "distance to the goal"], ...["self", "target"].flatMap(of =>
  (store.state.names.stat ?? []).map(stat => /** @type {[string, string]} */ ([`${of}.${stat}`, `${of}.${stat}`])))];

function axisName() {
  const names = axes().map(([name]) => name), pool = inspector.frame?.agent?.candidates?.map(candidate => candidate.behavior) ?? [];
  /** @param {string} behavior @param {string} field */
  const mentioned = (behavior, field) => {
    const text = summary(store.at(["ai_behavior", namesIn(["ai_behavior"]).indexOf(behavior), field]));
    return names.findLast(name => text.includes(name));
  };
  const hints = [chosenName(), ...pool].flatMap(behavior => mentioned(behavior, "score") ?? []);
  return names.includes(choice.axis) ? choice.axis : hints[0] ?? mentioned(chosenName(), "preConditions") ?? names[0];
}

/** @returns {Axis} */
function axis() {
  const [, of, stat] = /^(self|target)\.(.*)$/.exec(axisName()) ?? [];
  return stat ? {stat, of: of === "self" ? "self" : "target"} : {distance: true};
}

const dragOps = () => drag ? opsFor(grips.terms, [drag.handle.x, drag.handle.y].filter(term => term !== undefined)) : [];

/** Asks for the scores if what they depend on has changed. One question is out at a time. */
async function refresh() {
  const {frame} = inspector, {revision, running} = store.state;
  if (asking || !frame?.agent || !running || store.waiting) return;
  const question = {actor: frame.agent.actor, axis: axis(), steps, from: choice.from ? Number(choice.from) : undefined, to: choice.to ? Number(choice.to) : undefined};
  const key = JSON.stringify([question, revision, chosenName()]), moment = `${frame.run} ${frame.tick}`, ops = dragOps(), whole = key + JSON.stringify(ops);
  if (asked === whole + moment || asked.startsWith(whole) && !frame.paused && performance.now() - askedAt < refreshWhilePlaying) return;
  [asking, asked] = [true, whole + moment];
  /** @param {Op[]} tried @returns {Promise<Scores | ServerError>} */
  const attempt = tried => call("scores", {...question, ops: tried});
  const seen = store.sight(), answer = await attempt(ops);
  if (!(answer instanceof ServerError)) [plot, failure] = [answer, ""];
  else if (!drag) [plot, failure] = [null, answer.message];
  if (plot && !drag) range = scoreRange(plot);
  store.changed();
  const curve = chosenCurve(), gripKey = key + (frame.paused ? moment : curve?.scores.some(score => score !== null));
  if (!drag && grips.key !== gripKey) {
    const found = plot && curve ? await findHandles(plot, curve, store.at(curve.path), question.axis, attempt) : {terms: [], handles: []};
    if (!drag && !store.waiting && revision === store.state.revision) grips = {...found, key: gripKey, seen};
  }
  [asking, askedAt] = [false, performance.now()];
  store.changed();
}

function drop() {
  if (!drag) return;
  const ops = dragOps().filter(op => op.op === "set" && (store.waiting || !same(op.value, store.at(op.path))));
  clearTimeout(drag.timer);
  drag = null;
  store.apply(ops, {label: `Drag the score of ${chosenName()}`, seen: grips.seen});
}

/** @param {Handle} handle @param {number} n @param {number} score @param {Scale} x @param {Scale} y @returns {Child} */
function grip(handle, n, score, x, y) {
  const grain = {x: (x.high - x.low) / 100, y: (y.high - y.low) / 100}, terms = [handle.x, handle.y].flatMap(term => term ? [term.value] : []);
  const begin = () => drag ??= {handle, base: handle.y?.value ?? 0, score, lift: 0};
  /** @param {number} at @param {number} lift */
  const moveTo = (at, lift) => {
    const moving = begin();
    moving.lift = lift;
    move(moving.handle, Math.min(Math.max(at, x.low), x.high), moving.base, lift, grain);
    store.changed();
  };
  /** @param {PointerEvent & {currentTarget: SVGElement}} event */
  const onpointerdown = event => {
    drop();
    event.currentTarget.setPointerCapture(event.pointerId);
    begin();
  };
  /** @param {PointerEvent & {currentTarget: SVGElement}} event */
  const onpointermove = event => {
    const box = event.currentTarget.ownerSVGElement?.getBoundingClientRect();
    if (drag && box && event.currentTarget.hasPointerCapture(event.pointerId)) moveTo(x.value(event.clientX - box.x), y.value(event.clientY - box.y) - drag.score);
  };
  /** @param {KeyboardEvent} event */
  const onkeydown = event => {
    const [across, up] = {ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1]}[event.key] ?? [0, 0], far = event.shiftKey ? 10 : 1;
    if (!across && !up) return;
    event.preventDefault();
    const moving = begin();
    moveTo(handle.at + across * far * grain.x, moving.lift + up * far * grain.y);
    clearTimeout(moving.timer);
    moving.timer = setTimeout(drop, keyPause);
  };
  const height = drag?.handle === handle && handle.leverage ? drag.score + drag.lift : score, way = handle.x && handle.leverage ? "both" : handle.x ? "across" : "upright";
  return handle.at >= x.low && handle.at <= x.high && h(`g.handle.${way}`, {
    transform: `translate(${x.pixel(handle.at)} ${y.pixel(height)})`, tabindex: 0, role: "slider", "aria-label": `Number ${n + 1} of the score`, "aria-valuenow": terms[0],
    onpointerdown, onpointermove, onlostpointercapture: drop, onkeydown, onblur: drop,
  }, h("circle.reach", {r: 13}), way === "across" ? h("path", {d: "M-8 0L0 -6L8 0L0 6z"}) : h("circle", {r: 5.5}), h("text", {y: -12, "text-anchor": "middle"}, terms.join(", ")));
}

/** @param {string} behavior */
function choose(behavior) {
  choice.axis ||= axisName();
  store.select(["ai_behavior", namesIn(["ai_behavior"]).indexOf(behavior)]);
  arrange({side: "form"});
}

/** @param {Scores} shown @returns {Child} */
function chart(shown) {
  const {clientWidth: width = 0, clientHeight: height = 0} = pane.querySelector(".chart") ?? {}, curve = chosenCurve();
  const x = scale(shown.x[0], shown.x[shown.x.length - 1], margin.left, width - margin.right), y = scale(range[0], range[1], height - margin.bottom, margin.top);
  const current = curve && grips.terms.every(term => same(term.path.slice(0, 2), curve.path.slice(0, 2)));
  return width > 0 && x.high > x.low && h("svg", {role: "group", "aria-label": "The scores"}, picture(shown, x, y, chosenName(), choose),
    h("g", {"--colour": curve && inspector.behaviorColour(curve.behavior)}, current && grips.handles.map((handle, n) => grip(handle, n, scoreAt(shown, curve.scores, handle.at), x, y))));
}

/** @param {"from" | "to"} end @param {number | undefined} usual */
function bound(end, usual) {
  /** @param {Event & {target: HTMLInputElement}} event */
  const onchange = event => {
    choice[end] = event.target.value;
    store.changed();
  };
  return h("label", {}, `${end} `, h("input", {type: "number", step: "any", placeholder: usual, ".value": choice[end], onchange}));
}

function footer() {
  const curve = chosenCurve(), [op] = dragOps();
  if (!curve && chosenName()) return `${chosenName()} is not in this agent's pool. Choose another agent, or another curve.`;
  if (!curve) return "Choose a curve to drag it. Dashes show where a behavior is refused.";
  const score = summary(op?.op === "set" && same(op.path, curve.path) ? op.value : store.at(curve.path));
  if (!score) return `${curve.behavior} has no score. Give it one in its form.`;
  if (curve.scores.every(value => value === null)) {
    const other = agentRunning(curve.behavior);
    return [`${curve.behavior} has no goal on this tick, and so no score. `,
      other ? h("button.plain", {onclick: () => inspector.select(other)}, "Show an agent that runs it") : "Go to a tick on which it has one."];
  }
  return [`${curve.behavior} = `, h("code", {}, score), !/(?<![\p{L}_\d])\d/u.test(score) && ". Put a number in it, such as a factor, to have a handle to drag."];
}

/** The behavior for which an agent was last looked for, and whether that search is under way. */
let matched = "", matching = false;

/** Turns to an agent that has the selected behavior. That is done once for each, so that the user can then choose another. @param {number} fallback */
async function matchAgent(fallback) {
  const agent = inspector.frame?.agent, {selected} = inspector, name = chosenName();
  if (matching || !fallback || selected && (agent?.actor !== selected || name === matched)) return;
  matched = name;
  if (selected && (!name || agent?.candidates?.some(({behavior}) => behavior === name))) return;
  matching = true;
  const found = await agentWith(name);
  matching = false;
  if (inspector.selected === selected) inspector.select(found || selected || fallback);
}

/** The agents that the scene names, or else the first one that there is. @returns {{actor: number, name: string}[]} */
function agents() {
  const {frame} = inspector;
  if (!frame) return [];
  const {ids, doing} = frame.bodies, first = ids[doing.findIndex(Boolean)], named = frame.named.slice(0, 200).filter(({actor}) => doing[ids.indexOf(actor)]);
  if (frame.agent && !named.some(({actor}) => actor === frame.agent?.actor)) return [frame.agent, ...named];
  return named.length || !first ? named : [{actor: first, name: `#${first}`}];
}

export const scoresPane = {
  element: pane,
  show() {
    const agent = inspector.frame?.agent, all = agents();
    matchAgent(all[0]?.actor ?? 0);
    refresh();
    const faulty = store.isFaulty();
    const why = faulty ? "The scores are plotted once the config has no faults." : !agent ? "Put an agent in the scene, and click it on the map." : failure;
    const shown = why ? null : plot;
    patch(pane, [
      h("div.paneBar", {}, "Scores of", menu(all.map(({actor, name}) => [String(actor), name]), String(agent?.actor), actor => inspector.select(Number(actor)), {id: "scored", "aria-label": "Agent"}),
        "against", menu(axes(), axisName(), name => Object.assign(choice, {axis: name, from: "", to: ""}), {id: "axis", "aria-label": "Axis"}),
        bound("from", shown?.x[0]), bound("to", shown?.x.at(-1))),
      h("div.plot", {}, h("div.chart", {}, shown ? chart(shown) : h("div.hint", {}, why)),
        h("div.curves", {}, shown?.curves.map(({behavior, scores}) => h(scores.some(score => score !== null) ? "button.record" : "button.record.dim",
          {"aria-current": String(behavior === chosenName()), title: behavior, onclick: () => choose(behavior)},
          h("span.swatch", {"--colour": inspector.behaviorColour(behavior)}), h("span.name", {}, behavior))))),
      h("div.paneFoot", {}, h("span.name", {}, shown && footer()))]);
  },
};
