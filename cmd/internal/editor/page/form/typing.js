// Fields that are typed in. A text is saved on Enter, or as the focus leaves, against the config that its first key saw.
/** @import {Child, Props} from "#dom.js" */
/** @import {Op, Path} from "#editor/protocol.js" */
/** @import {Completion} from "#editor/form/completion.js" */
/** @import {Sight} from "#editor/store.js" */
import {h} from "#dom.js";
import {completions, openCall} from "#editor/form/completion.js";
import {follow, pointer} from "#editor/paths.js";
import {option} from "#editor/picker.js";
import {store} from "#editor/store.js";

/**
 * @typedef {object} TextField
 * @property {Path} path
 * @property {string} text is what the config has.
 * @property {(text: string) => Op[]} write
 * @property {boolean} [expression] turns completion on.
 * @property {Props} props
 * @typedef {KeyboardEvent & {target: HTMLTextAreaElement}} Key
 */

/** What is being typed. @type {{field: TextField, input: HTMLTextAreaElement, text: string, seen: Sight} | null} */
let draft = null;
/** What is offered for it. Enter takes an offer only once an arrow key has chosen it. @type {{list: Completion[], at: number, chosen: boolean}} */
let offers = {list: [], at: 0, chosen: false};
/** Texts on their way to the server, by pointer. @type {Map<string, string>} */
const sent = new Map();
/** The last text that the server refused. @type {{key: string, text: string, why: string} | null} */
let refused = null;

export const isTyping = () => draft !== null;

function draftKey() {
  const path = draft && follow(draft.field.path, draft.seen.config, store.state.config);
  return path && pointer(path);
}

export async function saveDraft() {
  if (!draft) return;
  const {field, seen} = draft, text = draft.text.trim(), key = draftKey() ?? "", held = store.held().length;
  draft = null;
  store.changed();
  if (text === field.text) return;
  sent.set(key, text);
  const result = await store.apply(field.write(text), {seen});
  if (sent.get(key) === text) sent.delete(key);
  if (!result && store.held().length === held) refused = {key, text, why: store.notice};
  store.changed();
}

/** Saves a draft whose field has left the page, as when another program has deleted its record. */
export function saveStrayDraft() {
  if (draft && (!draft.input.isConnected || draft.input.dataset.path !== draftKey())) saveDraft();
}

/** @param {TextField} field @param {HTMLTextAreaElement} input @param {boolean} asked */
function typed(field, input, asked) {
  draft = {field, seen: store.sight(), ...draft, input, text: input.value};
  offers = {list: field.expression ? completions(input.value.slice(0, input.selectionStart), asked) : [], at: 0, chosen: asked};
  refused = null;
  store.changed();
}

/** @param {Completion} offer */
function take({from, insert}) {
  if (!draft) return;
  const {field, input} = draft;
  input.setRangeText(insert, from, input.selectionEnd, "end");
  typed(field, input, false);
}

/** @param {TextField} field @param {Key} event */
function onKey(field, event) {
  const {key} = event, offering = draft && offers.list.length > 0, step = {ArrowDown: 1, ArrowUp: -1}[key];
  if (event.isComposing) return;
  if (key === " " && event.ctrlKey) typed(field, event.target, true);
  else if (offering && step) offers = {...offers, at: (offers.at + step + offers.list.length) % offers.list.length, chosen: true};
  else if (offering && (key === "Tab" && !event.shiftKey || key === "Enter" && offers.chosen)) take(offers.list[offers.at]);
  else if (key === "Enter") saveDraft();
  else if (key === "Escape" && offering) offers.list = [];
  else if (key === "Escape" && draft) draft = null;
  else {
    if (key === "ArrowLeft" || key === "ArrowRight" || key === "Home" || key === "End") offers.list = [];
    return store.changed();
  }
  event.preventDefault();
  event.stopPropagation();
  store.changed();
}

function offerList() {
  const {called} = openCall(draft?.text.slice(0, draft.input.selectionStart) ?? "");
  return (called || offers.list.length > 0) && h("div.offers", {},
    called && h("div.signature", {}, h("b", {}, called.form), " ", called.doc),
    h("div.choices", {id: "offers", role: "listbox"}, offers.list.map((offer, n) => option(offer, `offer${n}`, n === offers.at, () => take(offer)))));
}

/** @param {TextField} field @returns {Child} */
export function textField(field) {
  const key = pointer(field.path), active = draftKey() === key, shown = {...field, text: sent.get(key) ?? field.text};
  return h("div.typed", {},
    h(field.expression ? "textarea.code" : "textarea", {
      ...field.props, rows: 1, spellcheck: "false", "data-path": key, ".value": active ? draft?.text : shown.text,
      "aria-activedescendant": active && offers.list.length ? `offer${offers.at}` : undefined,
      oninput: (/** @type {Key} */ event) => typed(shown, event.target, false), onkeydown: (/** @type {Key} */ event) => onKey(shown, event), onblur: saveDraft,
    }),
    active && field.expression && offerList(),
    refused?.key === key && h("div.problem.fault", {}, `“${refused.text}” was not saved: ${refused.why}`));
}
