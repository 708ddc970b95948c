// What the map shows of the selected agent: its senses, its path and the places that it knows of.

function stroke(colour, width, dashes, trace) {
  Object.assign(pen, {strokeStyle: colour, lineWidth: width});
  pen.setLineDash(dashes);
  pen.beginPath();
  trace();
  pen.stroke();
  pen.setLineDash([]);
}

const ring = (p, radius) => pen.arc(...toScreen(p), radius, 0, 2 * Math.PI);
const polyline = points => points.forEach(p => pen.lineTo(...toScreen(p)));

function drawSenses(agent) {
  pen.save();
  pen.beginPath();
  pen.rect(...toScreen({x: 0, y: 0}), view.width * camera.scale, view.height * camera.scale);
  pen.clip();
  const shapes = new Map(agent.senses?.map(s => [[s.center.x, s.center.y, s.radius, s.angle].join(), s]));
  for (const s of shapes.values()) {
    const [x, y] = toScreen(s.center), radians = Math.PI / 180;
    const radius = Math.min(Math.max(s.radius, 0), view.width + view.height) * camera.scale;
    stroke("#5eb1ff55", 1, [], () => {
      if (s.angle < 180) pen.moveTo(x, y);
      pen.arc(x, y, radius, (s.facing - s.angle) * radians, (s.facing + s.angle) * radians);
      pen.closePath();
    });
    pen.fillStyle = s.angle < 180 ? "#5eb1ff14" : "#5eb1ff0c";
    pen.fill();
  }
  pen.restore();
}

function drawSelection(agent, placed) {
  const r = bodyRadius(), own = bodyRadius(view.bodies.ids.indexOf(agent.actor)), goals = new Map(), [ownX, ownY] = toScreen(agent.at);
  label(agent.name, ownX, ownY + own + 17, "#ffffff", placed);
  for (const goal of (agent.facts ?? []).filter(f => f.kind === "goal")) {
    const place = `${goal.at.x} ${goal.at.y}`;
    goals.set(place, {at: goal.at, names: [...goals.get(place)?.names ?? [], goal.name]});
  }
  for (const {at, names} of goals.values()) {
    stroke("#ffc86177", 1, [2, 4], () => polyline([agent.at, at]));
    stroke("#ffc861", 1.25, [], () => ring(at, r + 4));
    const [x, y] = toScreen(at);
    if (camera.scale >= 6) label(names.join(", "), x, y - r - 8, "#ffc861", placed);
  }
  if (agent.path) {
    stroke("#5fd39a", 2, [6, 4], () => polyline([agent.at, ...agent.path]));
    stroke("#5fd39a", 2, [], () => ring(agent.path.at(-1), 4));
  }
  stroke("#ffffff", 2, [], () => ring(agent.at, own + 4));
}
