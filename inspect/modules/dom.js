// Describing elements, and making the page match. A string child is always text.

/** @typedef {PageChild} Child */
/** @typedef {PageProps} Props */

const describe = h, match = patch;
export {describe as h, match as patch};

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}
