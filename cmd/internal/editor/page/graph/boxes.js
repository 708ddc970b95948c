// The boxes that the editor draws for the nodes of a graph.
/** @import {Drag} from "#editor/graph/drag.js" */
/** @import {Node} from "#editor/graph/nodes.js" */
/** @import {Standing} from "#graph/standings.js" */
/** @import {Box} from "#graph/view.js" */
import {flatten} from "#editor/graph/nodes.js";
import {fieldsOf} from "#editor/paths.js";
import {store} from "#editor/store.js";

/** @typedef {{selected: Node | undefined, folded: (node: Node) => boolean, standings: Map<string, Standing>, drag: Drag}} Showing */

/** @param {Node} node @param {Showing} showing @returns {Box} */
export function boxOf(node, showing) {
  const {selected, standings, drag} = showing, {key, title, detail, sort} = node, standing = standings.get(key);
  const hidden = showing.folded(node) ? node.children.flatMap(flatten) : [];
  // A fault that is folded away stands at the node that hides it.
  const problems = [node, ...hidden].flatMap(other => other.problems), worst = problems.find(({severity}) => severity === "fault") ?? problems[0];
  const where = store.state.where[key], anchor = where?.shared && where.anchor && `${where.shared === "anchor" ? "&" : "*"}${where.anchor}`;
  const description = fieldsOf(node.value).description;
  return {
    key, title, detail, tag: [node.tag, anchor].filter(Boolean).join(" "),
    cause: worst && worst.message + (problems.length > 1 ? ` (and ${problems.length - 1} more)` : ""),
    tip: [`${title} ${detail ?? ""}`, typeof description === "string" && description, ...problems.map(({message}) => message), standing?.why, where && `${where.file}:${where.line}`]
      .filter(Boolean).join("\n"),
    classes: [sort === "step" ? "use" : sort, standing?.status, standing?.fresh && "fresh", worst?.severity, node === selected && "selected",
      key === drag.node?.key && "dragged", key === drag.drop?.key && drag.drop.side],
    lit: sort === "transition" ? node === selected : standing?.status === "running",
    machine: node.slots[0]?.sort === "state", leadsTo: node.leadsTo, rows: node.rows.map(row => boxOf(row, showing)),
    children: hidden.length ? [] : node.children.map(child => boxOf(child, showing)), hidden: hidden.filter(other => other.sort !== "gap").length || hidden.length,
  };
}
