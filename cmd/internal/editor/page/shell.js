// The editor around the inspector: records on the left, panes under the running scene, and a form on the right.
/** @import {Child} from "#dom.js" */
/** @import {GraphPane} from "#editor/graphtab.js" */
/** @import {Pane} from "#editor/ui.js" */
import {byId, h, patch} from "#dom.js";
import {focusForm, form, showForm} from "#editor/form.js";
import {isTyping, saveDraft} from "#editor/form/typing.js";
import {graphTab} from "#editor/graphtab.js";
import {graphRoot} from "#editor/items.js";
import {notices, showNotices} from "#editor/notices.js";
import {itemsOf, pointer} from "#editor/paths.js";
import {isMending, problemsPane} from "#editor/problems.js";
import {focusRecords, records, showRecords} from "#editor/records.js";
import {scenePane} from "#editor/scene/pane.js";
import {scoresPane} from "#editor/scores/pane.js";
import {startPane} from "#editor/start.js";
import {connect, store} from "#editor/store.js";
import {addToAnyTable} from "#editor/tables.js";
import {arrange, element, keepingFocus, layout, problemCount, signButton} from "#editor/ui.js";
import {whatIfBadge, whatIfPane} from "#editor/whatif.js";
import {inspector} from "#inspector.js";

const tools = element("div", "editTools"), side = element("div", "side"), sideTabs = element("nav", "sideTabs", "ownKeys");
const caption = element("div", "caption");
const panes = element("section", "panes", "ownKeys"), paneTabs = element("nav", "paneTabs");
/** @type {{id: string, title: string, pane: Pane, badge?: () => Child}[]} */
let tabs = [];
let opened = false, beganEmpty = false, lastSelection = "", mapClicked = -Infinity;

/** @param {string} text @param {boolean} current @param {() => void} onclick @param {string} id @param {Child} [badge] @param {string} [title] */
const tab = (text, current, onclick, id, badge, title) => h("button.tab", {id, "data-key": id, "aria-pressed": String(current), onclick, title}, text, badge);

function saveStatus() {
  if (store.trouble || store.held().length) return h("span.status.fault", {id: "saved"}, store.held().length ? "Not saved" : "Offline");
  return h("span.status", {id: "saved"}, store.waiting ? "Saving…" : isTyping() || isMending() ? "Editing…" : store.state.files.some(file => file.exists) ? "Saved" : "New file");
}

function showTools() {
  const {undo, redo} = store.state;
  const faulty = store.isFaulty();
  patch(tools, [
    h("button", {id: "restart", disabled: faulty ? "" : undefined, title: "Begin the scene again, from tick 0", onclick: () => store.command("restart")}, "Restart"),
    saveStatus(),
    h("div.joined", {},
      h("button", {id: "undo", disabled: undo ? undefined : "", title: `Undo ${undo} (Ctrl+Z)`, onclick: () => store.undo()}, "Undo"),
      h("button", {id: "redo", disabled: redo ? undefined : "", title: `Redo ${redo} (Ctrl+Shift+Z)`, onclick: () => store.redo()}, "Redo")),
    h("div.joined", {},
      h("button", {id: "edit", "aria-pressed": String(layout.editing), onclick: () => arrange({editing: true})}, "Edit"),
      h("button", {id: "watch", "aria-pressed": String(!layout.editing), title: "The inspector alone, with breaks and costs (Alt+W)", onclick: () => arrange({editing: false})}, "Watch"))]);
}

function showPanes() {
  const listed = tabs.filter(({id}) => id !== "start" || beganEmpty);
  patch(paneTabs, [listed.map(({id, title, badge}) =>
    tab(title, id === layout.pane, () => arrange({pane: id}), `${id}Button`, badge?.(), id === "start" ? undefined : `Alt+${tabs.findIndex(other => other.id === id)}`)),
  signButton(layout.large ? "▾" : "▴", layout.large ? "More room for the running scene" : "More room for this pane", () => arrange({large: !layout.large}), {id: "enlarge"})]);
  for (const {id, pane} of tabs) pane.element.hidden = id !== layout.pane;
  tabs.find(({id}) => id === layout.pane)?.pane.show();
  patch(sideTabs, [tab("Form", layout.side === "form", () => arrange({side: "form"}), "formButton"),
    tab(inspector.frame?.agent ? `Agent: ${inspector.frame.agent.name}` : "Agent", layout.side === "agent", () => arrange({side: "agent"}), "agentButton")]);
}

/** Chooses what to show of a config that has just been opened. */
function greet() {
  opened = true;
  const first = ["ai_behavior", "ai_archetype"].find(table => itemsOf(store.at([table])).length), broken = store.state.files.some(file => file.broken);
  beganEmpty = !first && !broken;
  layout.pane = broken ? "problems" : beganEmpty ? "start" : "graph";
  store.selection = first ? [first, 0] : [];
}

