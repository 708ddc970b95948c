// What the selected agent is doing, by the places in the config at which its nodes are written.
/** @import {Standing} from "#graph/standings.js" */
import {pointer} from "#editor/paths.js";
import {store} from "#editor/store.js";
import {outlineOf} from "#graph/outlines.js";
import {standingsOf} from "#graph/standings.js";
import {inspector} from "#inspector.js";

/** A shared task or a step may be used in several places, and shows the most telling. @param {Standing | undefined} standing */
const rank = standing => standing?.status === "running" ? 3 : standing?.fresh ? 2 : standing && standing.status !== "idle" ? 1 : 0;

/** It is empty while the scene runs another config than the one being edited. @returns {Map<string, Standing>} */
export function standingsByKey() {
  const {frame} = inspector, outline = outlineOf(frame?.acting);
  /** @type {Map<string, Standing>} */
  const found = new Map();
  if (!frame || !outline || !store.state.running) return found;
  standingsOf(outline, frame).forEach((standing, n) => {
    const {path, parent, edge} = outline.nodes[n], above = outline.nodes[parent];
    const step = above?.role === "method" && above.path && [...above.path, "subtasks", Number(edge) - 1];
    for (const key of [path, step].flatMap(at => at ? pointer(at) : [])) {
      if (rank(standing) > rank(found.get(key))) found.set(key, standing);
    }
  });
  return found;
}
