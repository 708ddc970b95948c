// The canvas on which the scene is laid out: its camera, and the drawing of tiles and marks.
/** @import {Mark} from "#editor/scene/marks.js" */
import {fieldsOf, itemsOf, same, within} from "#editor/paths.js";
import {brushes} from "#editor/scene/tiles.js";
import {summary} from "#editor/schema.js";
import {store} from "#editor/store.js";
import {inspector} from "#inspector.js";

/**
 * What there is to draw. Wet tiles have been painted and not yet saved, and lead is a line from a place to the cursor.
 * @typedef {{rows: string[], floor: number, marks: Mark[], wet: {tiles: number[][], symbol: string}[], cursor: number[] | null, lead?: number[]}} Picture
 */

export const canvas = Object.assign(document.createElement("canvas"), {id: "board", tabIndex: 0, role: "application", ariaLabel: "The scene as it starts"});
/** x and y are the place at the centre, and scale is pixels to a tile. */
export const camera = {x: 0, y: 0, scale: 1, fitted: true};
const tones = {actor: "#c4ccd8", corner: "#5eb1ff", link: "#c792ff", waypoint: "#5fd39a", place: "#ffc861"};

/** @param {number[]} at @returns {[number, number]} */
export const toScreen = ([x, y]) => [(x - camera.x) * camera.scale + canvas.clientWidth / 2, (y - camera.y) * camera.scale + canvas.clientHeight / 2];
/** @param {MouseEvent} event */
export const placeOf = ({offsetX, offsetY}) => [camera.x + (offsetX - canvas.clientWidth / 2) / camera.scale, camera.y + (offsetY - canvas.clientHeight / 2) / camera.scale];
/** @param {number[]} at */
export const floorOf = at => at[2] ?? 0;

/** @param {number} factor @param {number[]} about */
export function zoom(factor, [x, y]) {
  const scale = Math.min(Math.max(camera.scale * factor, 0.1), 96), k = camera.scale / scale;
  Object.assign(camera, {x: x + (camera.x - x) * k, y: y + (camera.y - y) * k, scale, fitted: false});
}

/** @param {CanvasRenderingContext2D} pen @param {Picture} picture */
function drawTiles(pen, {rows, wet}) {
  const colours = new Map(brushes().map(({symbol, colour}) => [symbol, colour])), {scale} = camera, [left, top] = toScreen([0, 0]), width = rows[0]?.length ?? 0;
  const stride = Math.ceil(2 / scale), gap = scale >= 9 ? 1 : 0;
  /** @param {number} x @param {number} y @param {string} symbol */
  const fill = (x, y, symbol) => {
    const fromX = Math.round(left + x * scale), fromY = Math.round(top + y * scale);
    pen.fillStyle = symbol === "1" ? colours.get(".") ?? "" : colours.get(symbol) ?? "#7a2a2a";
    pen.fillRect(fromX, fromY, Math.round(left + (x + stride) * scale) - fromX - gap, Math.round(top + (y + stride) * scale) - fromY - gap);
    if (scale < 14 || "#.".includes(symbol)) return;
    pen.fillStyle = "#ffffff77";
    pen.fillText(symbol, fromX + scale / 2, fromY + scale / 2 + 4);
  };
  pen.fillStyle = "#212835";
  pen.fillRect(Math.round(left) - 1, Math.round(top) - 1, width * scale + 1, rows.length * scale + 1);
  for (let y = Math.max(Math.floor(-top / scale), 0); y < rows.length && top + y * scale < canvas.clientHeight; y += stride) {
    for (let x = Math.max(Math.floor(-left / scale), 0); x < rows[y].length && left + x * scale < canvas.clientWidth; x += stride) fill(x, y, rows[y][x]);
  }
  for (const {tiles, symbol} of wet) for (const [x, y] of tiles) if (rows[y]?.[x]) fill(x, y, symbol);
}

/** @param {CanvasRenderingContext2D} pen @param {string} colour @param {number[]} dashes @param {number[][]} places */
function line(pen, colour, dashes, places) {
  Object.assign(pen, {strokeStyle: colour, lineWidth: 1.5});
  pen.setLineDash(dashes);
  pen.beginPath();
  places.forEach(at => pen.lineTo(...toScreen(at)));
  pen.stroke();
  pen.setLineDash([]);
}

/** @param {number[]} from @param {number[]} to */
const rectangle = ([x0, y0], [x1, y1]) => [[x0, y0], [x1, y0], [x1, y1], [x0, y1], [x0, y0]];

