// Keys that are pressed in a graph while an edit is on its way wait for it. Otherwise they would act on the node that was
// selected before, and the letters meant for a menu would be taken as commands.
import {store} from "#editor/store.js";

/** @type {KeyboardEvent[]} */
const waiting = [];

/** Whether a key is one that the editor acts on, and not the browser. @param {KeyboardEvent} event */
const isOurs = ({key, ctrlKey, metaKey, altKey}) => !altKey && (ctrlKey || metaKey ? /^[cdvxyz]$/i : /^(.|Arrow.*|Enter|Escape|Delete|Backspace|Insert|Home|F2)$/u).test(key);

/** @param {KeyboardEvent} event */
function press({key, code, shiftKey, ctrlKey, metaKey}) {
  const target = document.activeElement ?? document.body;
  const unhandled = target.dispatchEvent(new KeyboardEvent("keydown", {key, code, shiftKey, ctrlKey, metaKey, bubbles: true, cancelable: true}));
  if (!unhandled || ctrlKey || metaKey) return;
  // The browser does nothing by itself for a key that a script has pressed.
  if (key === "Escape") target.closest("dialog")?.dispatchEvent(new Event("cancel"));
  else if (key === "Backspace") document.execCommand("delete");
  else if ([...key].length === 1) document.execCommand("insertText", false, key);
}

async function replay() {
  while (waiting.length) {
    await new Promise(resolve => setTimeout(resolve, store.waiting ? 10 : 0));
    if (store.waiting) continue;
    press(waiting[0]);
    waiting.shift();
  }
}

/** @param {HTMLElement} graph */
export function holdKeysDuringEdits(graph) {
  addEventListener("keydown", event => {
    if (!event.isTrusted || !isOurs(event) || !waiting.length && !(store.waiting && event.target === graph)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (waiting.push(event) === 1) replay();
  }, {capture: true});
}
