// Everything that the config puts on the map: actors, areas, links, routes and other fixed places.
/** @import {Fields, Op, Path, Value} from "#editor/protocol.js" */
import {fieldsOf, itemsOf, pointer} from "#editor/paths.js";
import {summary, walk} from "#editor/schema.js";
import {store} from "#editor/store.js";
import {labelOf} from "#editor/tables.js";

/**
 * A place that can be moved. Its owner is what a click selects, and part is what Delete removes.
 * @typedef {object} Mark
 * @property {"actor" | "corner" | "link" | "waypoint" | "place"} shape
 * @property {Path} path
 * @property {Path} owner
 * @property {Path} part
 * @property {number[]} at
 * @property {string} label
 * @property {string} group joins the marks of one route, link or area.
 * @property {(at: number[]) => Op} moveTo
 * @typedef {{path: Path, label: string}} Route is a list of points.
 */

/** The kinds whose points are not places on the map. */
const offsets = ["Curve", "PlaceSum", "ScaledPlace"];

/** @param {Value | undefined} value @returns {value is number[]} */
const isNumbers = value => Array.isArray(value) && value.length >= 2 && value.every(item => typeof item === "number");

/** @param {Path} path */
const recordOf = path => path.slice(0, path[0] === "scene" ? 3 : 2);

/** @param {Path} path @param {number[]} at @returns {Mark} */
function markOf(path, at) {
  const holder = path.slice(0, -1), record = recordOf(path), label = labelOf(record);
  const mark = {path, at, owner: path, part: path, label, group: pointer(holder), moveTo: (/** @type {number[]} */ value) => /** @type {Op} */ ({op: "set", path, value})};
  if (path[0] === "scene" && path.length === 4 && path[1] === "actors") return {...mark, shape: "actor", owner: holder, part: holder, label: actorLabel(holder)};
  if (path[0] === "scene" && path[1] === "links") return {...mark, shape: "link", owner: record, part: record, label: summary(store.at([...record, "link"]))};
  if (typeof path.at(-1) === "number") return {...mark, shape: "waypoint", label: path.at(-1) === itemsOf(store.at(holder)).length - 1 ? routeLabel(holder) : ""};
  return {...mark, shape: "place", label: path[0] === "nav_graph" ? labelOf(holder) : path.at(-2) === "vars" ? String(path.at(-1)) : label, part: path[0] === "nav_graph" ? holder : path};
}

/** @param {Path} path */
function actorLabel(path) {
  const {name, archetype, count} = fieldsOf(store.at(path));
  return summary(name ?? archetype) + (Number(count) > 1 ? ` × ${count}` : "");
}

/** @param {Path} list */
const routeLabel = list => `${labelOf(recordOf(list))}: ${list.at(-3) === "vars" ? list.at(-2) : labelOf(list.slice(0, list.at(-2) === "default" ? -2 : -1))}`;

/** @param {Path} path @param {number[]} area @returns {Mark[]} */
function cornersOf(path, area) {
  const owner = path.slice(0, -1), floor = Number(store.at([...owner, "floor"]) ?? 0);
  return [0, 2].map(n => ({
    shape: "corner", path: [...path, n], owner, part: owner, at: [area[n], area[n + 1], floor], label: n ? "" : actorLabel(owner), group: pointer(path),
    moveTo([x, y]) {
      const [otherX, otherY] = area.slice(2 - n);
      return {op: "set", path, value: [Math.min(x, otherX), Math.min(y, otherY), Math.max(x, otherX), Math.max(y, otherY)]};
    },
  }));
}

/** @type {{config: Fields | null, marks: Mark[], routes: Route[]}} */
let known = {config: null, marks: [], routes: []};

/** The marks, with the actors last so that they are on top, and the routes. */
export function survey() {
  if (known.config === store.state.config) return known;
  known = {config: store.state.config, marks: [], routes: []};
  walk((path, value, {type}) => {
    if (path[0] === "tests") return;
    const {$type} = fieldsOf(value), holder = fieldsOf(store.at(path.slice(0, typeof path.at(-1) === "number" ? -2 : -1)));
    if ($type === "Route" || $type === "Patrol" && itemsOf(fieldsOf(value).points).every(isNumbers)) known.routes.push({path: [...path, "points"], label: routeLabel([...path, "points"])});
    if (!isNumbers(value) || offsets.includes(summary(holder.$type))) return;
    if (path[0] === "scene" && path.at(-1) === "area" && value.length === 4) known.marks.push(...cornersOf(path, value));
    else if (type.is === "point" || type.is === "node") known.marks.push(markOf(path, value));
  });
  known.marks.sort((a, b) => Number(a.shape === "actor") - Number(b.shape === "actor"));
  return known;
}
