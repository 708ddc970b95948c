// The inspector's graph of the selected agent's behavior, with its breaks and controls.
import {byId, h, patch} from "#dom.js";
import {boxesOf} from "#graph/boxes.js";
import {fetchOutlines, outlineOf} from "#graph/outlines.js";
import {standingsOf} from "#graph/standings.js";
import {GraphView} from "#graph/view.js";
import {inspector} from "#inspector.js";

/** @import {Outline} from "#graph/outlines.js" */
/** @import {Standing} from "#graph/standings.js" */

/** A graph with more nodes starts with its idle branches folded. */
const manyNodes = 80;
const memoryKey = `throng graph ${location.pathname}`;

const settings = {
  /** The behavior chosen by hand, or "" for the one that is acting. */
  pinned: "",
  /** The behavior that was last drawn, and the actor that it was drawn for. */
  behavior: "", actor: 0,
  /** 0, 1 or 2. */
  size: 1,
  activeOnly: false,
  /** @type {Record<string, boolean>} Whether a box has been folded or opened by hand, by its key and its behavior. */
  folds: {},
};
/** @type {Set<string>} The keys of the boxes that were last drawn folded. */
let folded = new Set();

const menu = /** @type {HTMLSelectElement} */ (byId("drawn"));
/** @type {GraphView} */
const view = new GraphView(byId("graph"), {
  face(key) {
    const node = outlineOf(settings.behavior)?.nodes[Number(key)];
    const onfocus = (/** @type {FocusEvent} */ e) => e.target instanceof Element && e.target.matches(":focus-visible") && view.reveal(key);
    if (key.startsWith("run")) return {onfocus, onclick: () => fold(key, false)};
    if (!node || node.task < 0) return {tabindex: -1};
    return {onfocus, onclick: () => toggleBreak(node.task), "aria-label": `Break on ${node.title} ${node.detail}`};
  },
  fold: key => fold(key, !folded.has(key)),
  resized: show,
});

/**
 * @param {string} key
 * @param {boolean} on
 */
function fold(key, on) {
  const before = view.rectOf(key);
  settings.folds[`${key} ${settings.behavior}`] = on;
  show();
  const after = view.rectOf(key), {camera} = view;
  if (before && after && camera.steered) camera.move({y: camera.y + (before.y - after.y) * camera.scale});
}

/** @param {number} node */
function toggleBreak(node) {
  const {behavior} = settings, on = !inspector.frame?.nodeBreaks.some(b => b.behavior === behavior && b.node === node);
  inspector.send({op: "breakNode", behavior, node, on});
}

/** @param {PageFrame} frame The break that the selected agent has met on the tick whose results are in view. */
function hitOf({hit, agent, tick, basis}) {
  return hit && hit.actor === agent?.actor && hit.tick === (basis === "glanced" ? tick - 1 : tick) ? hit : undefined;
}

/** @param {PageFrame} frame Gets the outlines that it will take to show it. */
export function fetchGraphs(frame) {
  const {agent} = frame;
  if (agent && (agent.actor !== settings.actor || !agent.candidates?.some(c => c.behavior === settings.pinned))) settings.pinned = "";
  settings.actor = agent?.actor ?? settings.actor;
  return fetchOutlines(frame, [frame.acting, agent && settings.pinned, hitOf(frame)?.behavior]);
}

/**
 * The nodes to keep in view, the most telling last: that of a break, or those that run, or else those that have just ended.
 * @param {Outline} outline
 * @param {Standing[]} standings
 * @param {number} hit
 */
function activeNodes({nodes}, standings, hit) {
  const all = [...nodes.keys()], running = all.filter(n => standings[n].status === "running");
  const hits = hit < 0 ? [] : all.filter(n => nodes[n].task === hit && (standings[n].fresh || standings[n].status === "running" || !nodes[n].first));
  const ended = running.length ? [] : all.filter(n => standings[n].fresh);
  // What has ended is traced by the last child of each node, which settled it.
  const settling = new Set(ended.slice(0, 1));
  for (const n of settling) {
    const last = ended.findLast(child => nodes[child].parent === n);
    if (last !== undefined) settling.add(last);
  }
  const started = hits.find(n => standings[n].fresh || standings[n].status === "running") ?? hits[0];
  return [...running, ...settling, ...started === undefined ? [] : [started]];
}

function show() {
  const {frame} = inspector, pool = frame?.agent?.candidates;
  Object.assign(byId("picture"), {hidden: !pool, className: `size${settings.size}`});
  if (!frame || !pool) return;
  patch(menu, [h("option", {value: ""}, `Acting: ${frame.acting || "nothing"}`), pool.map(c => h("option", {value: c.behavior}, c.behavior))]);
  menu.value = settings.pinned;
  byId("activeOnly").setAttribute("aria-pressed", String(settings.activeOnly));

  const hit = hitOf(frame), outline = outlineOf(settings.pinned || hit?.behavior || frame.acting) ?? outlineOf(settings.behavior);
  if (!outline || !pool.some(c => c.behavior === outline.behavior)) return void view.draw(null);
  if (outline.behavior !== settings.behavior) view.camera.release();
  settings.behavior = outline.behavior;

  const standings = standingsOf(outline, frame), hitNode = hit?.behavior === outline.behavior ? hit.node : -1;
  const active = activeNodes(outline, standings, hitNode), drawn = outline.nodes.filter(node => !node.first && node.role === "task").length;
  const root = boxesOf(outline, {frame, standings, active, hit: hitNode, sparse: settings.activeOnly || drawn > manyNodes,
    foldedByHand: key => settings.folds[`${key} ${outline.behavior}`]});
  folded = new Set(view.draw(root).filter(box => box.hidden).map(box => box.key));
  view.follow(["0", ...active.map(String)]);
}

/** @param {Partial<typeof settings>} change */
function rearrange(change) {
  Object.assign(settings, change);
  view.camera.release();
  show();
}

byId("fitGraph").onclick = () => view.fit();
byId("activeOnly").onclick = () => rearrange({activeOnly: !settings.activeOnly, folds: {}});
byId("lessGraph").onclick = () => rearrange({size: Math.max(settings.size - 1, 0)});
byId("moreGraph").onclick = () => rearrange({size: Math.min(settings.size + 1, 2)});
menu.onchange = () => {
  settings.pinned = menu.value;
  inspector.wake();
};

let lastHit = 0;
inspector.onFrame(() => {
  const hit = inspector.frame && hitOf(inspector.frame);
  if (!hit || hit.number === lastHit) return show();
  lastHit = hit.number;
  rearrange({pinned: "", folds: {}});
});

addEventListener("pagehide", () => sessionStorage.setItem(memoryKey, JSON.stringify({settings, camera: view.camera, lastHit})));
const kept = JSON.parse(sessionStorage.getItem(memoryKey) ?? "null");
if (kept) {
  Object.assign(settings, kept.settings);
  view.camera.move(kept.camera);
  lastHit = kept.lastHit;
}
