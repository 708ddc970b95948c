// What the foot of a form says of a field.
/** @import {Field, Path} from "#editor/protocol.js" */
import {itemField, kindAt} from "#editor/schema.js";
import {store} from "#editor/store.js";

/** The fields that most records have. @type {Record<string, string | undefined>} */
const common = {
  id: "A number by which the config can refer to this record, in place of its name.",
  description: "A note for those who read the config. It changes nothing that agents do.",
};

/** A field with no words of its own is explained by what holds it, and by what it takes. @param {Field} field @param {Path} path */
export function helpFor(field, path) {
  const {doc, name, min, max, need} = field, {type} = itemField(field) ?? field, chosen = field.type.is === "node" && kindAt(path)?.doc;
  const range = min !== undefined && max !== undefined ? `From ${min} to ${max}.` : min !== undefined ? `At least ${min}.` : max !== undefined && `At most ${max}.`;
  const takes = type.is === "node" ? store.schema.families[type.family].doc : type.is === "record" && store.schema.records[type.record].doc;
  return [doc || common[name] || !chosen && (takes || kindAt(path.slice(0, -1))?.doc), range, need && "Required.", chosen].filter(Boolean).join(" ");
}
