// The scene's map as rows of symbols, and the edits that change it.
/** @import {Op, Path} from "#editor/protocol.js" */
import {fieldsOf, itemsOf, nameOf} from "#editor/paths.js";
import {summary} from "#editor/schema.js";
import {call, ServerError} from "#editor/server.js";
import {store} from "#editor/store.js";
import {inspector} from "#inspector.js";

/** @typedef {{symbol: string, name: string, colour: string}} Brush */

const mapPath = ["scene", "map"], floorsPath = [...mapPath, "floors"], usualSide = 64;
/** A terrain is drawn as on the map, once the scene runs a config that has it. @param {string} name */
const terrainColour = name => inspector.frame?.terrains.find(terrain => terrain.name === name)?.colour ?? "#54397a";

/** One file may hold several floors. */
export const floorCount = () => Math.max(itemsOf(store.at(floorsPath)).length, fileOf(0) ? inspector.frame?.floors ?? 1 : 1);
/** @param {number} floor @returns {Path} */
export const floorPath = floor => itemsOf(store.at(floorsPath)).length ? [...floorsPath, floor] : mapPath;
/** The file from which a floor is read, or "". @param {number} floor */
export const fileOf = floor => summary(store.at([...floorPath(floor), "file"]));

/** @returns {Brush[]} */
export function brushes() {
  const terrains = itemsOf(store.at(["terrain"])).map(terrain =>
    ({symbol: summary(fieldsOf(terrain).symbol), name: nameOf(terrain), colour: terrainColour(nameOf(terrain))}));
  const costs = [..."23456789"].map(symbol => ({symbol, name: `Cost ${symbol}`, colour: `hsl(70 22% ${11 + 2 * Number(symbol)}%)`}));
  return [{symbol: "#", name: "Wall", colour: "#46536c"}, {symbol: ".", name: "Open", colour: "#161b24"}, ...terrains.filter(({symbol}) => symbol), ...costs];
}

/** The floor that the server last drew from a file or from random walls.
 * Its key is that of the last request, and drawn that of the last answer.
 * @type {{key: string, drawn: string, floor: number, rows: string[]}} */
let built = {key: "", drawn: "", floor: 0, rows: []};

/** @param {number} floor */
const builtKey = floor => `${inspector.frame?.run} ${floor}`;

/** @param {number} floor */
function builtRows(floor) {
  const key = builtKey(floor);
  if (key !== built.key) fetchBuilt(key, floor);
  return built.floor === floor ? built.rows : [];
}

/** @param {string} key @param {number} floor */
async function fetchBuilt(key, floor) {
  built.key = key;
  /** @type {{rows: string[]} | ServerError} */
  const answer = await call("tiles", {floor});
  if (answer instanceof ServerError || built.key !== key) return;
  built = {key, drawn: key, floor, ...answer};
  store.changed();
}

/** A floor's rows, whether or not the config holds them. @param {number} floor @returns {string[]} */
export function rowsOf(floor) {
  const {rows, file, walls, width, height} = fieldsOf(store.at(floorPath(floor)));
  if (itemsOf(rows).length) return itemsOf(rows).map(row => summary(row));
  if (!file && !walls) return Array(Math.min(Number(height) || usualSide, 4096)).fill(".".repeat(Math.min(Number(width) || usualSide, 4096)));
  return builtRows(floor);
}

/** Why a floor's tiles cannot be changed now, or "". @param {number} floor */
export function whyLocked(floor) {
  const {rows, walls} = fieldsOf(store.at(floorPath(floor)));
  if (itemsOf(rows).length) return "";
  if (fileOf(floor)) return `This map is read from ${fileOf(floor)}. Paint it in the program that made that file.`;
  return walls && !(store.state.running && built.drawn === builtKey(floor)) ? "Random walls can be changed once the scene runs this config." : "";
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
