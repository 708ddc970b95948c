// What each tool of the scene does as it is pressed, moved and let go, by pointer or by keyboard.
/** @import {Fields, Path} from "#editor/protocol.js" */
/** @import {Mark} from "#editor/scene/marks.js" */
/** @import {Sight} from "#editor/store.js" */
import {chooseName} from "#editor/form/names.js";
import {fieldsOf, itemsOf, pointer, same, within} from "#editor/paths.js";
import {camera, floorOf} from "#editor/scene/board.js";
import {survey} from "#editor/scene/marks.js";
import {paint, rowsOf, whyLocked} from "#editor/scene/tiles.js";
import {store} from "#editor/store.js";
import {addRecord, namesIn} from "#editor/tables.js";
import {arrange, unusedName} from "#editor/ui.js";
import {floors} from "#map/floors.js";

const actors = ["scene", "actors"];

/** The tool in hand, and its settings. A null archetype stands for the first. */
export const hand = {
  tool: "move", symbol: "#", route: "", link: "",
  get floor() { return floors.chosen; },
  set floor(floor) { floors.choose(floor); },
  /** @type {string | null} */
  archetype: null,
  /** The mark that is being moved, and where it is now. @type {{mark: Mark, at: number[], seen: Sight, dropped?: boolean} | null} */
  carried: null,
  /** The stroke that is being painted. @type {{from: number[], last: number[], tiles: number[][], symbol: string} | null} */
  stroke: null,
  /** The strokes that are not saved yet. @type {{tiles: number[][], symbol: string}[]} */
  wet: [],
  /** The first end of a link. @type {number[] | null} */
  linkFrom: null,
};

export const archetypeInHand = () => ["", ...namesIn(["ai_archetype"])].find(name => name === hand.archetype) ?? namesIn(["ai_archetype"])[0] ?? "";
export const linkInHand = () => namesIn(["link"]).find(name => name === hand.link) ?? namesIn(["link"])[0] ?? "";

/** The route that is chosen, or else one of what is selected, or else the first. */
export function routeInHand() {
  const {routes} = survey();
  return routes.find(({path}) => pointer(path) === hand.route) ?? routes.find(({path}) => within(path, store.selection.slice(0, 3))) ?? routes.at(0);
}

/** A place as it is written: the centre of a tile, or if it is free, to a tenth. @param {number[]} at @param {boolean} free @param {boolean} [corner] */
function snapped(at, free, corner = false) {
  const rows = rowsOf(hand.floor), sides = [rows[0]?.length ?? 0, rows.length];
  const place = sides.map((side, n) => corner ? Math.min(Math.max(Math.round(at[n]), 0), side) :
    free ? Math.min(Math.max(Math.round(at[n] * 10), 0), side * 10 - 1) / 10 : Math.min(Math.max(Math.floor(at[n]), 0), side - 1) + 0.5);
  return hand.floor ? [...place, hand.floor] : place;
}

/** The nearest mark within reach, with actors and then the selected first. @param {number[]} at */
export function markAt([x, y]) {
  /** @param {Mark} mark */
  const away = mark => Math.hypot(mark.at[0] - x, mark.at[1] - y) - (same(mark.owner, store.selection) ? 0.02 : mark.shape === "actor" ? 0.01 : 0);
  return survey().marks.filter(mark => floorOf(mark.at) === hand.floor && away(mark) < Math.max(10 / camera.scale, 0.72)).sort((a, b) => away(a) - away(b)).at(0);
}

/** @param {Path} list @param {() => Fields} make @param {string} label */
async function add(list, make, label) {
  store.select((await store.apply(() => [{op: "insert", path: [...list, -1], value: make()}], {label}))?.path);
}

/** @param {number[]} at */
function addActor(at) {
  const archetype = archetypeInHand();
  add(actors, () => ({name: unusedName(archetype.toLowerCase() || "object", namesIn(actors)), ...archetype ? {archetype} : {}, at}), "Place an actor");
}

/** @param {number[]} at */
async function addLinkEnd(at) {
  const from = hand.linkFrom;
  hand.linkFrom = from ? null : at;
  if (!from || same(from, at)) return;
  if (!linkInHand()) await newLinkKind();
  if (linkInHand()) add(["scene", "links"], () => ({link: linkInHand(), from, to: at}), "Add a link");
}

