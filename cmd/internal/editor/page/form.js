// The form of what is selected.
/** @import {Field, Kind, Path} from "#editor/protocol.js" */
import {h, patch} from "#dom.js";
import {kindControl, slotAt} from "#editor/form/controls.js";
import {fieldRow, isInline, problemLines, problemsAt, sharedBadge, strayRows} from "#editor/form/fields.js";
import {saveStrayDraft} from "#editor/form/typing.js";
import {uses} from "#editor/form/uses.js";
import {isFields, pointer} from "#editor/paths.js";
import {fieldAt, isTask, kindAt} from "#editor/schema.js";
import {store} from "#editor/store.js";
import {duplicate, labelOf, nounOf, remove} from "#editor/tables.js";
import {arrange, element} from "#editor/ui.js";

export const form = element("aside", "form", "ownKeys");
form.ariaLabel = "Form";
const sheet = element("div", "fields"), help = element("div", "help");
form.append(sheet, help);

/** The fields that come first. They are settled as a form opens, so that no row moves while it is filled in. */
let opened = {key: "", first: [""]};
/** The fields without which a record does little. */
const essential = ["name", "score", "requiredGoal", "preConditions", "isInterruptible", "behaviors", "defaultBehavior", "goalGenerators", "speed", "tags", "stats", "statuses",
  "generator", "defaultValue", "forgetAfter"];

/** Whether a value has a form of its own. @param {Path} path */
function hasForm(path) {
  const type = fieldAt(path)?.type, value = store.at(path);
  if (type?.is !== "record") return isTask(type) && isFields(value);
  const exists = isFields(value) || value === undefined && typeof path.at(-1) === "string" && (path.length === 1 || path[0] === "scene" && path.length === 2 || store.at(path.slice(0, -1)) !== undefined);
  return exists && (path.length === store.selection.length && typeof path.at(-1) === "number" || !isInline(path));
}

/** The selection's holders that have forms, the outermost first. */
const trail = () => store.selection.map((_, n) => store.selection.slice(0, n + 1)).filter(hasForm);

/** @param {Path[]} paths @param {Field} field @param {Kind | undefined} kind */
function heading(paths, field, kind) {
  const path = paths[paths.length - 1], where = store.state.where[pointer(path)], isItem = typeof path.at(-1) === "number";
  return h("div.head", {},
    h("div.crumbs", {}, h("span.name", {}, paths.length === 1 ? path.length > 1 && nounOf(path[0]) :
      paths.slice(0, -1).slice(-3).map(above => [h("button.plain", {onclick: () => store.select(above)}, labelOf(above)), " › "])),
    sharedBadge(path), where && h("span", {}, `${where.file}:${where.line}`)),
    h("div.row", {}, field.type.is === "node" ? kindControl(slotAt(field, path)) : h("b.name", {id: "subject"}, labelOf(path)),
      isItem && h("button", {id: "duplicate", onclick: () => duplicate(path)}, "Duplicate"),
      path.length > 1 && store.at(path) !== undefined && h("button", {id: "delete", onclick: (/** @type {MouseEvent} */ event) => event.detail > 1 || remove(path)}, "Delete")),
    h("p.dim", {}, kind?.doc), uses(path));
}

export function showForm() {
  const paths = trail(), path = paths.at(-1), field = path && fieldAt(path);
  if (!path || !field) {
    patch(sheet, [h("p.dim", {}, "Choose a record on the left, or add one.")]);
    return saveStrayDraft();
  }
  const kind = kindAt(path), fields = kind?.fields.toSorted((a, b) => Number(a.name === "id") - Number(b.name === "id")) ?? [], key = `${pointer(path)} ${kind?.name}`;
  if (key !== opened.key) {
    const leads = (/** @type {Field} */ {name, need, type}) => fields.length <= 8 || need || isTask(type) || essential.includes(name) || store.at([...path, name]) !== undefined;
    opened = {key, first: fields.filter(leads).map(({name}) => name)};
    sheet.scrollTop = 0;
    explain(null);
  }
  /** @param {boolean} first */
  const rows = first => fields.filter(({name}) => opened.first.includes(name) === first).map(part => fieldRow(slotAt(part, [...path, part.name])));
  const more = rows(false);
  patch(sheet, [heading(paths, field, kind), problemLines(problemsAt(path)), h("div", {}, strayRows(kind, path)), h("div", {}, rows(true)),
    more.length > 0 && h("div", {}, h("h2", {}, "More"), more)]);
  saveStrayDraft();
  sheet.querySelector(".offers")?.scrollIntoView({block: "nearest"});
  sheet.querySelector(".offers [aria-selected=true]")?.scrollIntoView({block: "nearest"});
}

/** Shows what the field that holds an element is for. @param {EventTarget | null} target */
function explain(target) {
  /** @type {HTMLElement | null} */
  const row = target instanceof Element ? target.closest(".field") : null;
  patch(help, row ? [h("b", {}, row.dataset.key), " ", row.dataset.help] : ["Point at a field to see what it does. Enter saves it, and Ctrl+Space completes an expression."]);
}
sheet.addEventListener("focusin", event => explain(event.target));
sheet.addEventListener("pointermove", event => explain(event.target));

/** Moves the keyboard to the form's first field. */
export function focusForm() {
  arrange({side: "form"});
  queueMicrotask(() => {
    /** @type {HTMLElement | null} */
    const first = sheet.querySelector(".field [data-path]") ?? sheet.querySelector("button");
    first?.focus();
  });
}
