// The pane in which a tree, a state machine or a plan domain is edited: its toolbar, its selection and its keys.
/** @import {Fields, Path, Problem} from "#editor/protocol.js" */
/** @import {Command} from "#editor/graph/commands.js" */
/** @import {Node} from "#editor/graph/nodes.js" */
import {h, patch} from "#dom.js";
import {boxOf} from "#editor/graph/boxes.js";
import {commands} from "#editor/graph/commands.js";
import {Drag} from "#editor/graph/drag.js";
import {graphAt, nodeAt} from "#editor/graph/nodes.js";
import {standingsByKey} from "#editor/graph/running.js";
import {holdKeysDuringEdits} from "#editor/graph/typeahead.js";
import {follow, itemsOf, nameOf, pointer, same, within} from "#editor/paths.js";
import {pick} from "#editor/picker.js";
import {store} from "#editor/store.js";
import {element} from "#editor/ui.js";
import {GraphView} from "#graph/view.js";
import {inspector} from "#inspector.js";

const pane = element("div", "graphPane"), bar = element("div", "graphBar", "paneBar"), sheet = element("div", "editedGraph"), foot = element("div", "graphFoot", "paneFoot");
Object.assign(sheet, {tabIndex: 0, role: "tree", ariaLabel: "Graph"});
pane.append(bar, sheet, foot);

/** @type {{root: Path, config: Fields, problems: Problem[], nodes: Node[]}} The graph, and what it was made from. */
let graph = {root: [], config: {}, problems: [], nodes: []};
/** @type {Path[]} */
let folds = [];
/** @type {string[]} The keys of the boxes that are drawn. */
let drawn = [];
let revealed = "";

/** @param {string} key */
const nodeOf = key => graph.nodes.find(node => node.key === key);
const selected = () => nodeAt(graph.nodes, store.selection);
/** What a command acts on. With the record itself selected, that is the root. */
const subject = () => selected() ?? graph.nodes[0];
/** A command that takes something away waits for a node to be selected. @param {Command} command */
const isOffered = command => command.on(subject()) && (selected() || command !== commands.cut && command !== commands.delete);
/** @param {Node | undefined} node */
const select = node => node && store.select(node.body);
/** @param {string} key */
const idOf = key => `node${key}`;

/** @type {GraphView} */
const view = new GraphView(sheet, {
  face: key => ({
    id: idOf(key), role: "treeitem", tabindex: -1, "aria-selected": String(key === revealed),
    onpointerdown: (/** @type {PointerEvent} */ event) => withNode(key, node => drag.begin(node, event)),
    onclick: () => withNode(key, node => {
      select(node);
      if (node.sort === "gap") run(commands.add, node);
    }),
    ondblclick: () => withNode(key, node => run(commands.open, node) || run(commands.form, node)),
    oncontextmenu: (/** @type {Event} */ event) => withNode(key, node => {
      event.preventDefault();
      select(node);
      offerCommands(node);
    }),
  }),
  fold: key => withNode(key, toggleFold),
  resized: () => draw(),
});
const drag = new Drag({element: sheet, camera: view.camera, nodeOf, changed: () => draw()});

/** @param {string} key @param {(node: Node) => unknown} use */
function withNode(key, use) {
  const node = nodeOf(key);
  sheet.focus();
  if (node) use(node);
}

/** @param {Command} command @param {Node} node @returns {boolean} Whether it applies. */
function run(command, node) {
  const act = command.on(node);
  if (act) act();
  return !!act;
}

/** @param {Command} command */
const keyOf = command => command.keys[0].replace("Arrow", "");

/** @param {Node} node */
async function offerCommands(node) {
  /** @type {Command[]} */
  const offered = Object.values(commands).filter(command => command.on(node));
  const name = await pick({title: node.title, choices: offered.map(command => ({name: command.name, doc: command.doc, aside: keyOf(command)}))});
  const chosen = offered.find(command => command.name === name);
  if (chosen) run(chosen, subject());
}

/** A node is never folded over the selection. @param {Node} node */
function isFolded(node) {
  return node.children.length > 0 && folds.some(path => same(path, node.path)) && (node === selected() || !within(store.selection, node.path));
}

/** @param {Node} node */
function toggleFold(node) {
  const folding = !isFolded(node);
  folds = [...folds.filter(path => !same(path, node.path)), ...folding ? [node.path] : []];
  if (folding && within(store.selection, node.path)) select(node);
  store.changed();
}

/** Selects the next box above or below. @param {Node} node @param {1 | -1} step */
function stepInColumn(node, step) {
  const column = node.parent?.children.includes(node) ? node.parent : node.parent?.parent, own = view.rectOf(node.key);
  const siblings = column?.children.flatMap(child => [child, ...child.rows]) ?? [];
  const beyond = drawn.flatMap(key => {
    const rect = view.rectOf(key);
    return own && rect && (rect.y - own.y) * step > 0 && rect.x < own.x + own.width && own.x < rect.x + rect.width ? {key, away: Math.abs(rect.y - own.y)} : [];
  }).sort((a, b) => a.away - b.away);
  select(siblings[siblings.indexOf(node) + step] ?? nodeOf(beyond[0]?.key));
}

