// Links, doors, shots and crossings on the map.
import {inspector} from "#inspector.js";

export const linkColour = "#c792ff", shutColour = "#ff8a80", teamlessColour = "#c4ccd8";
const backColour = "#0c0f14";

/** @param {CanvasRenderingContext2D} pen @param {number[][]} points are on the screen. */
function polyline(pen, ...points) {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  pen.stroke();
}

/** A dashed line to the far end, with an arrow's head if it is one-way. @param {CanvasRenderingContext2D} pen @param {PageLinkEnd} end @param {number} half */
function drawSpan(pen, {at, to, oneWay}, half) {
  const [x0, y0] = inspector.toScreen(at), [x1, y1] = inspector.toScreen(to), angle = Math.atan2(y1 - y0, x1 - x0);
  pen.setLineDash([4, 3]);
  polyline(pen, [x0, y0], [x1, y1]);
  pen.setLineDash([]);
  /** @param {number} turn */
  const barb = turn => [x1 - 1.4 * half * Math.cos(angle + turn), y1 - 1.4 * half * Math.sin(angle + turn)];
  if (oneWay) polyline(pen, barb(0.6), [x1, y1], barb(-0.6));
}

/** A box where one can go on, and a ring where one only comes off. @param {CanvasRenderingContext2D} pen @param {PageLinkEnd} end @param {number} floor */
function drawLinkEnd(pen, end, floor) {
  const [x, y] = inspector.toScreen(end.at), half = Math.min(Math.max(inspector.camera.scale * 0.42, 2.5), 16), exit = end.oneWay && !end.first;
  Object.assign(pen, {strokeStyle: end.shut ? shutColour : linkColour, fillStyle: end.shut ? shutColour : linkColour, lineWidth: 1.5});
  if (end.toFloor === floor && end.first) drawSpan(pen, end, half);
  pen.beginPath();
  if (exit) pen.arc(x, y, half, 0, 2 * Math.PI);
  else pen.rect(x - half, y - half, 2 * half, 2 * half);
  pen.stroke();
  if (end.shut) for (const side of [half, -half]) polyline(pen, [x - half, y - side], [x + half, y + side]);
  if (inspector.camera.scale < 10 || end.toFloor === floor && !end.first) return;
  const way = exit ? "from" : end.toFloor > floor ? "▲" : "▼", text = end.toFloor === floor ? end.kind : `${end.kind} ${way} ${end.toFloor}`;
  Object.assign(pen, {font: "11px sans-serif", textAlign: "center", lineJoin: "round", lineWidth: 3, strokeStyle: `${backColour}cc`});
  pen.strokeText(text, x, y - half - 4);
  pen.fillText(text, x, y - half - 4);
}

/** Solid while it is shut, half so while it opens, and a frame once it is open. @param {CanvasRenderingContext2D} pen @param {PageBuilding} door @param {string} colour */
function drawDoor(pen, {box: [left, top, right, bottom], door, locked}, colour) {
  const {scale} = inspector.camera, [x, y] = inspector.toScreen({x: left, y: top}), width = (right - left) * scale, height = (bottom - top) * scale;
  Object.assign(pen, {strokeStyle: colour, fillStyle: colour + (door === "shut" ? "" : door === "opening" ? "88" : "00"), lineWidth: 1.5});
  pen.fillRect(x, y, width, height);
  pen.setLineDash(door === "open" ? [3, 3] : []);
  pen.strokeRect(x, y, width, height);
  pen.setLineDash([]);
  if (!locked || door === "open") return;
  const middleX = x + width / 2, middleY = y + height / 2, size = scale * 0.17;
  pen.fillStyle = backColour;
  pen.beginPath();
  pen.arc(middleX, middleY - 0.7 * size, size, 0, 2 * Math.PI);
  pen.rect(middleX - size / 2, middleY - size, size, 2.8 * size);
  pen.fill();
}

/**
 * Draws what lies under the agents, and gives the bodies that need no other shape.
 * @param {CanvasRenderingContext2D} pen
 * @param {PageFrame} frame
 * @param {(body: number) => string} colourOf
 */
export function drawFixtures(pen, {links, floor, buildings, shots, crossings, teams, bodies}, colourOf) {
  const {scale} = inspector.camera, doors = buildings.filter(building => building.door);
  /** @param {number} body */
  const spotOf = body => inspector.toScreen({x: bodies.xs[body], y: bodies.ys[body]});
  pen.save();
  for (const door of doors) {
    const team = teams[bodies.teams[door.body]].name;
    drawDoor(pen, door, team ? inspector.teamColour(team) : teamlessColour);
  }
  for (const end of links) drawLinkEnd(pen, end, floor);
  Object.assign(pen, {lineWidth: 2, lineCap: "round"});
  for (const body of shots) {
    const [x, y] = spotOf(body), angle = bodies.facings[body] / 128 * Math.PI, length = Math.min(Math.max(scale * 0.7, 4), 20);
    pen.strokeStyle = colourOf(body);
    polyline(pen, [x, y], [x - length * Math.cos(angle), y - length * Math.sin(angle)]);
  }
  Object.assign(pen, {strokeStyle: "#ffffff", lineWidth: 2.5});
  for (const {body, share} of crossings) {
    pen.beginPath();
    pen.arc(...spotOf(body), Math.max(Math.max(bodies.radii[body] / 32, 0.36) * scale, 2.5) + 7, -Math.PI / 2, (2 * share - 0.5) * Math.PI);
    pen.stroke();
  }
  pen.restore();
  return new Set([...doors.map(door => door.body), ...shots]);
}
