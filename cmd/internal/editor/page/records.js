// The list of every record, by table.
/** @import {Field, Path} from "#editor/protocol.js" */
import {h, patch} from "#dom.js";
import {focusForm} from "#editor/form.js";
import {graphRoot} from "#editor/items.js";
import {itemsOf, pointer, within} from "#editor/paths.js";
import {store} from "#editor/store.js";
import {addRecord, addToAnyTable, labelOf, nounOf, remove, rename, titleOf} from "#editor/tables.js";
import {arrange, element, layout, problemCount, signButton} from "#editor/ui.js";
import {inspector} from "#inspector.js";

export const records = element("aside", "records", "ownKeys");
records.ariaLabel = "Records";
const alwaysListed = ["ai_archetype", "ai_behavior"];
let filter = "", revealed = "";

/** Selects a record, and turns to the pane that suits it. @param {Path} path */
function openRecord(path) {
  store.select(path);
  const leavesScene = layout.pane === "scene" && graphRoot(store.selection);
  arrange({side: "form", pane: path[0] === "scene" ? "scene" : leavesScene ? "graph" : layout.pane});
}

/** @returns {HTMLElement[]} */
const rows = () => Array.from(records.querySelectorAll(".record"));

/** @param {KeyboardEvent} event @param {Path} [path] */
function onKey(event, path) {
  const step = {ArrowDown: 1, ArrowUp: -1}[event.key], all = rows();
  if (step) {
    const next = all[all.findIndex(row => row === event.target) + step];
    next?.focus();
    next?.click();
  } else if (path && event.key === "Enter") {
    openRecord(path);
    queueMicrotask(focusForm);
  } else if (path?.length === 2 && event.key === "F2") rename(path);
  else if (path?.length === 2 && event.key === "Delete" && !event.repeat) remove(path);
  else return;
  event.preventDefault();
}

/** @param {Path} path */
function row(path) {
  const label = labelOf(path), current = within(store.selection, path);
  return label.toLowerCase().includes(filter) && h("button.record", {
    "aria-current": String(current), tabindex: current ? 0 : -1, title: label, "data-record": pointer(path),
    onclick: () => openRecord(path), ondblclick: () => rename(path), onkeydown: (/** @type {KeyboardEvent} */ event) => onKey(event, path),
  }, path[0] === "ai_behavior" && h("span.swatch", {"--colour": inspector.behaviorColour(label)}), h("span.name", {}, label), problemCount(store.problemsUnder(path)));
}

/** @param {Field} table */
function group(table) {
  const items = itemsOf(store.at([table.name])).map((_, n) => row([table.name, n])).filter(Boolean);
  return h("div", {}, (items.length > 0 || !filter && alwaysListed.includes(table.name)) &&
    [h("h2", {}, titleOf(table), signButton("+", `New ${nounOf(table.name)}`, () => addRecord([table.name]), {tabindex: -1})), items]);
}

export function showRecords() {
  const {tables} = store.schema;
  /** @param {Event & {target: HTMLInputElement}} event */
  const oninput = event => {
    filter = event.target.value.trim().toLowerCase();
    store.changed();
  };
  patch(records, [
    h("div.row", {}, h("input", {id: "filter", type: "search", placeholder: "Filter", "aria-label": "Filter the records", autocomplete: "off", oninput, onkeydown: onKey}),
      h("button.primary", {id: "addRecord", title: "Add a record to any table (Alt+N)", onclick: addToAnyTable}, "Add")),
    h("div.list", {}, tables.filter(table => table.type.is !== "list").reverse().map(table => row([table.name])), tables.filter(table => table.type.is === "list").map(group))]);
  const current = rows().find(other => other.tabIndex === 0);
  if (current && current.dataset.record !== revealed) current.scrollIntoView({block: "nearest"});
  revealed = current?.dataset.record ?? "";
}

export function focusRecords() {
  (rows().find(other => other.tabIndex === 0) ?? records.querySelector("input"))?.focus();
}
