// Values as the text of a field, and back.
/** @import {Type, Value} from "#editor/protocol.js" */
import {summary} from "#editor/schema.js";
import {store} from "#editor/store.js";

/** @param {string} text */
const isNumber = text => /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text) && Math.abs(Number(text)) <= Number.MAX_SAFE_INTEGER;

/** @param {string} text */
function numbers(text) {
  const parts = text.replace(/^\[(.*)\]$/, "$1").split(",").map(part => part.trim());
  return parts.length > 1 && parts.every(isNumber) ? parts.map(Number) : undefined;
}

/** @param {Type} type @param {Value | undefined} value */
export const format = (type, value) => type.is === "node" && Array.isArray(value) ? `[${summary(value)}]` : summary(value);

/** What does not read as its type stays text, for the server to find fault with. @param {Type} type @param {string} text @returns {Value} */
export function parse(type, text) {
  if (text === "") return null;
  if (type.is === "number" || type.is === "whole") return isNumber(text) ? Number(text) : text;
  if (type.is === "point" || type.is === "array") return numbers(text) ?? text;
  if (type.is !== "node") return text;
  const {literal, point} = store.schema.families[type.family];
  if (literal === "flag" && (text === "true" || text === "false")) return text === "true";
  if (literal === "number" && isNumber(text)) return Number(text);
  return (point ? numbers(text) : undefined) ?? text;
}
