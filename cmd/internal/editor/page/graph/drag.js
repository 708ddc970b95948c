// Dragging a node of a graph to another place.
/** @import {Act} from "#editor/graph/commands.js" */
/** @import {Node} from "#editor/graph/nodes.js" */
/** @import {Side} from "#editor/graph/ops.js" */
/** @import {Camera} from "#graph/camera.js" */
import {editing, moving} from "#editor/graph/commands.js";
import {isWritten} from "#editor/graph/nodes.js";
import {put, spotBy} from "#editor/graph/ops.js";
import {nameOf} from "#editor/paths.js";

/** @typedef {{key: string, side: Side, words: string, act: Act}} Drop */

const dragStart = 5;
/** Within this many pixels of the pane's edge the sheet slides, by up to that many a frame. */
const edge = 18;

/** What letting a node go on one side of another would do. @param {Node} node @param {Node} target @param {Side} side @returns {Drop | undefined} */
function dropOn(node, target, side) {
  if (!isWritten(node)) return undefined;
  const {key} = target, name = nameOf(node.value), where = target.sort === "gap" ? "here" : `${side === "inside" ? "into" : side} ${target.title}`;
  const link = side === "inside" && node.sort === "state" && target.sort === "state" && target !== node && target.parent === node.parent && spotBy(node, "transition", side);
  if (link) return {key, side, words: `Transition from ${node.title} to ${target.title}`, act: editing("Add transition", () => put(link, {to: nameOf(target.value)}))};
  const step = node.sort === "domainTask" && spotBy(target, "step", side);
  if (step) return {key, side, words: `Step ${name} ${where}`, act: editing(`Add step ${name}`, () => put(step, name))};
  const act = target !== node && moving(node, spotBy(target, node.sort, side));
  return act ? {key, side: target.sort === "gap" ? "inside" : side, words: `Move ${node.title} ${where}`, act} : undefined;
}

export class Drag {
  /** @type {Node | undefined} */
  node;
  /** @type {Drop | undefined} */
  drop;
  #label = Object.assign(document.createElement("div"), {className: "dragLabel"});
  #pane;

  /** @param {{element: HTMLElement, camera: Camera, nodeOf: (key: string) => Node | undefined, changed: () => void}} pane */
  constructor(pane) {
    this.#pane = pane;
  }

  /** Follows a press on a node, which becomes a drag once it moves. @param {Node} node @param {PointerEvent} press */
  begin(node, press) {
    if (press.button !== 0 || !isWritten(node)) return;
    press.stopPropagation(); // or the sheet would pan
    const ended = new AbortController(), options = {signal: ended.signal, capture: true};
    let {clientX: x, clientY: y} = press;
    const slide = () => {
      if (ended.signal.aborted) return;
      if (this.#slide(x, y)) this.#aim(node, x, y);
      requestAnimationFrame(slide);
    };
    /** @param {boolean} drops */
    const end = drops => {
      // The config may have changed under the drag, and the node with it.
      const act = drops && this.#pane.nodeOf(node.key)?.value === node.value && this.drop?.act;
      ended.abort();
      this.node = this.drop = undefined;
      this.#label.remove();
      this.#pane.changed();
      if (act) act();
    };
    addEventListener("pointermove", event => {
      ({clientX: x, clientY: y} = event);
      if (!this.node && Math.hypot(x - press.clientX, y - press.clientY) < dragStart) return;
      if (!this.node) requestAnimationFrame(slide);
      this.node = node;
      this.#pane.element.setPointerCapture(event.pointerId); // so that its end is no click
      this.#aim(node, x, y);
    }, options);
    addEventListener("pointerup", () => end(true), options);
    addEventListener("pointercancel", () => end(false), options);
    addEventListener("keydown", event => event.key === "Escape" && end(false), options);
  }

  /** @param {Node} node @param {number} x @param {number} y */
  #aim(node, x, y) {
    // The gap between two boxes belongs to the nearer.
    const box = [0, -5, 5].map(dy => document.elementFromPoint(x, y + dy)?.closest(".box")).find(Boolean);
    const target = box instanceof HTMLElement ? this.#pane.nodeOf(box.dataset.key ?? "") : undefined;
    this.drop = undefined;
    if (box && target) {
      const {top, height} = box.getBoundingClientRect(), share = (y - top) / height, beside = share < 0.5 ? "before" : "after";
      /** @type {Side[]} */
      const sides = Math.abs(share - 0.5) < 0.22 ? ["inside", beside] : [beside, "inside"];
      this.drop = sides.map(side => dropOn(node, target, side)).find(Boolean);
    }
    this.#label.textContent = this.drop?.words ?? node.title;
    this.#label.classList.toggle("dim", !this.drop);
    Object.assign(this.#label.style, {left: `${x + 14}px`, top: `${y + 14}px`});
    document.body.append(this.#label);
    this.#pane.changed();
  }

  /** @param {number} x @param {number} y @returns {boolean} Whether the sheet has moved. */
  #slide(x, y) {
    const {element, camera} = this.#pane, {left, right, top, bottom} = element.getBoundingClientRect();
    /** @type {(at: number, low: number, high: number) => number} */
    const push = (at, low, high) => Math.min(Math.max(low + edge - at, 0), edge) - Math.min(Math.max(at - high + edge, 0), edge);
    const dx = push(x, left, right) / 2, dy = push(y, top, bottom) / 2;
    if (dx || dy) camera.move({x: camera.x + dx, y: camera.y + dy, steered: true});
    return dx !== 0 || dy !== 0;
  }
}
