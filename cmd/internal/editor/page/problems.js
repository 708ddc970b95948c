// The list of every fault and warning, and the text of a file that cannot be read at all.
/** @import {ConfigFile, Problem} from "#editor/protocol.js" */
import {h, patch} from "#dom.js";
import {store} from "#editor/store.js";
import {trailOf} from "#editor/tables.js";
import {arrange, element, focusAt} from "#editor/ui.js";

const pane = element("div", "problems", "scrolls");
/** What has been typed into each broken file, and the text that it began from. @type {Map<string, {text: string, from: string}>} */
const mending = new Map();

export const isMending = () => mending.size > 0;

/** @param {Problem} problem */
function row(problem) {
  const onclick = () => {
    store.select(problem.path);
    arrange({side: "form"});
    focusAt(problem.path);
  };
  return h(`button.entry.${problem.severity}`, {onclick}, h(`span.count.${problem.severity}`, {}, problem.severity),
    h("span.words", {}, problem.message, h("small", {}, [trailOf(problem.path), problem.file && `${problem.file}:${problem.line}`].filter(Boolean).join(" · "))));
}

/** @param {ConfigFile} file */
function mender({name, text = "", broken}) {
  const typed = mending.get(name), overtaken = typed && (!broken || typed.from !== text);
  /** @param {Event & {target: HTMLTextAreaElement}} event */
  const oninput = event => {
    mending.set(name, {text: event.target.value, from: typed?.from ?? text});
    store.changed();
  };
  const discard = () => {
    mending.delete(name);
    store.changed();
  };
  // A text area turns every line end into a line feed.
  const save = async () => typed && await store.apply([{op: "text", file: name, text: text.includes("\r\n") ? typed.text.replaceAll("\n", "\r\n") : typed.text}]) && discard();
  return h("div.mender", {"data-key": name},
    h("div.row", {}, h("span.name", {}, overtaken ? `${name} has been changed elsewhere since you began.` : `${name} cannot be read. Mend it here or in a text editor.`),
      typed && [h("button", {onclick: discard}, "Discard"), h("button.primary", {id: "mend", onclick: save}, overtaken ? "Save mine over it" : "Save")]),
    h("textarea.code", {"aria-label": `The text of ${name}`, spellcheck: "false", wrap: "off", ".value": typed?.text ?? text, oninput}));
}

export const problemsPane = {
  element: pane,
  show() {
    const {problems, files} = store.state, faulty = store.isFaulty();
    patch(pane, [
      h("div", {}, h("p.dim", {}, faulty ? "Everything is saved. The scene goes on with the last config that had no faults." : !problems.length && "No faults and no warnings."),
        problems.toSorted((a, b) => a.severity.localeCompare(b.severity)).map(row)),
      files.filter(file => file.broken || mending.has(file.name)).map(mender)]);
  },
};