export async function newLinkKind() {
  if (await addRecord(["link"], {suggest: unusedName("Stairs", namesIn(["link"]))})) hand.link = namesIn(["link"]).at(-1) ?? "";
}

/** Gives the selected actor a route variable, which starts where it stands. @param {number[]} [next] is its second waypoint. */
export async function newRoute(next) {
  const actor = store.selection.slice(0, 3), {at, vars} = fieldsOf(store.at(actor));
  if (!within(actor, actors) || actor.length < 3) return store.tell("Select an actor first. A route is one of its variables, which a Patrol task can follow.");
  const answer = await chooseName("var", actor, "", Object.keys(fieldsOf(vars)), "route"), path = [...actor, "vars", answer?.name ?? ""];
  if (!answer) return;
  const points = [itemsOf(at), next ?? []].filter(point => point.length);
  await store.apply([...answer.ops, {op: "set", path, value: {$type: "Route", points: points.length ? points : [[0.5, 0.5]]}}], {label: "Add a route"});
  hand.route = pointer([...path, "points"]);
}

/** @param {number[]} tile @param {string} symbol */
function startStroke(tile, symbol) {
  if (whyLocked(hand.floor)) return store.tell(whyLocked(hand.floor));
  hand.stroke = {from: tile, last: tile, tiles: [tile], symbol};
  hand.wet.push(hand.stroke);
}

/** Whether a place is on the floor's map. @param {number[]} at */
const isOnMap = ([x, y]) => rowsOf(hand.floor)[Math.floor(y)]?.[Math.floor(x)] !== undefined;

/** It says whether the tool found anything to do. @param {number[]} at @param {{altKey: boolean}} keys @param {boolean} [erase] */
export function press(at, {altKey}, erase = false) {
  const mark = markAt(at), route = routeInHand();
  if (hand.tool === "paint") {
    startStroke(at.map(Math.floor), erase ? "." : hand.symbol);
  } else if (mark && (hand.tool === "move" || hand.tool === "actor" && mark.shape === "actor")) {
    hand.carried = {mark, at: mark.at, seen: store.sight()};
    store.select(mark.owner);
    arrange({side: "form"});
  } else if (hand.tool === "move" || !isOnMap(at)) return false;
  else if (hand.tool === "actor") addActor(snapped(at, altKey));
  else if (hand.tool === "link") addLinkEnd(snapped(at, altKey));
  else if (route) store.apply([{op: "insert", path: [...route.path, -1], value: snapped(at, altKey)}], {label: "Add a waypoint"});
  else newRoute(snapped(at, altKey));
  return true;
}

/** @param {number[]} at @param {{altKey: boolean, shiftKey: boolean}} keys */
export function moveTo(at, {altKey, shiftKey}) {
  const {carried, stroke} = hand, [x, y] = at.map(Math.floor);
  if (carried && !carried.dropped) carried.at = snapped(at, altKey, carried.mark.shape === "corner");
  if (!stroke) return;
  const [fromX, fromY] = shiftKey ? stroke.from : stroke.last, across = Math.abs(x - fromX) + 1, down = Math.abs(y - fromY) + 1, length = Math.max(across, down);
  if (shiftKey) stroke.tiles = Array.from({length: across * down}, (_, n) => [Math.min(x, fromX) + n % across, Math.min(y, fromY) + Math.floor(n / across)]);
  else for (let n = 1; n < length; n++) stroke.tiles.push([Math.round(fromX + (x - fromX) * n / (length - 1)), Math.round(fromY + (y - fromY) * n / (length - 1))]);
  stroke.last = [x, y];
}

export async function release() {
  const {carried, stroke} = hand;
  if (stroke) {
    hand.stroke = null;
    await paint(hand.floor, stroke.tiles, stroke.symbol);
    hand.wet = hand.wet.filter(other => other !== stroke);
  } else if (carried && !carried.dropped) {
    carried.dropped = true;
    if (!same(carried.at, carried.mark.at)) await store.apply([carried.mark.moveTo(carried.at)], {label: `Move ${carried.mark.label || "a place"}`, seen: carried.seen});
    if (hand.carried === carried) hand.carried = null;
  }
  store.changed();
}

export function cancel() {
  Object.assign(hand, {wet: hand.wet.filter(other => other !== hand.stroke), stroke: null, carried: null, linkFrom: null});
}

export const isBusy = () => !!hand.stroke || !!hand.carried && !hand.carried.dropped;
