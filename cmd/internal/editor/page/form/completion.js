// What may come next in an expression.
/** @import {Choice} from "#editor/picker.js" */
import {store} from "#editor/store.js";

/** @typedef {Choice & {from: number, insert: string}} Completion replaces the text between from and the caret. */

/** @param {string} ref */
const names = ref => store.state.names[ref] ?? [];

/** How a name follows an actor or vars. @param {string} name */
export const member = name => /^[\p{L}_][\p{L}\d_]*$/u.test(name) ? `.${name}` : `['${name}']`;

/** The call that is open at the end of a text, its arguments so far, and whether a quote is open. @param {string} text */
export function openCall(text) {
  /** @type {{name: string, args: string[]}[]} */
  const calls = [{name: "", args: [""]}];
  let quote = "";
  for (const sign of text) {
    const {args} = calls[calls.length - 1];
    if (!quote && "([".includes(sign)) {
      calls.push({name: sign === "(" ? /\w*$/.exec(args[args.length - 1])?.[0] ?? "" : "", args: [""]});
    } else if (!quote && ")]".includes(sign) && calls.length > 1) {
      const inside = calls.pop()?.args.join(), outer = calls[calls.length - 1].args;
      outer[outer.length - 1] += `(${inside})`;
    } else if (!quote && sign === ",") {
      args.push("");
    } else {
      args[args.length - 1] += sign;
      if (sign === quote) quote = "";
      else if (!quote && "'\"".includes(sign)) quote = sign;
    }
  }
  const {name, args} = calls.findLast(call => call.name) ?? calls[0];
  return {name, args, quote, called: store.schema.functions.find(f => f.name === name)};
}

/** @param {string} word is what has been typed of it. @returns {(Choice & {insert?: string})[]} */
function vocabulary(word) {
  const {functions, words} = store.schema, owner = word.slice(0, Math.max(word.lastIndexOf("."), 0));
  const hasStats = ["self", "target", "it", "source", "goal.actor"].includes(owner) || /^(vars|team)\.[^.]+$/.test(owner);
  return [
    ...words.filter(({name}) => !/^[A-Z]/.test(name)).map(({name, doc, gives}) => ({name, doc, aside: gives})),
    ...(hasStats ? [owner] : ["self"]).flatMap(actor => names("stat").map(stat => ({name: actor + member(stat), aside: "stat"}))),
    ...names("var").map(name => ({name: name.startsWith("team.") ? name : `vars${member(name)}`, aside: "variable"})),
    ...functions.map(({name, form, doc, gives}) => ({name: form, doc, aside: gives, insert: `${name}(`})),
    ...[...names("condition"), ...names("number")].map(name => ({name: `${name}()`, aside: "the game's", insert: `${name}(`})),
  ];
}

/** @param {string} before is the text up to the caret. @param {boolean} asked offers everything where no word has begun. @returns {Completion[]} */
export function completions(before, asked) {
  const {args, quote, called} = openCall(before);
  if (quote) {
    const from = before.lastIndexOf(quote) + 1, ref = called?.args?.[args.length - 1]?.ref ?? called?.args?.find(arg => arg.ref)?.ref ?? "";
    return names(ref).filter(name => name.toLowerCase().includes(before.slice(from).toLowerCase())).map(name => ({name, aside: ref, from, insert: name + quote}));
  }
  const word = /[\p{L}_][\p{L}\d_.]*$/u.exec(before)?.[0] ?? "", lower = word.toLowerCase(), all = vocabulary(word);
  if (!asked && (!word || ["and", "or", "not", "true", "false"].includes(word) || all.some(({name}) => name === word))) return [];
  const begins = all.filter(({name}) => name.toLowerCase().startsWith(lower));
  const within = all.filter(choice => !begins.includes(choice) && choice.name.toLowerCase().includes(`.${lower}`));
  return [...begins, ...within].map(choice => ({...choice, from: before.length - word.length, insert: choice.insert ?? choice.name}));
}
