// How each node of an outline stands for the selected agent, on the tick in view.

/** @import {Outline} from "#graph/outlines.js" */

/**
 * @typedef {object} Standing
 * @property {string} status is idle, running, planned, or how the node last ended.
 * @property {boolean} [fresh] is set if it has ended on the tick in view.
 * @property {string} [result]
 * @property {string} [why]
 * @property {{text: string, status: string}[]} [steps]
 */

/** @type {Record<string, string>} */
const signs = {succeed: "✓", fail: "✕", abort: "⊘"};
/** @type {Standing} */
const idle = {status: "idle"};

/**
 * @param {Outline} outline
 * @param {PageFrame} frame
 * @returns {Standing[]}
 */
export function standingsOf(outline, frame) {
  const marks = frame.marks?.[outline.behavior] ?? {}, now = frame.basis === "glanced" ? frame.tick - 1 : frame.tick;
  const standings = outline.nodes.map(node => {
    if (node.role !== "state") return standingOf(marks[node.task], now);
    return marks[outline.nodes[node.parent].task]?.state === node.title ? {status: "running", result: "current"} : idle;
  });
  outline.nodes.forEach((node, n) => {
    const plans = node.role === "task" && outline.children[n].some(child => ["compound", "primitive"].includes(outline.nodes[child].role));
    // A planner that stands idle is under a use of a step that has not run.
    if (plans && standings[n] !== idle) markPlan(outline, n, marks, now, standings);
  });
  return standings;
}

/**
 * @param {PageMark | undefined} mark
 * @param {number} now
 * @returns {Standing}
 */
function standingOf(mark, now) {
  if (!mark?.end) return mark?.running ? {status: "running", result: "running"} : idle;
  const fresh = mark.tick === now, ended = [signs[mark.before ?? ""], signs[mark.end]].filter(Boolean).join(" then ");
  if (mark.running) return {status: "running", fresh, result: fresh ? `${ended} again` : "running"};
  return {status: mark.end, fresh, result: fresh ? ended : `${ended} ${mark.tick}`, why: mark.why};
}

/**
 * Follows a plan through its network. It gives the node of each step, and the steps that each compound task and method led to.
 * @param {Outline} outline
 * @param {number} planner
 * @param {PageMark} plan
 */
function trace({nodes, children}, planner, {steps = [], choices = []}) {
  /** @type {{node: number, from: number, to: number}[]} */
  const spans = [];
  const [root] = children[planner];
  if (nodes[root].role === "primitive") return {spans, uses: steps.map(name => children[planner].find(n => nodes[n].title === name))};
  /** @type {(number | undefined)[]} */
  const uses = [];
  let chosen = 0;
  /** @param {number} node */
  const follow = node => {
    const from = uses.length, {role, first = node} = nodes[node], below = children[node].length ? children[node] : children[first];
    if (role === "primitive") return void uses.push(node);
    if (role === "method") below.forEach(follow);
    else if (chosen < choices.length) follow(below[choices[chosen++]]);
    spans.push({node, from, to: uses.length});
  };
  follow(root);
  return {spans, uses};
}

/**
 * Marks each use of a domain's task with the steps of the last plan that it stands for.
 * @param {Outline} outline
 * @param {number} planner
 * @param {Record<number, PageMark>} marks
 * @param {number} now
 * @param {Standing[]} standings
 */
function markPlan(outline, planner, marks, now, standings) {
  const {nodes, children} = outline, plan = marks[nodes[planner].task], {step = 0, done = {}, running} = plan;
  const {spans, uses} = trace(outline, planner, plan), current = marks[nodes[uses[step] ?? planner].task];
  /** @param {number} n */
  const statusOf = n => {
    if (n < step) return "succeed";
    if (n > step) return running ? "planned" : "idle";
    if (running) return "running";
    return current?.end && current.end !== "succeed" ? current.end : "idle";
  };
  /** @type {(steps: number[]) => string} */
  const statusOfAll = steps => statusOf(steps.find(n => n >= step) ?? step - 1);

  for (const [node, runs] of Map.groupBy(spans, span => span.node)) {
    const steps = runs.flatMap(({from, to}) => Array.from({length: to - from}, (_, n) => from + n)).sort((a, b) => a - b);
    standings[node] = steps.length ? {status: statusOfAll(steps)} : {status: "succeed", result: "chosen"};
  }

  /** @type {(n: number) => number[]} */
  const primitivesUnder = n => children[n].flatMap(child => nodes[child].role === "primitive" ? [child] : primitivesUnder(child));
  /** @type {(n: number) => void} */
  const clear = n => {
    standings[n] = idle;
    children[n].forEach(clear);
  };
  for (const node of primitivesUnder(planner)) {
    // The uses of a task share its nodes, whose results belong to the use that ran last.
    const latest = uses.slice(0, step + 1).findLast(use => use !== undefined && nodes[use].task === nodes[node].task);
    if (latest === undefined ? nodes[node].first : latest !== node) clear(node);
    const steps = uses.flatMap((use, n) => use === node ? [n] : []);
    if (!steps.length) continue;
    const status = statusOfAll(steps), tick = done[steps[steps.length - 1]];
    const own = status === "succeed" ? standingOf(tick === undefined ? undefined : {end: status, tick}, now) : steps.includes(step) ? standings[node] : idle;
    standings[node] = {...own, status, steps: steps.map(n => ({text: `step ${n + 1} ${signs[statusOf(n)] ?? ""}`.trim(), status: statusOf(n)}))};
  }
}