function render() {
  if (!opened && store.state.serial >= 0) greet();
  if (pointer(store.selection) !== lastSelection && document.activeElement?.closest("#graphTab, #scenePane")) layout.side = "form";
  lastSelection = pointer(store.selection);
  const {classList} = document.body;
  classList.toggle("editing", layout.editing);
  classList.toggle("largePane", layout.large);
  classList.toggle("sideAgent", layout.side === "agent");
  classList.toggle("stopped", store.trouble !== "");
  keepingFocus(() => {
    showTools();
    showNotices();
    if (!opened || !layout.editing) return;
    const faulty = store.isFaulty();
    patch(caption, [faulty && h("button", {onclick: () => arrange({pane: "problems"})}, "The scene takes your changes once the faults are mended")]);
    showRecords();
    showPanes();
    showForm();
  });
}

function onFrame() {
  document.title = `${store.state.name} · Throng editor`;
  if (!opened || !layout.editing) return;
  if (inspector.frame?.agent && performance.now() - mapClicked < 1000 && layout.pane !== "scores") arrange({side: "agent"});
  showPanes();
}

/** @param {GraphPane} graph */
function focusPane(graph) {
  /** @type {HTMLElement | null} */
  const first = panes.querySelector(":scope > div:not([hidden]) canvas") ?? panes.querySelector(":scope > div:not([hidden]) :is(select, button:enabled, textarea)");
  if (layout.pane === "graph" && graphRoot(store.selection)) graph.focus();
  else first?.focus();
}

/** @param {KeyboardEvent} event @param {GraphPane} graph @returns {(() => unknown) | undefined} */
function shortcut(event, graph) {
  const target = event.target instanceof Element ? event.target : document.body;
  if (target.closest("dialog")) return undefined;
  if (event.key === "Escape" && target.closest("#form")) return () => focusPane(graph);
  if ((event.ctrlKey || event.metaKey) && !event.altKey) {
    if (event.key === "s") return saveDraft;
    // Text that is being typed has the browser's own undo.
    if (isTyping() || target.closest(".mender, input:not([type=range])")) return undefined;
    return {z: () => event.shiftKey ? store.redo() : store.undo(), y: () => store.redo()}[event.key.toLowerCase()];
  }
  // On some keyboards Alt and a key type a sign, such as a bracket, which a field must get.
  const types = target.closest("input, textarea") && event.key.length === 1 && event.key.toUpperCase() !== event.code.at(-1);
  if (!event.altKey || event.ctrlKey || types) return undefined;
  const numbered = tabs[Number(/^Digit([1-9])$/.exec(event.code)?.[1])];
  if (numbered) {
    return () => {
      arrange({editing: true, pane: numbered.id});
      queueMicrotask(() => focusPane(graph));
    };
  }
  return {KeyR: focusRecords, KeyO: focusForm, KeyN: addToAnyTable, KeyP: () => byId("play").click(), KeyW: () => arrange({editing: !layout.editing})}[event.code];
}

/** @param {GraphPane} graph */
export function startShell(graph) {
  tabs = [
    {id: "start", title: "Start", pane: startPane},
    {id: "graph", title: "Graph", pane: graphTab(graph)},
    {id: "scores", title: "Scores", pane: scoresPane},
    {id: "scene", title: "Scene", pane: scenePane},
    {id: "whatIf", title: "What if", pane: whatIfPane, badge: whatIfBadge},
    {id: "problems", title: "Problems", pane: problemsPane, badge: () => problemCount(store.state.problems)},
  ];
  document.body.classList.add("editor");
  document.querySelector("header")?.append(tools);
  byId("crowd").before(records);
  byId("world").append(caption);
  byId("world").after(panes);
  byId("notices").before(notices);
  byId("agent").before(side);
  side.append(sideTabs, form, byId("agent"));
  panes.append(paneTabs, ...tabs.map(({pane}) => pane.element));

  document.addEventListener("keydown", event => {
    const act = !event.defaultPrevented && shortcut(event, graph);
    if (!act) return;
    event.preventDefault();
    act();
  });
  addEventListener("pointerup", event => mapClicked = event.target === byId("map") ? performance.now() : -Infinity);
  addEventListener("beforeunload", event => { if (isTyping() || isMending() || store.waiting) event.preventDefault(); });
  addEventListener("storage", () => store.changed());
  new ResizeObserver(() => store.changed()).observe(panes);
  store.subscribe(render);
  inspector.onFrame(onFrame);
  render();
  connect();
}
