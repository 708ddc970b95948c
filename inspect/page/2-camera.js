// The camera: x and y are the place at the centre of the map, and scale is CSS pixels to a tile.
const camera = {x: 0, y: 0, scale: 1, fitted: true, following: false};
const canvas = $("map");

const toScreen = p => [(p.x - camera.x) * camera.scale + canvas.clientWidth / 2, (p.y - camera.y) * camera.scale + canvas.clientHeight / 2];
const toWorld = (x, y) => ({x: camera.x + (x - canvas.clientWidth / 2) / camera.scale, y: camera.y + (y - canvas.clientHeight / 2) / camera.scale});
const fitScale = () => Math.max(0.01, Math.min((canvas.clientWidth - 32) / view.width, (canvas.clientHeight - 32) / view.height, 64));

function aim() {
  if (camera.fitted) Object.assign(camera, {x: view.width / 2, y: view.height / 2, scale: fitScale()});
  if (camera.following && view.agent) Object.assign(camera, view.agent.at);
}

function steer(change) {
  Object.assign(camera, change);
  $("follow").setAttribute("aria-pressed", camera.following);
  redraw();
}

// pick is the actor at a point of the screen, or 0. Where there are several, agents come before objects and
// the nearer first, and each click takes the one after the selected.
function pick(screenX, screenY) {
  const at = toWorld(screenX, screenY), {ids, xs, ys, radii, doing} = view.bodies, reach = Math.max(16 / camera.scale, 0.5);
  const under = view.buildings.filter(({box: [left, top, right, bottom]}) => at.x >= left && at.x < right && at.y >= top && at.y < bottom);
  const there = [];
  for (let i = 0; i < ids.length; i++) {
    const away = Math.hypot(xs[i] - at.x, ys[i] - at.y);
    if (away < Math.max(reach, radii[i] / 32)) there.push({id: ids[i], pixels: away * camera.scale + (doing[i] ? 0 : bodyRadius())});
  }
  there.sort((a, b) => a.pixels - b.pixels || a.id - b.id);
  const order = [...new Set([...there.map(body => body.id), ...under.map(building => ids[building.body])])];
  const again = Math.hypot(screenX - lastClick.x, screenY - lastClick.y) < 5 || order[0] === selected;
  lastClick = {x: screenX, y: screenY};
  return order[again ? (order.indexOf(selected) + 1) % order.length : 0] ?? 0;
}
let lastClick = {x: NaN, y: NaN};

// reveal brings an agent into view, and close enough to be seen.
function reveal(agent) {
  if (!view.bodies.ids.includes(agent.actor)) return;
  aim();
  const [x, y] = toScreen(agent.at), margin = 24;
  if (camera.scale < 6) steer({following: true, fitted: false, scale: 16});
  else if (!camera.fitted && (x < margin || y < margin || x > canvas.clientWidth - margin || y > canvas.clientHeight - margin)) steer(agent.at);
}

let drag = null;
canvas.onpointerdown = e => {
  canvas.setPointerCapture(e.pointerId);
  drag = {x: e.offsetX, y: e.offsetY, from: {...camera}, moved: false};
};
canvas.onpointermove = e => {
  if (!drag) return;
  const dx = e.offsetX - drag.x, dy = e.offsetY - drag.y;
  drag.moved ||= Math.hypot(dx, dy) > 4;
  if (drag.moved) steer({x: drag.from.x - dx / camera.scale, y: drag.from.y - dy / camera.scale, fitted: false, following: false});
};
canvas.onpointerup = e => {
  if (drag && !drag.moved && view) select(pick(e.offsetX, e.offsetY));
  drag = null;
};
canvas.onpointercancel = () => drag = null;
canvas.addEventListener("wheel", e => {
  e.preventDefault();
  if (!view) return;
  const at = toWorld(e.offsetX, e.offsetY), turn = e.deltaY * (e.deltaMode ? 30 : 1);
  const scale = Math.min(Math.max(camera.scale * Math.exp(-turn / 400), fitScale() / 2), 160), k = camera.scale / scale;
  steer({x: at.x + (camera.x - at.x) * k, y: at.y + (camera.y - at.y) * k, scale, fitted: false});
}, {passive: false});

$("fit").onclick = () => steer({fitted: true, following: false});
$("follow").onclick = () => steer({following: !camera.following, fitted: false, scale: Math.max(camera.scale, 16)});
new ResizeObserver(() => redraw()).observe(canvas);
