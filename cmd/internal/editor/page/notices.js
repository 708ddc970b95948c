// What the page has to say of saving: a lost server, edits that are not saved, and refusals.
/** @import {Held} from "#editor/held.js" */
/** @import {Op} from "#editor/protocol.js" */
import {h, patch} from "#dom.js";
import {follow, nameOf, valueAt} from "#editor/paths.js";
import {summary} from "#editor/schema.js";
import {store} from "#editor/store.js";
import {element} from "#editor/ui.js";

export const notices = element("div", "editNotices", "ownKeys");
notices.role = "status";

/** @param {Op} op @param {Held} held */
function describe(op, {config}) {
  if (!("path" in op)) return op.op === "text" ? `the text of ${op.file}` : `rename ${op.from} to ${op.name}`;
  const names = op.path.map((step, n) => typeof step === "number" ? nameOf(valueAt(config, op.path.slice(0, n + 1))) : step);
  const place = names.slice(typeof op.path[1] === "number" && names[1] ? 1 : 0).filter(Boolean).join(" › ");
  if (op.op === "insert") return `add ${summary(op.value)} to ${place}`;
  if (op.op !== "set") return `${op.op} ${place}${"name" in op ? ` to ${op.name}` : ""}`;
  const path = follow(op.path, config, store.state.config), now = path && summary(store.at(path));
  return `${place} = ${summary(op.value) || "nothing"}${now && now.length < 80 ? ` (the file has ${now})` : ""}`;
}

/** @param {Held} held */
function heldNotice(held) {
  return h("div.notice.held", {"data-key": held.id},
    h("span", {}, h("b", {}, "Not saved: "), held.label ?? held.ops.map(op => describe(op, held)).join("; "), h("small", {}, held.why)),
    h("button.retry", {disabled: store.trouble ? "" : undefined, onclick: (/** @type {MouseEvent} */ event) => event.detail > 1 || store.retry(held)}, "Save mine"),
    h("button.discard", {onclick: () => store.discard(held)}, "Discard"));
}

let shown = "", timer = 0;

export function showNotices() {
  const held = store.held();
  if (store.notice !== shown) {
    shown = store.notice;
    clearTimeout(timer);
    if (shown) timer = setTimeout(() => store.tell(""), 4000 + 60 * shown.length);
  }
  patch(notices, [
    store.trouble && h("div.notice.stopped", {id: "stopped"}, store.trouble, held.length > 0 && " This browser keeps the edits below, and offers them again there."),
    held.map(heldNotice),
    store.notice && store.notice !== store.trouble && h("div.notice", {id: "told"}, h("span", {}, store.notice), h("button", {onclick: () => store.tell("")}, "Dismiss"))]);
}
