// The scene as it starts: its toolbar, and the pointer and keys on its board.
/** @import {Child} from "#dom.js" */
import {h, patch} from "#dom.js";
import {member} from "#editor/form/completion.js";
import {itemsOf, pointer, same} from "#editor/paths.js";
import {askName} from "#editor/picker.js";
import {camera, canvas, draw, floorOf, placeOf, toScreen, zoom} from "#editor/scene/board.js";
import {survey} from "#editor/scene/marks.js";
import {addFloor, brushes, floorCount, resize, rowsOf, whyLocked} from "#editor/scene/tiles.js";
import {archetypeInHand, cancel, hand, isBusy, linkInHand, markAt, moveTo, newLinkKind, newRoute, press, release, routeInHand} from "#editor/scene/tools.js";
import {store} from "#editor/store.js";
import {addRecord, namesIn, remove} from "#editor/tables.js";
import {element, menu, unusedName} from "#editor/ui.js";
import {floors} from "#map/floors.js";

const pane = element("div", "scenePane"), bar = element("div", "sceneBar", "paneBar"), foot = element("div", "sceneFoot", "paneFoot"), frame = element("div", "boardFrame");
frame.append(canvas);
pane.append(bar, frame, foot);
// An agent on the stairs must not take the floor from under the brush.
floors.isHeld = () => pane.checkVisibility();

const tools = [
  {id: "move", title: "Move", key: "m", hint: "Drag an actor or a place; Alt frees it from the grid. Delete removes it."},
  {id: "actor", title: "Actor", key: "a", hint: "Click to place an actor."},
  {id: "route", title: "Route", key: "r", hint: "Click to add a waypoint."},
  {id: "link", title: "Link", key: "l", hint: "Click one end and then the other, on any floor."},
  {id: "paint", title: "Paint", key: "p", hint: "Drag to paint, with Shift for a rectangle. The right button opens tiles again."},
];
/** The value of a menu's last entry, which makes something new. No name has a line end. */
const fresh = "\n";

let cursor = [0.5, 0.5], hovering = false, byKeyboard = false, drawn = {key: "", rows: [""]};
/** Where a drag began, and whether it pans the board. @type {{x: number, y: number, place: number[], pans: boolean, moved: boolean} | null} */
let pull = null;

/** @param {string} tool */
function take(tool) {
  cancel();
  hand.tool = tool;
  store.changed();
}

/** @param {string[]} names @returns {[string, string][]} */
const plain = names => names.map(name => [name, name]);

async function newTerrain() {
  const symbol = [..."~msfgwtbcdhijklnopqruvxyz"].find(sign => !brushes().some(brush => brush.symbol === sign)) ?? "";
  if (await addRecord(["terrain"], {fields: {symbol}, suggest: unusedName("Water", namesIn(["terrain"]))})) hand.symbol = symbol;
}

/** @returns {Child} */
function setting() {
  const props = {id: "setting", "aria-label": `What the ${hand.tool} tool uses`, "data-key": hand.tool};
  switch (hand.tool) {
    case "actor":
      return menu([...plain(namesIn(["ai_archetype"])), ["", "An object, with no brain"]], archetypeInHand(), name => hand.archetype = name, props);
    case "route":
      return menu([...survey().routes.length ? survey().routes.map(({path, label}) => /** @type {[string, string]} */ ([pointer(path), label])) : plain(["No routes"]),
        [fresh, "New route for the selected actor…"]], pointer(routeInHand()?.path ?? []) || "No routes", route => route === fresh ? newRoute() : hand.route = route, props);
    case "link":
      return menu([...plain(linkInHand() ? namesIn(["link"]) : ["No kinds of link"]), [fresh, "New kind of link…"]], linkInHand() || "No kinds of link",
        name => name === fresh ? newLinkKind() : hand.link = name, props);
    case "paint": {
      /** @type {[string, string][]} */
      const options = brushes().map(({symbol, name}) => [symbol, `${symbol}  ${name}`]);
      return menu([...options, [fresh, "New terrain…"]], hand.symbol, symbol => symbol === fresh ? newTerrain() : hand.symbol = symbol, props);
    }
  }
  return null;
}

