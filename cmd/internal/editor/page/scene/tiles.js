// The scene's map as rows of symbols, and the edits that change it.
/** @import {Op, Path} from "#editor/protocol.js" */
import {fieldsOf, itemsOf, nameOf} from "#editor/paths.js";
import {fieldAt, summary} from "#editor/schema.js";
import {store} from "#editor/store.js";
import {inspector} from "#inspector.js";

/** @typedef {{symbol: string, name: string, colour: string}} Brush */

const mapPath = ["scene", "map"], floorsPath = [...mapPath, "floors"], usualSide = 64;
const terrainColours = ["#2f5d8a", "#6b5232", "#6d6f7a", "#35663f", "#8a4034", "#5d4585", "#2f7472", "#807530"];

export const canHaveFloors = () => !!fieldAt(floorsPath);
export const floorCount = () => Math.max(itemsOf(store.at(floorsPath)).length, 1);
/** @param {number} floor @returns {Path} */
export const floorPath = floor => itemsOf(store.at(floorsPath)).length ? [...floorsPath, floor] : mapPath;
/** The file from which a floor is read, or "". @param {number} floor */
export const fileOf = floor => summary(store.at([...floorPath(floor), "file"]));

/** @returns {Brush[]} */
export function brushes() {
  const terrains = itemsOf(store.at(["terrain"])).map((terrain, n) =>
    ({symbol: summary(fieldsOf(terrain).symbol), name: nameOf(terrain), colour: terrainColours[n % terrainColours.length]}));
  const costs = [..."23456789"].map(symbol => ({symbol, name: `Cost ${symbol}`, colour: `hsl(70 22% ${11 + 2 * Number(symbol)}%)`}));
  return [{symbol: "#", name: "Wall", colour: "#46536c"}, {symbol: ".", name: "Open", colour: "#161b24"}, ...terrains.filter(({symbol}) => symbol), ...costs];
}

/** The tiles that the engine made of a file or of random walls, and the run that they are of. @type {{run: string, rows: string[]}} */
let built = {run: "", rows: []};

/** @param {PageFrame} frame */
async function fetchBuilt({run, buildings}) {
  built = {...built, run};
  const bytes = await inspector.ask({get: "terrain"}).then(response => response.arrayBuffer(), () => null);
  if (!bytes) return;
  const [width, height] = new Uint32Array(bytes, 0, 2), costs = new Uint8Array(bytes, 8);
  // A building's tiles are walls only while it stands.
  for (const {box: [left, top, right, bottom]} of buildings) for (let y = top; y < bottom; y++) costs.fill(1, y * width + left, y * width + right);
  built = {run, rows: Array.from({length: height}, (_, y) => Array.from(costs.subarray(y * width, (y + 1) * width), cost => "#.23456789"[Math.min(cost, 9)]).join(""))};
  store.changed();
}

/** A floor's rows, whether or not the config holds them. @param {number} floor @returns {string[]} */
export function rowsOf(floor) {
  const {rows, file, walls, width, height} = fieldsOf(store.at(floorPath(floor))), {frame} = inspector;
  if (itemsOf(rows).length) return itemsOf(rows).map(row => summary(row));
  if (!file && !walls) return Array(Math.min(Number(height) || usualSide, 4096)).fill(".".repeat(Math.min(Number(width) || usualSide, 4096)));
  if (frame && frame.run !== built.run) fetchBuilt(frame);
  return built.rows;
}

/** Writes a floor as rows, in place of a size. @param {number} floor @param {string[]} rows @returns {Op[]} */
function setRows(floor, rows) {
  const path = floorPath(floor), outdated = ["width", "height", "walls"].filter(key => store.at([...path, key]) !== undefined);
  return [{op: "set", path: [...path, "rows"], value: rows}, ...outdated.map(key => /** @type {Op} */ ({op: "delete", path: [...path, key]}))];
}

/** @param {number} floor @param {number[][]} tiles @param {string} symbol */
export function paint(floor, tiles, symbol) {
  return store.apply(() => {
    const before = rowsOf(floor), rows = before.map(row => [...row]);
    for (const [x, y] of tiles) if (rows[y]?.[x]) rows[y][x] = symbol;
    const after = rows.map(row => row.join(""));
    return after.some((row, y) => row !== before[y]) ? setRows(floor, after) : [];
  }, {label: "Paint the map"});
}

/** @param {number} floor @param {number} width @param {number} height */
export function resize(floor, width, height) {
  return store.apply(() => {
    const rows = rowsOf(floor);
    return setRows(floor, Array.from({length: height}, (_, y) => (rows[y] ?? "").slice(0, width).padEnd(width, ".")));
  }, {label: "Resize the map"});
}

export function addFloor() {
  return store.apply(() => {
    const rows = rowsOf(0), added = {rows: rows.map(row => ".".repeat(row.length))}, ground = store.at(mapPath) ?? {rows};
    return floorPath(0) === mapPath ? [{op: "set", path: mapPath, value: {floors: [ground, added]}}] : [{op: "insert", path: [...floorsPath, -1], value: added}];
  }, {label: "Add a floor"});
}
