"use strict";
// The scripts of this folder are joined in the order of their names, and share one scope.

const $ = id => document.getElementById(id);

// h describes an element, as in h("div.row", {title}, child...). A string child is always text.
function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  return {tag, props: {class: classes.join(" "), ...props}, children: children.flat(Infinity).filter(Boolean)};
}

// patch makes an element's children match their descriptions. It keeps the elements that are there, so
// focus, a click under way and an opened <details> outlast a frame.
function patch(parent, children) {
  children = children.flat(Infinity).filter(Boolean);
  children.forEach((child, n) => {
    const text = typeof child === "string";
    let node = parent.childNodes[n];
    if (node?.nodeName.toLowerCase() !== (text ? "#text" : child.tag) || node.given?.["data-key"] !== child.props?.["data-key"]) {
      const made = text ? document.createTextNode("") : document.createElement(child.tag);
      node ? node.replaceWith(made) : parent.append(made);
      node = made;
    }
    if (!text) {
      assign(node, child.props);
      patch(node, child.children);
    } else if (node.data !== child) {
      node.data = child;
    }
  });
  while (parent.childNodes.length > children.length) parent.lastChild.remove();
}

function assign(node, props) {
  const before = node.given ?? {};
  for (const key of Object.keys({...before, ...props})) {
    const value = props[key];
    if (value === before[key]) continue;
    if (key.startsWith("on")) node[key] = value;
    else if (key.startsWith("--")) node.style.setProperty(key, value ?? null);
    else if (value === undefined) node.removeAttribute(key);
    else node.setAttribute(key, value);
  }
  node.given = props;
}

const percent = share => `${(100 * Math.min(Math.max(share || 0, 0), 1)).toFixed(2)}%`;
const bar = (share, colour, ...more) => h("span.bar", {"--colour": colour}, h("i", {"--share": percent(share)}), more);
const swatch = colour => h("span.swatch", {"--colour": colour});

// A name keeps its colour for as long as the page is open.
function palette(colours) {
  const given = new Map();
  return name => {
    if (!given.has(name)) given.set(name, colours[given.size % colours.length]);
    return given.get(name);
  };
}
const hues = ["#ff7a70", "#5eb1ff", "#ffc861", "#5fd39a", "#c792ff", "#4fd8e0", "#ff9f55", "#ff8fc8", "#b5d95a", "#8f9bff",
  "#d9b38c", "#3fb5a0", "#e0607e", "#a8d8ff", "#f0e98a", "#9a72d8", "#78b85c", "#ffb8a8", "#4a86d0", "#c99a2e"];
const behaviorColour = palette(hues), teamColour = palette(hues);
const idleColour = "#667287", objectColour = "#c4ccd8";