/** @type {Record<string, ((node: Node) => unknown) | undefined>} The keys that change no config. */
const moves = {
  "ArrowUp": node => stepInColumn(node, -1),
  "ArrowDown": node => stepInColumn(node, 1),
  "ArrowLeft": node => select(node.parent),
  "ArrowRight": node => isFolded(node) ? toggleFold(node) : select(node.children[0]),
  "Home": () => select(graph.nodes[0]),
  " ": toggleFold,
  "F": () => view.fit(),
  "+": () => view.camera.zoom(1.25),
  "=": () => view.camera.zoom(1.25),
  "-": () => view.camera.zoom(0.8),
  "?": offerCommands,
  "ContextMenu": offerCommands,
};

sheet.addEventListener("keydown", event => {
  if (event.altKey || drag.node) return;
  const key = event.key.length === 1 ? event.key.toUpperCase() : event.key, shifted = event.shiftKey && /^\w/.test(key);
  const chord = `${event.ctrlKey || event.metaKey ? "Ctrl+" : ""}${shifted ? "Shift+" : ""}${key}`, node = subject();
  const command = chord === "Enter" && node.sort === "gap" ? commands.add : Object.values(commands).find(({keys}) => keys.includes(chord));
  if (!command && !moves[chord]) return;
  event.preventDefault();
  event.stopPropagation();
  const offered = command && isOffered(command);
  if (!selected()) select(node);
  if (offered) run(command, node);
  else moves[chord]?.(node);
});
sheet.addEventListener("focusin", () => sheet.focus());
holdKeysDuringEdits(sheet);

function showBar() {
  /** @param {string} id @param {Command} command @param {string} [text] */
  const button = (id, command, text = command.name) => h("button", {id: `graph${id}`, title: `${command.doc} (${keyOf(command)})`, disabled: isOffered(command) ? undefined : "",
    onclick: () => withNode(subject().key, now => run(command, now))}, text);
  const particular = /** @type {const} */ ([["Open", commands.open], ["Transition", commands.transition, "Transition"], ["Share", commands.share]]).find(([, command]) => isOffered(command));
  patch(bar, [
    h("div.joined", {}, button("Add", commands.add), button("Wrap", commands.wrap), button("Kind", commands.kind, "Kind")),
    h("div.joined", {}, button("Cut", commands.cut), button("Copy", commands.copy), button("Paste", commands.paste), button("Delete", commands.delete)),
    h("button", {id: "graphMore", title: "All that can be done to this node (?)", onclick: () => withNode(subject().key, offerCommands)}, "More…"),
    particular && button(particular[0], particular[1], particular[2]),
    h("span.name", {}),
    commands.back.on() && button("Back", commands.back, "‹ Back"),
    h("button", {id: "graphFit", title: "Show the whole graph (F)", onclick: () => view.fit()}, "Fit")]);
}

/** @param {boolean} lit is set if any of the nodes runs. */
function showFoot(lit) {
  const {agent, acting} = inspector.frame ?? {}, n = itemsOf(store.at(["ai_behavior"])).findIndex(record => nameOf(record) === acting);
  const faulty = store.isFaulty();
  const doing = !agent ? "Select an agent to see it run" : faulty ? "What runs is shown once the faults are mended" : acting ? `${agent.name} runs ` : `${agent.name} runs nothing`;
  patch(foot, [h("span.name", {}, "Drag to move · A add · Enter edit · ? more"),
    h("span", {id: "graphAgent"}, doing, agent && !faulty && acting &&
      (lit || n < 0 ? acting : h("button.plain", {onclick: () => store.select(["ai_behavior", n])}, acting)))]);
}

function draw() {
  if (!graph.nodes.length || !sheet.clientWidth) return;
  const node = selected(), standings = standingsByKey(), {camera} = view, moved = revealed !== (node?.key ?? "");
  revealed = node?.key ?? "";
  drawn = view.draw(boxOf(graph.nodes[0], {selected: node, folded: isFolded, standings, drag})).map(box => box.key);
  view.follow([subject().key]);
  if (moved && camera.steered) view.reveal(revealed);
  sheet.setAttribute("aria-activedescendant", idOf(subject().key));
  showBar();
  showFoot(graph.nodes.some(({key}) => standings.has(key)));
}

export const graphPane = {
  element: pane,
  /** @param {Path} root */
  show(root) {
    const {config, problems} = store.state;
    if (pointer(root) !== pointer(graph.root)) view.camera.move({x: 0, y: 0, steered: false, whole: false});
    if (config !== graph.config) folds = folds.map(path => follow(path, graph.config, config)).filter(path => path !== null);
    if (!same(root, graph.root) || config !== graph.config || problems !== graph.problems) graph = {root, config, problems, nodes: graphAt(root)};
    draw();
  },
  focus: () => sheet.focus(),
};
