// Small parts that the panes share: the state of the shell, buttons, menus and the keyboard's focus.
/** @import {Child, Props} from "#dom.js" */
/** @import {Path, Problem} from "#editor/protocol.js" */
import {h} from "#dom.js";
import {pointer} from "#editor/paths.js";
import {store} from "#editor/store.js";

/** @typedef {{element: HTMLElement, show(): void}} Pane */

/** What the shell has in view. */
export const layout = {editing: true, pane: "graph", side: "form", large: false};

/** @param {Partial<typeof layout>} change */
export function arrange(change) {
  Object.assign(layout, change);
  store.changed();
}

/** @param {string} tag @param {string} id @param {string} [className] */
export const element = (tag, id, className = "") => Object.assign(document.createElement(tag), {id, className});

/** A button with a sign in place of words. @param {string} sign @param {string} title @param {() => unknown} act @param {Props} [props] */
export function signButton(sign, title, act, props) {
  // The second click of a double click would land on whatever has moved under the pointer.
  const onclick = (/** @type {MouseEvent} */ event) => event.detail > 1 || act();
  return h("button.sign", {title, "aria-label": title, onclick, ...props}, sign);
}

/**
 * A native menu. @param {[value: string, text: string][]} options @param {string} current
 * @param {(value: string) => unknown} choose @param {Props} props
 */
export function menu(options, current, choose, props) {
  /** @param {Event & {target: HTMLSelectElement}} event */
  const onchange = async ({target}) => {
    await choose(target.value);
    store.changed();
    // What was chosen may have been refused, so the menu goes back to what it is told.
    queueMicrotask(() => target.value = target.dataset.current ?? "");
  };
  return h("select", {...props, onchange, "data-current": current}, options.map(([value, text]) => h("option", {value, ".selected": value === current}, text)));
}

/** @param {Problem[]} problems @returns {Child} */
export function problemCount(problems) {
  const severity = problems.some(problem => problem.severity === "fault") ? "fault" : "warning";
  return problems.length > 0 && h(`span.count.${severity}`, {title: problems.map(problem => problem.message).join("\n")}, String(problems.length));
}

/** @param {string} base @param {string[]} taken */
export function unusedName(base, taken) {
  let name = base;
  for (let n = 2; taken.includes(name); n++) name = `${base}${n}`;
  return name;
}

let wanted = "";

/** Moves the keyboard to the control of a value, once the page has been drawn again. @param {Path} path */
export function focusAt(path) {
  wanted = pointer(path);
  store.changed();
}

/** Draws, and puts the focus back if its control was made anew or now stands for another value. @param {() => void} render */
export function keepingFocus(render) {
  const before = document.activeElement, had = before instanceof HTMLElement ? before.dataset.path : undefined;
  render();
  const goal = wanted || had, mustMove = wanted || !before?.isConnected;
  wanted = "";
  if (!goal || !mustMove && before instanceof HTMLElement && before.dataset.path === had) return;
  /** @type {HTMLElement[]} */
  const controls = Array.from(document.querySelectorAll("#form [data-path]"));
  const below = (/** @type {string} */ start) => controls.find(control => control.dataset.path?.startsWith(`${start}/`));
  const nearest = mustMove ? below(goal) ?? below(goal.replace(/\/[^/]*$/, "")) : undefined;
  (controls.find(control => control.dataset.path === goal) ?? nearest)?.focus();
}
