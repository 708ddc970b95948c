// Edits that could not be saved. The browser keeps them, so that they outlast the page and the server.
/** @import {Fields, Op} from "#editor/protocol.js" */

/**
 * @typedef {object} Held
 * @property {string} id
 * @property {Op[]} ops
 * @property {Fields} config has the tables that the ops touch, as they were.
 * @property {string} why
 * @property {string} [label]
 */

/** @param {string} name */
const key = name => `throng unsaved ${name}`;

/** @param {string} name is the config's. @returns {Held[]} */
export const heldFor = name => JSON.parse(localStorage.getItem(key(name)) ?? "[]");

/** @param {string} name @param {Omit<Held, "id">} edit */
export function hold(name, edit) {
  localStorage.setItem(key(name), JSON.stringify([...heldFor(name), {...edit, id: String(Math.random())}]));
}

/** @param {string} name @param {Held} edit */
export function release(name, edit) {
  localStorage.setItem(key(name), JSON.stringify(heldFor(name).filter(other => other.id !== edit.id)));
}