/** @param {string} size */
async function askSize(size) {
  const answer = await askName("Width and height, in tiles", size), [width, height] = /^(\d+)\D+(\d+)$/.exec(answer ?? "")?.slice(1).map(Number) ?? [0, 0];
  if (!answer || answer === size) return;
  if (Math.min(width, height) < 1 || Math.max(width, height) > 4096) return store.tell(`“${answer}” is not a size. Give two numbers from 1 to 4096, such as 32 x 18.`);
  resize(hand.floor, width, height);
}

/** @param {string} floor */
async function chooseFloor(floor) {
  if (floor !== fresh) hand.floor = Number(floor);
  else if (await addFloor()) hand.floor = floorCount() - 1;
}

function toolHint() {
  const hint = tools.find(({id}) => id === hand.tool)?.hint, route = routeInHand()?.path;
  if (hand.tool !== "route") return hint;
  if (!route) return "Select an actor with Move, and then click here to start a route for it.";
  return route.at(-3) === "vars" ? `${hint} A Patrol task walks it if its points are vars${member(String(route.at(-2)))}.` : hint;
}

/** @param {string[]} rows */
function showBars(rows) {
  const size = `${rows[0]?.length ?? 0} × ${rows.length}`, tile = cursor.map(Math.floor), brush = brushes().find(({symbol}) => symbol === rows[tile[1]]?.[tile[0]]);
  /** @type {[string, string][]} */
  const choices = Array.from({length: floorCount()}, (_, n) => [String(n), `Floor ${n}`]);
  const fit = () => {
    camera.fitted = true;
    store.changed();
  };
  patch(bar, [
    h("div.joined", {}, tools.map(({id, title, key}) => h("button", {id: `${id}Tool`, title: `${title} (${key.toUpperCase()})`, "aria-pressed": String(hand.tool === id), onclick: () => take(id)}, title))),
    h("span.name", {}, setting()),
    menu([...choices, [fresh, "New floor"]], String(hand.floor), chooseFloor, {id: "floor", "aria-label": "Floor"}),
    h("button", {id: "size", title: "Resize the map", disabled: whyLocked(hand.floor) ? "" : undefined, onclick: () => askSize(size)}, size),
    h("button", {title: "Show the whole map (0)", onclick: fit}, "Fit")]);
  const hint = byKeyboard ? "Arrows move the cursor. Enter uses the tool, and ends a move or a stroke. N goes to the next mark." : toolHint();
  patch(foot, [h("span.name", {title: hint}, hint), (hovering || byKeyboard) && brush && h("span", {}, `${tile.join(", ")} · ${brush.name}`)]);
}

canvas.oncontextmenu = event => event.preventDefault();
// A press may open a dialog, which must keep the focus.
canvas.onmousedown = event => event.preventDefault();
canvas.onpointerdown = event => {
  canvas.focus();
  canvas.setPointerCapture(event.pointerId);
  [cursor, byKeyboard] = [placeOf(event), false];
  const uses = event.button === 0 || event.button === 2 && hand.tool === "paint";
  pull = {x: event.offsetX, y: event.offsetY, place: cursor, pans: !uses || !isBusy() && !press(cursor, event, event.button === 2), moved: false};
  store.changed();
};
canvas.onpointermove = event => {
  [cursor, hovering, byKeyboard] = [placeOf(event), true, false];
  if (pull) pull.moved ||= Math.hypot(event.offsetX - pull.x, event.offsetY - pull.y) > 3;
  if (pull?.moved && pull.pans) Object.assign(camera, {x: camera.x + pull.place[0] - cursor[0], y: camera.y + pull.place[1] - cursor[1], fitted: false});
  else if (pull?.moved) moveTo(cursor, event);
  canvas.style.cursor = hand.tool !== "move" ? "crosshair" : markAt(cursor) ? "move" : "grab";
  scenePane.show();
};
canvas.onlostpointercapture = () => {
  pull = null;
  release();
};
canvas.onpointerleave = () => {
  hovering = false;
  scenePane.show();
};
// A question takes the focus and gives it back, which is no sign that the user has turned to the keyboard or from it.
const isAsking = () => document.querySelector("dialog") !== null;
canvas.onfocus = () => byKeyboard ||= !pull && !isAsking();
canvas.onblur = () => { byKeyboard &&= isAsking(); };
canvas.addEventListener("wheel", event => {
  event.preventDefault();
  zoom(Math.exp(-event.deltaY * (event.deltaMode ? 30 : 1) / 400), placeOf(event));
  scenePane.show();
}, {passive: false});

