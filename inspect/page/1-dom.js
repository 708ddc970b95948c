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
      const made = text ? document.createTextNode("") : document.createElementNS((child.tag === "svg" ? document.querySelector("svg") : parent).namespaceURI, child.tag);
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
    else if (key.startsWith(".")) node[key.slice(1)] = value;
    else if (key.startsWith("--")) node.style.setProperty(key, value ?? null);
    else if (value === undefined) node.removeAttribute(key);
    else node.setAttribute(key, value);
  }
  node.given = props;
}

const percent = share => `${(100 * Math.min(Math.max(share || 0, 0), 1)).toFixed(2)}%`;
const bar = (share, colour, ...more) => h("span.bar", {"--colour": colour}, h("i", {"--share": percent(share)}), more);
const swatch = colour => h("span.swatch", {"--colour": colour});

// A name keeps its colour for as long as the page is open, and no two have the same.
function palette() {
  const given = new Map(), taken = new Set();
  let next = 0;
  return name => {
    while (!given.has(name)) {
      const colour = hues[next] ?? spread(next);
      next++;
      if (!taken.has(colour)) given.set(name, colour);
      taken.add(colour);
    }
    return given.get(name);
  };
}
const hues = ["#ff7a70", "#5eb1ff", "#ffd84d", "#4fd68a", "#c792ff", "#4fe3e8", "#ff9d3c", "#ff8fd8", "#b9e34f", "#7d7dff",
  "#c9a17a", "#1fa392", "#d9406e", "#cfe8ff", "#fff3b8", "#a445e0", "#5a9e32", "#ffc4bd", "#2f74d0", "#b8801a"];

// spread is the nth of a series of colours, each a golden angle from the last, at a lightness of its own.
function spread(n) {
  const hue = n * 137.508 / 30, light = 0.58 + 0.26 * (n * 0.7549 % 1), depth = (0.55 + 0.45 * (n * 0.5698 % 1)) * Math.min(light, 1 - light);
  const channel = k => Math.round(255 * (light - depth * Math.max(-1, Math.min(k - 3, 9 - k, 1))));
  return `#${[0, 8, 4].map(offset => channel((offset + hue) % 12).toString(16).padStart(2, "0")).join("")}`;
}
const behaviorColour = palette(), teamColour = palette();
const idleColour = "#667287", objectColour = "#c4ccd8";