/** @param {CanvasRenderingContext2D} pen @param {Mark} mark */
function drawMark(pen, {shape, at, owner}) {
  const [x, y] = toScreen(at), {team, archetype, facing} = fieldsOf(store.at(owner)), isAgent = shape === "actor" && archetype;
  const radius = shape === "actor" ? Math.min(Math.max(camera.scale * 0.38, 4), 14) : shape === "link" ? 5 : 3.5, angle = Number(facing ?? 0) * Math.PI / 180;
  pen.fillStyle = shape === "actor" && team ? inspector.teamColour(summary(team)) : isAgent ? "#5eb1ff" : tones[shape];
  pen.beginPath();
  if (isAgent) {
    pen.arc(x, y, radius, angle + 0.8, angle - 0.8);
    pen.lineTo(x + Math.cos(angle) * radius * 1.5, y + Math.sin(angle) * radius * 1.5);
  } else if (shape === "actor" || shape === "corner") pen.rect(x - radius * 0.8, y - radius * 0.8, radius * 1.6, radius * 1.6);
  else pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
  if (!same(store.selection, owner)) return;
  Object.assign(pen, {strokeStyle: "#ffffff", lineWidth: 2});
  pen.beginPath();
  pen.arc(x, y, radius + 4, 0, 2 * Math.PI);
  pen.stroke();
}

/** @param {CanvasRenderingContext2D} pen @param {Mark[]} nodes are those of the config's nav graphs. */
function drawNavLinks(pen, nodes) {
  const byName = new Map(nodes.map(node => [`${node.path[1]} ${node.label}`, node]));
  for (const {path, part, at} of nodes) {
    for (const name of itemsOf(store.at([...part, "links"]))) {
      const other = byName.get(`${path[1]} ${name}`);
      if (other) line(pen, `${tones.place}33`, [], [at, other.at]);
    }
  }
}

/** Names the marks, but for those whose names would run into others. @param {CanvasRenderingContext2D} pen @param {Mark[]} marks */
function drawLabels(pen, marks) {
  /** @type {{x: number, y: number, half: number}[]} */
  const placed = [];
  Object.assign(pen, {strokeStyle: "#0c0f14cc", lineWidth: 3, lineJoin: "round"});
  for (const {label, at, shape} of marks.toReversed()) {
    const [x, top] = toScreen(at), y = top + (shape === "actor" ? Math.min(camera.scale * 0.38, 14) + 15 : -8), half = pen.measureText(label).width / 2 + 2;
    if (!label || placed.some(other => Math.abs(other.y - y) < 13 && Math.abs(other.x - x) < half + other.half)) continue;
    placed.push({x, y, half});
    pen.fillStyle = tones[shape];
    pen.strokeText(label, x, y);
    pen.fillText(label, x, y);
  }
}

/** @param {Picture} picture */
export function draw(picture) {
  const {clientWidth: width, clientHeight: height} = canvas, {rows, floor, marks, cursor, lead} = picture, pen = canvas.getContext("2d");
  if (!pen || !width || !height) return;
  Object.assign(canvas, {width: Math.round(width * devicePixelRatio), height: Math.round(height * devicePixelRatio)});
  const across = rows[0]?.length || 1, down = rows.length || 1;
  if (camera.fitted) Object.assign(camera, {x: across / 2, y: down / 2, scale: Math.max(Math.min((width - 20) / across, (height - 12) / down, 40), 0.05)});
  pen.scale(devicePixelRatio, devicePixelRatio);
  Object.assign(pen, {font: `11px ${getComputedStyle(canvas).fontFamily}`, textAlign: "center"});
  drawTiles(pen, picture);
  for (const group of Map.groupBy(marks, mark => mark.group).values()) {
    const [{shape}] = group, places = group.map(mark => mark.at), here = places.filter(at => floorOf(at) === floor);
    if (shape === "waypoint") line(pen, `${tones.waypoint}${group.some(mark => within(mark.path, store.selection)) ? "" : "99"}`, [5, 4], here);
    if (shape === "link" && here.length) line(pen, tones.link, here.length < places.length ? [2, 4] : [], places);
    if (shape === "corner" && here.length) line(pen, `${tones.corner}99`, [3, 3], rectangle(places[0], places[1]));
  }
  drawNavLinks(pen, marks.filter(mark => mark.path[0] === "nav_graph" && floorOf(mark.at) === floor));
  if (lead && cursor) line(pen, "#ffffff88", [3, 3], [lead, cursor]);
  const shown = marks.filter(mark => floorOf(mark.at) === floor);
  shown.forEach(mark => drawMark(pen, mark));
  drawLabels(pen, shown);
  if (cursor) line(pen, "#ffffffbb", [], rectangle(cursor.map(Math.floor), cursor.map(n => Math.floor(n) + 1)));
}
