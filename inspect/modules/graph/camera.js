// Panning and zooming a sheet within an element.

/** @import {Rect, Size} from "#graph/layout.js" */

/** The least scale at which the words in a box can be read. */
const readable = 0.8;
const padding = 24, dragStart = 5;

export class Camera {
  x = 0;
  y = 0;
  scale = 1;
  /** Set once the user has moved the camera, after which it no longer moves by itself. */
  steered = false;
  /** Set while the whole sheet is to be shown, however small that makes it. */
  whole = false;
  #element;
  #sheet;

  /**
   * @param {HTMLElement} element A press in it pans, unless it has been stopped on its way.
   * @param {HTMLElement} sheet
   */
  constructor(element, sheet) {
    this.#element = element;
    this.#sheet = sheet;
    /** @type {{x: number, y: number, left: number, top: number} | null} */
    let pull = null;
    element.addEventListener("pointerdown", e => pull = {x: e.clientX, y: e.clientY, left: this.x, top: this.y});
    addEventListener("pointerup", () => pull = null);
    element.addEventListener("pointermove", e => {
      if (!pull || !e.buttons || !element.hasPointerCapture(e.pointerId) && Math.hypot(e.clientX - pull.x, e.clientY - pull.y) < dragStart) return;
      element.setPointerCapture(e.pointerId); // so that the end of a drag is no click on a box
      this.move({x: pull.left + e.clientX - pull.x, y: pull.top + e.clientY - pull.y, steered: true});
    });
    element.addEventListener("wheel", e => {
      e.preventDefault();
      const {left, top} = element.getBoundingClientRect();
      this.zoom(Math.exp(-e.deltaY * (e.deltaMode ? 30 : 1) / 400), e.clientX - left, e.clientY - top);
    }, {passive: false});
  }

  /** @param {{x?: number, y?: number, scale?: number, steered?: boolean, whole?: boolean}} change */
  move(change) {
    Object.assign(this, change);
    this.#sheet.style.transform = `translate(${Math.round(this.x)}px, ${Math.round(this.y)}px) scale(${this.scale})`;
  }

  /**
   * Zooms about a point of the element, which is its middle by default.
   * @param {number} factor
   */
  zoom(factor, x = this.#element.clientWidth / 2, y = this.#element.clientHeight / 2) {
    const scale = Math.min(Math.max(this.scale * factor, 0.02), 2), k = scale / this.scale;
    this.move({scale, x: x + (this.x - x) * k, y: y + (this.y - y) * k, steered: true});
  }

  /** Lets the camera move by itself again. */
  release(whole = false) {
    this.move({steered: false, whole});
  }

  /**
   * Shows a whole sheet if it can be read so, and otherwise as many of some boxes as will fit, the later ones first.
   * @param {Size} sheet
   * @param {Rect[]} rects
   */
  follow(sheet, rects) {
    const {clientWidth, clientHeight} = this.#element;
    const scale = Math.max(Math.min(clientWidth / sheet.width, clientHeight / sheet.height, 1), this.whole ? 0 : readable);
    this.scale = scale;
    for (const rect of rects) this.reveal(rect);
    /** @type {(at: number, room: number, whole: number) => number} */
    const within = (at, room, whole) => whole <= room ? (room - whole) / 2 : Math.min(Math.max(at, room - whole), 0);
    this.move({x: within(this.x, clientWidth, sheet.width * scale), y: within(this.y, clientHeight, sheet.height * scale)});
  }

  /** @param {Rect} rect is brought into view by the shortest way. */
  reveal(rect) {
    /** @type {(at: number, room: number, from: number, size: number) => number} */
    const shown = (at, room, from, size) => Math.max(Math.min(at, room - padding - (from + size) * this.scale), padding - from * this.scale);
    this.move({x: shown(this.x, this.#element.clientWidth, rect.x, rect.width), y: shown(this.y, this.#element.clientHeight, rect.y, rect.height)});
  }
}
