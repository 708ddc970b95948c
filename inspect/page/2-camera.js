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

// pick is the actor nearest to a point of the screen, or else the body or building under it, or 0.
function pick(screenX, screenY) {
  const at = toWorld(screenX, screenY), {ids, xs, ys, radii} = view.bodies;
  const under = view.buildings.find(({box: [left, top, right, bottom]}) => at.x >= left && at.x < right && at.y >= top && at.y < bottom);
  let best = 0, around = under ? ids[under.body] : 0, least = Math.max(16 / camera.scale, 0.5) ** 2;
  for (let i = 0; i < ids.length; i++) {
    const d = (xs[i] - at.x) ** 2 + (ys[i] - at.y) ** 2;
    if (d < least) [best, least] = [ids[i], d];
    if (d < (radii[i] / 32) ** 2) around = ids[i];
  }
  return best || around;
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
