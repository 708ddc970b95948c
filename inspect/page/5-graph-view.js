// The picture of a behavior: its nodes, folding, breaks, pan and zoom.
// pinned is the behavior chosen by hand, or "" for the one that is acting. size is 0, 1 or 2.
let pinned = "", drawing = null;
const picture = {size: 1, activeOnly: false, x: 0, y: 0, scale: 1, steered: false, behavior: ""};
// folds says, by behavior and node, whether a branch has been folded or opened by hand.
const folds = new Map(), manyNodes = 80;

function showGraph() {
  const pool = view.agent?.candidates, graph = graphOf(pinned || view.acting) ?? graphOf(picture.behavior);
  Object.assign($("picture"), {hidden: !pool, className: `size${picture.size}`});
  if (!pool) return;
  patch($("drawn"), [h("option", {value: ""}, `Acting: ${view.acting || "nothing"}`), pool.map(c => h("option", {value: c.behavior}, c.behavior))]);
  $("drawn").value = pinned;
  $("activeOnly").setAttribute("aria-pressed", picture.activeOnly);
  $("sheet").hidden = !pool.some(c => c.behavior === graph?.behavior);
  if ($("sheet").hidden || picture.size === 0) return;

  const standings = standingsOf(graph), {nodes} = graph, below = nodes.map(() => 0), shown = [];
  const active = standings.map(s => s.status === "running" || !!s.fresh);
  for (let n = nodes.length - 1; n > 0; n--) {
    below[nodes[n].parent] += below[n] + 1;
    active[nodes[n].parent] ||= active[n];
  }
  const sparse = picture.activeOnly || nodes.length > manyNodes;
  const folded = nodes.map((_, n) => below[n] > 0 && (folds.get(`${n} ${graph.behavior}`) ?? (nodes[n].role === "primitive" || sparse && n > 0 && !active[n])));
  nodes.forEach(({parent}, n) => shown[n] = parent < 0 || shown[parent] && !folded[parent]);
  if (drawing?.graph !== graph || drawing.key !== shown.join()) drawing = {graph, key: shown.join(), ...layOut(graph, shown)};
  if (picture.behavior !== graph.behavior) Object.assign(picture, {behavior: graph.behavior, steered: false});
  drawing.active = drawing.boxes.filter((box, n) => box && active[n]);

  const lit = e => ["task", "state"].includes(nodes[e.to].role) ? active[e.to] && !e.link : standings[e.to].via === e.from;
  patch($("lines"), drawing.edges.map(e => h(`path${e.link ? ".link" : ""}${lit(e) ? ".lit" : ""}`, {d: pathOf(e, drawing.boxes)})));
  patch($("boxes"), [
    nodes.map((_, n) => shown[n] && nodeBox(graph, n, standings[n], below[n], folded[n])),
    drawing.edges.map(e => e.label && h("div.label", {...frameOf(e), title: e.label}, e.label))]);
  placeSheet();
}

const frameOf = ({x, y, width, height}) => ({"--x": `${x - width / 2}px`, "--y": `${y - height / 2}px`, "--width": `${width}px`, "--height": `${height}px`});

function nodeBox(graph, n, {status, fresh, result, why}, below, folded) {
  const node = graph.nodes[n], {behavior} = graph, breaks = view.nodeBreaks.some(b => b.behavior === behavior && b.node === node.task);
  const fold = () => {
    folds.set(`${n} ${behavior}`, !folded);
    showGraph();
  };
  const classes = ["box", node.role, status, fresh && "fresh", breaks && "breaks"].filter(Boolean).join(".");
  const cause = why && !below && why.replace(`${node.title} ${node.detail}`.trim(), node.title).replace(`${node.title}: `, "");
  return h(`div.${classes}`, {...frameOf(drawing.boxes[n]), "data-key": String(n), "data-title": node.title},
    h("button.face", {title: [`${node.title} ${node.detail}`, why, placeOf(node)].filter(Boolean).join("\n"), "aria-label": `Break on ${node.title} ${node.detail}`,
      onclick: () => node.task >= 0 && send({op: "breakNode", behavior, node: node.task, on: !breaks})},
      h("span.top", {}, h("b", {}, node.title), h("span.result", {}, result)),
      fresh && cause && node.detail ? h("span.cause", {}, cause) : node.detail && h("span.detail", {}, node.detail),
      h("span.place", {}, shortPlace(node))),
    below > 0 && h("button.fold", {onclick: fold, "aria-expanded": String(!folded), "aria-label": "Fold or open"}, folded ? `+${below}` : "−"));
}

// placeSheet shows the whole graph if it can be read, and otherwise its active part, until it is steered by hand.
function placeSheet() {
  const {clientWidth: width, clientHeight: height} = $("graph"), readable = 0.72;
  if (!picture.steered) {
    const scale = Math.max(wholeScale(), readable), boxes = drawing.active.length ? drawing.active : drawing.boxes.slice(0, 1);
    const offset = (room, whole, at, size, was) => {
      const low = Math.min(...boxes.map(b => b[at] - b[size] / 2 - 16)) * scale, high = Math.max(...boxes.map(b => b[at] + b[size] / 2 + 16)) * scale;
      if (whole * scale <= room) return (room - whole * scale) / 2;
      return Math.max(Math.min(Math.max(was, -low), room - high, 0), room - whole * scale);
    };
    Object.assign(picture, {scale, x: offset(width, drawing.width, "x", "width", picture.x), y: offset(height, drawing.height, "y", "height", picture.y)});
  }
  $("sheet").style.transform = `translate(${picture.x}px, ${picture.y}px) scale(${picture.scale})`;
}

const wholeScale = () => Math.min($("graph").clientWidth / drawing.width, $("graph").clientHeight / drawing.height, 1);

function steerPicture(change) {
  Object.assign(picture, change);
  if (view) showGraph();
}

let pull = null;
$("graph").onpointerdown = e => pull = {x: e.clientX, y: e.clientY, from: {...picture}};
$("graph").onpointermove = e => {
  if (!pull || !e.buttons || Math.hypot(e.clientX - pull.x, e.clientY - pull.y) < 5) return;
  $("graph").setPointerCapture(e.pointerId); // so that the end of a drag is no click on a node
  steerPicture({x: pull.from.x + e.clientX - pull.x, y: pull.from.y + e.clientY - pull.y, steered: true});
};
addEventListener("pointerup", () => pull = null);
$("graph").addEventListener("wheel", e => {
  e.preventDefault();
  const box = $("graph").getBoundingClientRect(), x = e.clientX - box.x, y = e.clientY - box.y;
  const scale = Math.min(Math.max(picture.scale * Math.exp(-e.deltaY * (e.deltaMode ? 30 : 1) / 400), 0.05), 2), k = scale / picture.scale;
  steerPicture({scale, x: x + (picture.x - x) * k, y: y + (picture.y - y) * k, steered: true});
}, {passive: false});

$("fitGraph").onclick = () => {
  if (!drawing) return;
  const scale = wholeScale();
  steerPicture({scale, x: ($("graph").clientWidth - drawing.width * scale) / 2, y: ($("graph").clientHeight - drawing.height * scale) / 2, steered: true});
};
$("activeOnly").onclick = () => {
  folds.clear();
  steerPicture({activeOnly: !picture.activeOnly, steered: false});
};
$("lessGraph").onclick = () => steerPicture({size: Math.max(picture.size - 1, 0), steered: false});
$("moreGraph").onclick = () => steerPicture({size: Math.min(picture.size + 1, 2), steered: false});
$("drawn").onchange = e => {
  pinned = e.target.value;
  wake();
};
