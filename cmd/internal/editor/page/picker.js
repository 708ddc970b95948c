// A searchable menu, and a question that takes a name. Each opens beside the control that has the focus.
/** @import {Child} from "#dom.js" */
import {h, patch} from "#dom.js";

/**
 * @typedef {{name: string, doc?: string, aside?: string}} Choice
 * @typedef {Choice & {label?: string}} Row
 */

/**
 * Opens a dialog, whose content calls done with the answer.
 * @param {string} title @param {(dialog: HTMLElement, done: (answer: string | null) => void) => void} fill
 * @returns {Promise<string | null>}
 */
function open(title, fill) {
  const opener = document.activeElement?.getBoundingClientRect(), dialog = document.createElement("dialog");
  Object.assign(dialog, {className: "picker ownKeys", ariaLabel: title});
  document.body.append(dialog);
  return new Promise(resolve => {
    /** @param {string | null} answer */
    const done = answer => {
      dialog.close();
      dialog.remove();
      resolve(answer);
    };
    dialog.oncancel = () => done(null);
    dialog.onclick = event => { if (event.target === dialog) done(null); };
    fill(dialog, done);
    dialog.showModal();
    const near = opener && opener.height < 100 ? opener : new DOMRect((innerWidth - dialog.offsetWidth) / 2, innerHeight / 5);
    dialog.style.left = `${Math.max(8, Math.min(near.left, innerWidth - dialog.offsetWidth - 8))}px`;
    dialog.style.top = `${Math.max(8, Math.min(near.bottom + 4, innerHeight - dialog.offsetHeight - 8))}px`;
    dialog.querySelector("input")?.select();
  });
}

/** @param {string} text */
const squeezed = text => text.toLowerCase().replaceAll(" ", "");

/**
 * Those that match, the closest first. A new name comes before those that merely hold its letters, so that Enter on "Eat" does not take "Retreat".
 * @param {Choice[]} choices @param {string} typed @param {Row[]} fresh @returns {Row[]}
 */
function search(choices, typed, fresh) {
  const sought = squeezed(typed), words = typed.toLowerCase().split(" ");
  /** @param {Choice} choice */
  const rank = ({name, doc, aside}) => {
    const plain = squeezed(name), parts = name.split(/[^\p{L}\d]+|(?=\p{Lu})/u), all = `${name} ${aside ?? ""} ${doc ?? ""}`.toLowerCase();
    return [name === typed, plain === sought, plain.startsWith(sought), parts.some((_, n) => squeezed(parts.slice(n).join("")).startsWith(sought)),
      plain.includes(sought), words.every(word => all.includes(word))].indexOf(true);
  };
  const found = choices.filter(choice => rank(choice) >= 0).sort((a, b) => rank(a) - rank(b));
  return found.toSpliced(found.filter(choice => rank(choice) <= 3).length, 0, ...fresh);
}

/**
 * @param {object} menu @param {string} menu.title @param {Choice[]} menu.choices
 * @param {(typed: string) => string} [menu.other] labels a text that is none of the choices, and so lets it be the answer.
 */
export function pick({title, choices, other}) {
  let typed = "", at = 0;
  return open(title, (dialog, done) => {
    const render = () => {
      const rows = search(choices, typed, other && typed && !choices.some(choice => choice.name === typed) ? [{name: typed, label: other(typed)}] : []);
      /** @param {KeyboardEvent} event */
      const onkeydown = event => {
        const step = {ArrowDown: 1, ArrowUp: -1}[event.key];
        if (event.isComposing || !step && event.key !== "Enter") return;
        event.preventDefault();
        if (!rows.length) return;
        if (!step) return done(rows[at].name);
        at = (at + step + rows.length) % rows.length;
        render();
      };
      /** @param {Event & {target: HTMLInputElement}} event */
      const oninput = event => {
        [typed, at] = [event.target.value.trim(), 0];
        render();
      };
      patch(dialog, [h("div", {}, h("h3", {}, title),
        h("input", {role: "combobox", "aria-label": title, "aria-controls": "choices", "aria-expanded": "true", "aria-activedescendant": `choice${at}`,
          placeholder: other ? "Search, or type a new name" : "Search", autocomplete: "off", spellcheck: "false", onkeydown, oninput}),
        h("div.choices", {id: "choices", role: "listbox"}, rows.map((row, n) => option(row, `choice${n}`, n === at, () => done(row.name))),
          !rows.length && h("p.dim", {}, other ? "There are none yet." : "Nothing matches.")))]);
      dialog.querySelector("[aria-selected=true]")?.scrollIntoView({block: "nearest"});
    };
    render();
  });
}

/** One row of a menu. @param {Row} row @param {string} id @param {boolean} current @param {() => void} onclick @returns {Child} */
export function option(row, id, current, onclick) {
  return h("div.choice", {id, role: "option", "aria-selected": String(current), onclick, onmousedown: (/** @type {Event} */ event) => event.preventDefault()},
    h("div", {}, h("b", {}, row.label ?? row.name), h("span.dim", {}, row.aside)), row.doc && h("small", {}, row.doc));
}

/** @param {string} title @param {string} [initial] */
export function askName(title, initial = "") {
  return open(title, (dialog, done) => {
    const answer = () => done(dialog.querySelector("input")?.value.trim() || null);
    /** @param {KeyboardEvent} event */
    const onkeydown = event => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      answer();
    };
    patch(dialog, [h("div", {}, h("h3", {}, title),
      h("div.row", {}, h("input", {"aria-label": title, ".value": initial, autocomplete: "off", spellcheck: "false", onkeydown}), h("button.primary", {onclick: answer}, "OK")))]);
  });
}
