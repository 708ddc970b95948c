// The boxes that the inspector draws for an outline: which are folded away, and what the rest say.
import {placeOf} from "#graph/outlines.js";

/** @import {Outline} from "#graph/outlines.js" */
/** @import {Standing} from "#graph/standings.js" */
/** @import {Box} from "#graph/view.js" */

/**
 * @typedef {object} Showing
 * @property {PageFrame} frame
 * @property {Standing[]} standings
 * @property {number[]} active are the nodes that must be seen.
 * @property {boolean} sparse folds all that does not lead to one of them.
 * @property {(key: string) => boolean | undefined} foldedByHand
 * @property {number} hit is the task node of the break that the game stands at, or -1.
 */

/** The fewest idle siblings in a row that a sparse graph shows as one box. */
const minRun = 3;

/**
 * A node's key is its index. The box for a run of siblings has a key that is no number.
 * @param {Outline} outline
 * @param {Showing} showing
 * @returns {Box}
 */
export function boxesOf(outline, {frame, standings, active, sparse, foldedByHand, hit}) {
  const {nodes, children, links, behavior} = outline, below = nodes.map(() => 0), leads = new Set(active);
  for (let n = nodes.length - 1; n > 0; n--) {
    below[nodes[n].parent] += below[n] + 1;
    if (leads.has(n)) leads.add(nodes[n].parent);
  }
  const breaks = new Set(frame.nodeBreaks.filter(b => b.behavior === behavior).map(b => b.node));

  /** @type {(n: number) => Box[]} */
  const transitionsFrom = n => links.flatMap(({from, to, label}, k) => from !== n ? [] :
    [{key: `link ${k}`, title: `→ ${nodes[to].title}`, detail: label.replace(/^from any state(, )?/, ""), classes: ["transition"], children: [], leadsTo: String(to)}]);

  /** @type {(n: number) => Box[]} */
  const childrenOf = n => {
    if (!sparse || nodes[children[n][0]]?.role === "state") return children[n].map(boxOf);
    /** @type {number[][]} */
    const runs = [[]];
    for (const child of children[n]) {
      if (leads.has(child)) runs.push([child], []);
      else runs[runs.length - 1].push(child);
    }
    return runs.flatMap(run => {
      const key = `run ${run[0]}`;
      if (run.length < minRun || foldedByHand(key) === false || foldedByHand(String(n)) === false) return run.map(boxOf);
      const failed = run.filter(child => standings[child].fresh && standings[child].status === "fail").length;
      return [{key, title: `${run.length} more${failed ? `, ${failed} failed` : ""}`, tip: "Show them", classes: ["more"], children: []}];
    });
  };

  /** @type {(n: number) => Box} */
  const boxOf = n => {
    const node = nodes[n], {status, fresh, result, why, steps} = standings[n], words = `${node.title} ${node.detail}`.trim();
    const isHit = hit >= 0 && node.task === hit && active.includes(n);
    const byItself = sparse ? n > 0 && !leads.has(n) : node.role === "primitive" && !children[n].some(child => leads.has(child) && hit >= 0);
    const folded = below[n] > 0 && (foldedByHand(String(n)) ?? byItself), machine = nodes[children[n][0]]?.role === "state";
    const fromAny = machine && !folded ? transitionsFrom(n) : [];
    /** @type {Box[]} */
    const any = fromAny.length ? [{key: `any ${n}`, title: "Any state", classes: ["any"], children: [], rows: fromAny}] : [];
    // A cause changes a box's size, which would shake a graph that is playing.
    const blamed = frame.paused && fresh && (folded || !children[n].some(child => standings[child].why === why));
    const cause = blamed ? why?.replace(words, node.title).replace(`${node.title}: `, "") : undefined;
    const saysNothing = node.detail === "state" || cause?.startsWith(node.detail);
    return {
      key: String(n), title: node.title, tag: node.edge, detail: saysNothing ? "" : node.detail, cause, result, steps, machine,
      place: placeOf(node).replace(/^.*[\\/]/, ""), tip: [words, why, placeOf(node)].filter(Boolean).join("\n"),
      classes: [node.role, status, fresh && "fresh", breaks.has(node.task) && "breaks", isHit && "hit"],
      lit: status === "running", rows: node.role === "state" ? transitionsFrom(n) : undefined,
      children: folded ? [] : [...any, ...childrenOf(n)], hidden: folded ? below[n] : 0,
    };
  };
  return boxOf(0);
}
