// The graphs of behaviors, the standing of their nodes, and their layout, which is dagre's work.
const graphs = new Map();
let graphEdition = "";

const graphOf = behavior => graphs.get(behavior);
const placeOf = node => node.line ? `${node.file}:${node.line}` : "";
const shortPlace = node => placeOf(node).replace(/^.*[\\/]/, "");

// fetchGraphs gets those that a frame shows, unless the page has them.
async function fetchGraphs(frame) {
  const edition = `${frame.run} ${frame.edition}`;
  if (edition !== graphEdition) graphs.clear();
  graphEdition = edition;
  if (frame.agent && !frame.agent.candidates?.some(c => c.behavior === pinned)) pinned = "";
  for (const behavior of [frame.acting, pinned]) {
    if (behavior && !graphs.has(behavior)) graphs.set(behavior, await (await ask({get: "graph", behavior})).json());
  }
}

const signs = {succeed: "✓", fail: "✕", abort: "aborted"};

// standingsOf gives each node's status, and whether it has ended on the tick shown.
function standingsOf(graph) {
  const marks = view.marks?.[graph.behavior] ?? {}, now = view.basis === "glanced" ? view.tick - 1 : view.tick;
  const owner = node => node.role === "task" ? node : owner(graph.nodes[node.parent]);
  const standings = graph.nodes.map(node => {
    const mark = marks[node.task] ?? {}, {state, steps = [], step = 0} = marks[owner(node).task] ?? {};
    if (node.role === "state") return state === node.title ? {status: "running", result: "current"} : {status: "idle"};
    const fresh = !!mark.end && mark.tick === now, ahead = node.role === "primitive" ? steps.indexOf(node.title, step) : -1;
    const ended = mark.end && `${mark.before ? `${signs[mark.before]} then ` : ""}${signs[mark.end]}${fresh ? "" : ` ${mark.tick}`}`;
    if (ahead >= 0) return {status: ahead === step ? "running" : "planned", fresh, result: `step ${ahead + 1} of ${steps.length}`};
    if (mark.running) return {status: "running", fresh, result: fresh ? `${ended} again` : "running"};
    return {status: mark.end ?? "idle", fresh, result: ended, why: node.role === "task" && mark.why};
  });
  graph.nodes.forEach((node, n) => {
    if (node.role === "task" && marks[node.task]?.steps) tracePlan(graph, n, marks[node.task], standings);
  });
  return standings;
}

// tracePlan follows a plan's choices of method through its network, and marks the way to each step that is left.
// A task may be used in several places, so via says from where the running step is reached.
function tracePlan(graph, planner, {step = 0, choices = []}, standings) {
  const edges = [...graph.nodes.map((node, to) => ({from: node.parent, to, label: node.edge})), ...graph.links];
  const from = Map.groupBy(edges, edge => edge.from), below = n => (from.get(n) ?? []).toSorted((a, b) => a.label - b.label).map(edge => edge.to);
  let steps = 0, chosen = 0;
  const follow = (n, parent) => {
    const {role} = graph.nodes[n], first = steps;
    if (role === "primitive") steps++;
    else for (const next of role === "compound" ? [below(n)[choices[chosen++]]] : below(n)) follow(next, n);
    if (first <= step && step < steps) standings[n] = {...standings[n], status: "running", via: parent};
    else if (steps > step && standings[n].status !== "running") standings[n] = {...standings[n], status: "planned"};
  };
  follow(below(planner)[0], planner);
}

const ruler = document.createElement("canvas").getContext("2d");
function widthOf(text, font) {
  ruler.font = `${font} ${getComputedStyle(document.body).fontFamily}`;
  return ruler.measureText(text).width;
}

function sizeOf(node) {
  const width = Math.max(widthOf(node.title, "bold 13px") + (node.role === "primitive" ? 72 : 56), widthOf(node.detail, "11.5px"), widthOf(shortPlace(node), "10px"));
  return {width: Math.min(Math.ceil(width) + 28, 204), height: node.detail ? 52 : 38};
}

// layOut places the nodes that are shown, from left to right, with children in their order.
function layOut(graph, shown) {
  const sheet = new dagre.graphlib.Graph({multigraph: true}), edges = [];
  sheet.setGraph({rankdir: "LR", nodesep: 8, ranksep: 26, edgesep: 8, marginx: 16, marginy: 14});
  // Nodes of one depth share a width, so that they line up.
  const depths = [], widths = [], sizes = graph.nodes.map((node, n) => shown[n] && sizeOf(node));
  graph.nodes.forEach((node, n) => {
    depths[n] = (depths[node.parent] ?? -1) + 1;
    if (shown[n]) widths[depths[n]] = Math.max(widths[depths[n]] ?? 0, sizes[n].width);
  });
  graph.nodes.forEach((node, n) => {
    if (!shown[n]) return;
    sheet.setNode(String(n), {...sizes[n], width: widths[depths[n]]});
    if (node.parent < 0) return;
    // A state hangs from the transitions that lead to it, if there are any.
    const reached = node.role === "state" && !node.edge && graph.links.some(link => link.to === n && link.from !== n);
    if (!reached) edges.push({from: node.parent, to: n, label: node.edge});
  });
  edges.push(...graph.links.filter(link => shown[link.from] && shown[link.to]).map(link => ({...link, link: graph.nodes[link.to].role === "state"})));
  edges.forEach((edge, n) => {
    Object.assign(edge, edge.label && {width: Math.min(widthOf(edge.label, "11px") + 8, 170), height: 16, labelpos: "c"}, {weight: edge.link ? 1 : 4});
    sheet.setEdge(String(edge.from), String(edge.to), edge, String(n));
  });
  // The order of children has a meaning, so dagre may not change it to untangle edges.
  dagre.layout(sheet, {disableOptimalOrderHeuristic: true});
  return {boxes: graph.nodes.map((_, n) => sheet.node(String(n))), edges, width: sheet.graph().width, height: sheet.graph().height};
}

// pathOf is an edge as SVG: a branch leaves and enters level, and a transition or a longer edge bends through dagre's points.
function pathOf(edge, boxes) {
  const from = boxes[edge.from], to = boxes[edge.to], {points} = edge;
  if (edge.link || points.length > 3 || to.x < from.x) {
    const bends = points.slice(1, -1).map((p, n, all) => {
      const next = points[n + 2], share = n === all.length - 1 ? 1 : 0.5;
      return `Q${p.x} ${p.y} ${p.x + (next.x - p.x) * share} ${p.y + (next.y - p.y) * share}`;
    });
    return `M${points[0].x} ${points[0].y}${bends.join("")}`;
  }
  const left = from.x + from.width / 2, right = to.x - to.width / 2, end = edge.label ? edge.x - edge.width / 2 : right;
  const turn = Math.max(left, end - 30), middle = (turn + end) / 2;
  return `M${left} ${from.y}H${turn}C${middle} ${from.y} ${middle} ${to.y} ${end} ${to.y}H${right}`;
}
