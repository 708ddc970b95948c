// The map. A few actors are drawn as shapes; a crowd is written straight into pixels.
const pen = canvas.getContext("2d", {alpha: false});
const terrain = document.createElement("canvas"), dots = document.createElement("canvas");
const maxShapes = 1500, maxNames = 60;
let dotPixels = null, drawPending = false;

// pixel turns #rrggbb into a word of an ImageData.
const pixel = colour => new Uint32Array(Uint8Array.from([1, 3, 5, 0], n => n ? parseInt(colour.substr(n, 2), 16) : 255).buffer)[0];

function setTerrain(bytes, terrains) {
  const [width, height] = new Uint32Array(bytes, 0, 2), costs = new Uint8Array(bytes, 8);
  const image = new ImageData(width, height), pixels = new Uint32Array(image.data.buffer);
  const shades = Uint32Array.from({length: 256}, (_, cost) => pixel(["#323c4f", "#161b24"][cost] ?? (cost < 4 ? "#1f2620" : "#2c2b20")));
  for (const {code, colour} of terrains) shades[code] = pixel(colour);
  for (let i = 0; i < pixels.length; i++) pixels[i] = shades[costs[i]];
  Object.assign(terrain, {width, height}).getContext("2d").putImageData(image, 0, 0);
}

function redraw() {
  if (drawPending) return;
  drawPending = true;
  requestAnimationFrame(() => {
    drawPending = false;
    if (view && canvas.clientWidth && canvas.clientHeight) draw();
  });
}

function draw() {
  const ratio = devicePixelRatio, w = canvas.clientWidth, ht = canvas.clientHeight;
  if (canvas.width !== Math.round(w * ratio) || canvas.height !== Math.round(ht * ratio)) {
    Object.assign(canvas, {width: Math.round(w * ratio), height: Math.round(ht * ratio)});
  }
  aim();
  pen.setTransform(ratio, 0, 0, ratio, 0, 0);
  pen.fillStyle = "#0c0f14";
  pen.fillRect(0, 0, w, ht);
  const [left, top] = toScreen({x: 0, y: 0}), {scale} = camera, {xs, ys} = view.bodies;
  pen.imageSmoothingEnabled = scale < 1;
  pen.drawImage(terrain, left, top, view.width * scale, view.height * scale);
  const [codes, colours] = colouring();
  drawBuildings(codes, colours);
  const agent = agentInView(view), drawn = drawFixtures(pen, view, body => colours[codes[body]]);
  if (agent) drawSenses(agent);

  const shown = [], from = toWorld(-20, -20), to = toWorld(w + 20, ht + 20);
  for (let i = 0; i < xs.length && shown.length <= maxShapes; i++) {
    if (xs[i] > from.x && xs[i] < to.x && ys[i] > from.y && ys[i] < to.y) shown.push(i);
  }
  const placed = [];
  if (shown.length > maxShapes) drawDots(codes, colours, left, top, w, ht);
  else drawShapes(shown.filter(i => !drawn.has(i)), codes, colours, left, top);
  if (agent) drawSelection(agent, placed);
  if (shown.length <= maxNames) drawNames(shown, placed);
  dispatchEvent(new Event("mapdrawn"));
}

// colouring gives each body's code, and each code's colour.
function colouring() {
  if (byTeam) return [view.bodies.teams, view.teams.map(t => t.name ? teamColour(t.name) : objectColour)];
  return [view.bodies.doing, view.behaviors.map((b, code) => [objectColour, idleColour][code] ?? behaviorColour(b.name))];
}

function drawBuildings(codes, colours) {
  pen.lineWidth = 1.5;
  for (const {body, box: [left, top, right, bottom]} of view.buildings.filter(b => !b.door)) {
    const box = [...toScreen({x: left, y: top}), (right - left) * camera.scale, (bottom - top) * camera.scale];
    pen.strokeStyle = colours[codes[body]];
    pen.fillStyle = `${colours[codes[body]]}44`;
    pen.fillRect(...box);
    pen.strokeRect(...box);
  }
}

function drawDots(codes, colours, left, top, w, ht) {
  if (dotPixels?.width !== w || dotPixels.height !== ht) {
    dotPixels = new ImageData(w, ht);
    Object.assign(dots, {width: w, height: ht});
  }
  const pixels = new Uint32Array(dotPixels.data.buffer).fill(0), words = Uint32Array.from(colours, pixel);
  const {scale} = camera, {xs, ys, radii} = view.bodies, plain = Math.min(Math.ceil(scale * 0.7), 12);
  for (let i = 0; i < xs.length; i++) {
    const size = radii[i] ? Math.ceil(radii[i] / 16 * scale) : plain;
    const x = Math.round(left + xs[i] * scale - size / 2), y = Math.round(top + ys[i] * scale - size / 2);
    if (x < 0 || y < 0 || x + size > w || y + size > ht) continue;
    for (let row = 0, at = y * w + x; row < size; row++, at += w) {
      for (let column = 0; column < size; column++) pixels[at + column] = words[codes[i]];
    }
  }
  dots.getContext("2d").putImageData(dotPixels, 0, 0);
  pen.drawImage(dots, 0, 0);
}

// bodyRadius is in pixels. An actor with no radius, like a mere place, is drawn a little smaller than a tile.
function bodyRadius(body) {
  const radius = view.bodies.radii[body] / 32;
  return radius ? Math.max(radius * camera.scale, 2.5) : Math.min(Math.max(camera.scale * 0.36, 2.5), 14);
}

function drawShapes(shown, codes, colours, left, top) {
  const {xs, ys, doing, facings, radii} = view.bodies;
  for (const i of shown) {
    // The point of a large body is no longer than any other's.
    const r = bodyRadius(i), point = 0.55 * Math.min(r, bodyRadius()), flare = Math.acos(r / (r + point));
    const x = left + xs[i] * camera.scale, y = top + ys[i] * camera.scale, facing = facings[i] / 128 * Math.PI;
    pen.fillStyle = colours[codes[i]];
    pen.beginPath();
    if (doing[i] === 0 && !radii[i]) {
      pen.rect(x - r * 0.65, y - r * 0.65, r * 1.3, r * 1.3);
    } else if (view.faces) {
      pen.arc(x, y, r, facing + flare, facing - flare);
      pen.lineTo(x + Math.cos(facing) * (r + point), y + Math.sin(facing) * (r + point));
    } else {
      pen.arc(x, y, r, 0, 2 * Math.PI);
    }
    pen.fill();
  }
}

function drawNames(shown, placed) {
  const {ids, xs, ys, doing} = view.bodies, names = new Map(view.named.map(n => [n.actor, n.name]));
  // Where names collide, an agent's comes before an object's.
  for (const i of shown.toSorted((a, b) => !doing[a] - !doing[b])) {
    const [x, y] = toScreen({x: xs[i], y: ys[i]});
    if (names.has(ids[i]) && ids[i] !== selected) label(names.get(ids[i]), x, y + bodyRadius(i) + 15, "#9aa6b8", placed);
  }
}

// label writes a text, unless it would run into one that has been placed.
function label(text, x, y, colour, placed) {
  Object.assign(pen, {font: "11px -apple-system, Segoe UI, Liberation Sans, sans-serif", textAlign: "center", lineJoin: "round", lineWidth: 3, strokeStyle: "#0c0f14cc", fillStyle: colour});
  const half = pen.measureText(text).width / 2 + 2;
  if (placed.some(other => Math.abs(other.y - y) < 13 && Math.abs(other.x - x) < half + other.half)) return;
  placed.push({x, y, half});
  pen.strokeText(text, x, y);
  pen.fillText(text, x, y);
}
