// The picture of a graph, which the inspector and the editor both draw with. It knows boxes, and not what they stand for.
import {h, patch} from "#dom.js";
import {Camera} from "#graph/camera.js";
import {layOut} from "#graph/layout.js";

/** @import {Layout, Rect, Size} from "#graph/layout.js" */
/** @import {Props} from "#dom.js" */

/**
 * @typedef {object} Box
 * @property {string} key
 * @property {string} title
 * @property {string} [tag] says what the box is to its parent, such as "else".
 * @property {string} [detail]
 * @property {string} [cause] is why it has failed, or what is wrong with it.
 * @property {string} [place] is where it was written. With it, the box keeps room for a result.
 * @property {string} [result]
 * @property {{text: string, status: string}[]} [steps] are the steps of a plan that it stands for.
 * @property {string} [tip]
 * @property {(string | false | undefined)[]} classes
 * @property {boolean} [lit] marks the edge that leads to it, or the arrow of a row.
 * @property {Box[]} children are those that are shown.
 * @property {number} [hidden] counts the boxes that are folded away below it.
 * @property {boolean} [machine]
 * @property {Box[]} [rows]
 * @property {string} [leadsTo]
 */
/**
 * @typedef {object} Handlers
 * @property {(key: string) => Props} face gives the attributes and handlers of the button that a box is.
 * @property {(key: string) => void} fold
 * @property {() => void} resized
 */

/** @param {Box} box @returns {Box[]} */
const flatten = box => [box, ...box.rows ?? [], ...box.children.flatMap(flatten)];

/** @param {Box} box All that its size and its place depend on. */
const shapeOf = box => [box.key, box.title, box.tag, box.detail, box.cause, box.place, box.steps?.length, box.children.length, box.rows?.length, box.leadsTo];

let views = 0;

export class GraphView {
  camera;
  /** @type {Layout | null} */
  #layout = null;
  #shape = "";
  #element;
  #handlers;
  #lines = document.createElement("div");
  #boxes = document.createElement("div");
  /** A marker in a hidden element is not drawn, so each view has its own. */
  #arrow = `arrow${++views}`;

  /**
   * @param {HTMLElement} element
   * @param {Handlers} handlers
   */
  constructor(element, handlers) {
    const sheet = Object.assign(document.createElement("div"), {className: "sheet"});
    sheet.append(this.#lines, this.#boxes);
    element.classList.add("graph");
    element.append(sheet);
    this.#element = element;
    this.#handlers = handlers;
    this.camera = new Camera(element, sheet);
    new ResizeObserver(handlers.resized).observe(element);
  }

  /**
   * @param {Box | null} root
   * @returns {Box[]} those that it has drawn.
   */
  draw(root) {
    if (!this.#element.clientWidth) return []; // nothing can be measured while it is hidden
    const boxes = root ? flatten(root) : [], shape = JSON.stringify(boxes.map(shapeOf));
    patch(this.#boxes, boxes.map(box => this.#describe(box)));
    if (shape !== this.#shape) this.#layout = root && this.#arrange(root, boxes);
    this.#shape = shape;
    this.#drawLines(new Set(boxes.filter(box => box.lit).map(box => box.key)));
    return boxes;
  }

  /** Keeps the whole graph in view, until the user moves the camera. */
  fit() {
    this.camera.release(true);
    this.follow([]);
  }

  /** @param {string[]} keys are kept in view, the later ones first, until the user moves the camera. */
  follow(keys) {
    const layout = this.#layout;
    if (layout && !this.camera.steered) this.camera.follow(layout, keys.flatMap(key => layout.rects.get(key) ?? []));
  }

  /** @param {string} key is brought into view. */
  reveal(key) {
    const rect = this.rectOf(key);
    if (rect) this.camera.reveal(rect);
  }

  /** @param {string} key */
  rectOf(key) {
    return this.#layout?.rects.get(key);
  }

  /** @param {Box} box */
  #describe(box) {
    const {key, hidden = 0} = box, folds = hidden > 0 || box.children.length > 0;
    return h(["div.box", ...box.classes.filter(Boolean)].join("."), {"data-key": key, "data-title": box.title},
      h("button.face", {title: box.tip, ...this.#handlers.face(key)},
        h("span.top", {}, box.tag && h("span.tag", {}, box.tag), h("b", {}, box.title)),
        box.detail && h("span.detail", {}, box.detail),
        box.cause && h("span.cause", {}, box.cause),
        box.steps && h("span.steps", {}, box.steps.map(step => h(`span.step.${step.status}`, {}, step.text))),
        box.place !== undefined && h("span.foot", {}, h("span.place", {}, box.place), h("span.result", {}, box.result))),
      folds && h("button.fold", {onclick: () => this.#handlers.fold(key), "aria-expanded": String(!hidden), "aria-label": `Fold or open ${box.title}`,
        tabindex: this.#element.tabIndex < 0 ? undefined : -1}, hidden ? `+${hidden}` : "−"));
  }

  /**
   * Has the browser size each box by its words, and then places them.
   * @param {Box} root
   * @param {Box[]} boxes
   */
  #arrange(root, boxes) {
    const elements = [...this.#boxes.children].filter(element => element instanceof HTMLElement);
    for (const {style} of elements) style.width = style.height = "";
    /** @type {Map<string, Size>} */
    const sizes = new Map(elements.map((element, n) => [boxes[n].key, {width: element.offsetWidth + 1, height: element.offsetHeight}]));
    const layout = layOut(root, key => sizes.get(key) ?? {width: 0, height: 0});
    elements.forEach(({style}, n) => {
      const {x, y, width, height} = /** @type {Rect} */ (layout.rects.get(boxes[n].key));
      Object.assign(style, {left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px`});
    });
    return layout;
  }

  /** @param {Set<string>} lit The lit lines come last, as they share their runs with others. */
  #drawLines(lit) {
    const {frames = [], branches = [], arrows = []} = this.#layout ?? {};
    const lines = [...branches.map(({to, path}) => ({path, lit: lit.has(to), arrow: false})), ...arrows.map(({from, path}) => ({path, lit: lit.has(from), arrow: true}))];
    patch(this.#lines, [h("svg", {},
      h("marker", {id: this.#arrow, viewBox: "0 0 8 8", refX: 8, refY: 4, markerWidth: 8, markerHeight: 8, markerUnits: "userSpaceOnUse", orient: "auto"},
        h("path", {d: "M0 0L8 4L0 8z"})),
      frames.map(frame => h("rect", {...frame, rx: 12})),
      lines.sort((a, b) => Number(a.lit) - Number(b.lit)).map(line => h(`path.${line.arrow ? "arrow" : "branch"}${line.lit ? ".lit" : ""}`,
        {d: line.path, "marker-end": line.arrow ? `url(#${this.#arrow})` : undefined})))]);
  }
}