/** Puts the keyboard's cursor on a place, and keeps it in view. @param {number[]} at @param {KeyboardEvent} event */
function steer(at, event) {
  const rows = rowsOf(hand.floor);
  cursor = [rows[0]?.length ?? 1, rows.length].map((side, n) => Math.min(Math.max(at[n], 0), side - 0.5));
  moveTo(cursor, event);
  const [x, y] = toScreen(cursor);
  if (x < 0 || y < 0 || x > canvas.clientWidth || y > canvas.clientHeight) Object.assign(camera, {x: cursor[0], y: cursor[1]});
}

/** @param {KeyboardEvent} event */
function nextMark(event) {
  const marks = survey().marks.toReversed(), current = marks.findIndex(mark => same(mark.owner, store.selection) && same(mark.at.slice(0, 2), cursor));
  const next = marks.at((Math.max(current, event.shiftKey ? 0 : -1) + (event.shiftKey ? -1 : 1)) % marks.length);
  if (!next || isBusy()) return;
  hand.floor = floorOf(next.at);
  steer(next.at, event);
  store.select(next.owner);
}

async function removeSelected() {
  const mark = survey().marks.find(other => same(other.owner, store.selection));
  if (!mark || store.waiting) return;
  await remove(mark.part);
  store.select(mark.part.slice(0, -1));
}

canvas.onkeydown = event => {
  const key = event.key.toLowerCase(), tool = tools.find(other => other.key === key);
  const step = {arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1]}[key], floor = {pageup: 1, pagedown: -1}[key];
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (step) steer(cursor.map((at, n) => Math.floor(at) + 0.5 + step[n]), event);
  else if (floor) hand.floor = Math.max(Math.min(hand.floor + floor, floorCount() - 1), 0);
  else if (tool) take(tool.id);
  else if ((key === "enter" || key === " ") && isBusy()) release();
  else if (key === "enter" || key === " ") press(cursor, event);
  else if (key === "escape") cancel();
  else if (key === "n") nextMark(event);
  else if (key === "delete" || key === "backspace") removeSelected();
  else if (key === "+" || key === "=" || key === "-") zoom(key === "-" ? 0.8 : 1.25, cursor);
  else if (key === "0") camera.fitted = true;
  else return;
  if (floor && hand.carried) moveTo(cursor, event);
  byKeyboard ||= !!step || key === "n";
  event.preventDefault();
  store.changed();
};

/** Where the next waypoint or the second end of a link would be joined to. */
function lead() {
  const last = hand.tool === "route" ? itemsOf(store.at(routeInHand()?.path ?? [""])).at(-1) : hand.linkFrom;
  return Array.isArray(last) ? last.map(Number) : undefined;
}

export const scenePane = {
  element: pane,
  show() {
    hand.floor = Math.min(hand.floor, floorCount() - 1);
    const rows = rowsOf(hand.floor), {carried, wet, floor} = hand, shownCursor = hovering || byKeyboard ? cursor : null;
    showBars(rows);
    // The pane is shown on every frame of the running scene, which seldom changes it.
    const key = JSON.stringify([store.state.serial, store.selection, hand.tool, hand.route, floor, carried?.at, wet.map(({tiles}) => tiles.length), shownCursor, camera,
      canvas.clientWidth, canvas.clientHeight, hand.linkFrom, brushes()]);
    if (key === drawn.key && rows.every((row, y) => row === drawn.rows[y])) return;
    drawn = {key, rows};
    const marks = survey().marks.map(mark => carried && same(mark.path, carried.mark.path) ? {...mark, at: carried.at} : mark);
    draw({rows, floor, marks, wet, cursor: shownCursor, lead: lead()});
  },
};
