// The outlines of behaviors (internal/engine/outline), which are fetched once for each config that runs.
import {inspector} from "#inspector.js";

/**
 * @typedef {object} OutlineNode
 * @property {"task" | "state" | "compound" | "method" | "primitive"} role
 * @property {string} title
 * @property {string} detail
 * @property {number} parent
 * @property {string} edge
 * @property {number} task
 * @property {number} [first]
 * @property {string} file
 * @property {number} line
 * @property {(string | number)[]} [path]
 */
/**
 * @typedef {object} Outline
 * @property {string} behavior
 * @property {OutlineNode[]} nodes Each comes after its parent.
 * @property {{from: number, to: number, label: string}[]} links
 * @property {number[][]} children Those of each node, in order.
 */

/** @type {Map<string, Outline>} */
const outlines = new Map();
let edition = "";

/** @param {string | undefined} behavior */
export const outlineOf = behavior => outlines.get(behavior ?? "");

/** @param {OutlineNode} node */
export const placeOf = node => node.line ? `${node.file}:${node.line}` : "";

/**
 * Gets the outlines of some behaviors of a frame's config, unless the page has them.
 * @param {PageFrame} frame
 * @param {(string | undefined)[]} behaviors
 */
export async function fetchOutlines(frame, behaviors) {
  const next = `${frame.run} ${frame.edition}`;
  /** @type {Map<string, Outline>} */
  const fetched = new Map();
  for (const behavior of behaviors) {
    if (!behavior || fetched.has(behavior) || next === edition && outlines.has(behavior)) continue;
    /** @type {Outline} */
    const outline = await (await inspector.ask({get: "graph", behavior})).json();
    outline.children = outline.nodes.map(() => []);
    outline.nodes.forEach(({parent}, n) => outline.children[parent]?.push(n));
    fetched.set(behavior, outline);
  }
  if (next !== edition) outlines.clear();
  edition = next;
  for (const [behavior, outline] of fetched) outlines.set(behavior, outline);
}
