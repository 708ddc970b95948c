// Lays a graph out from left to right. Children stand from top to bottom in their order, which is meaning, so nothing
// is ever reordered to untangle edges. Each branch is pushed up until it meets the outline of those above it.

/**
 * @typedef {object} Item
 * @property {string} key
 * @property {Item[]} children
 * @property {boolean} [machine] is set if the children are states, which stand together in a frame.
 * @property {Item[]} [rows] hang directly beneath the item, as a state's transitions do.
 * @property {string} [leadsTo] of a row, is the key of the state that its arrow points at.
 */
/** @typedef {{width: number, height: number}} Size */
/** @typedef {Size & {x: number, y: number}} Rect */
/** @typedef {{from: string, to: string, path: string}} Line An edge as an SVG path. */
/** @typedef {Size & {rects: Map<string, Rect>, frames: Rect[], branches: Line[], arrows: Line[]}} Layout */
/** @typedef {Map<number, {top: number, bottom: number}>} Outline The extent of a branch in each strip of the sheet. */
/**
 * @typedef {object} Branch An item with all that is below it. Heights are measured from the top of the item.
 * @property {Item} item
 * @property {Rect} rect
 * @property {Outline} outline
 * @property {{branch: Branch, offset: number}[]} below
 * @property {Rect} [frame]
 * @property {Map<string, number>} [lanes]
 */

const margin = 16, columnGap = 34, siblingGap = 8, stateGap = 14, trunk = 21, corner = 7, strip = 8;
const rowGap = 3, rowIndent = 14, laneWidth = 9, framePadding = 9, arrowRoom = 8;
/** A parent stands level with the middle of its children, but no further than this below the first. */
const maxDrop = 180;

/**
 * @param {Item} root
 * @param {(key: string) => Size} sizeOf gives the least room that an item needs.
 * @returns {Layout}
 */
export function layOut(root, sizeOf) {
  const tree = arrange(root, margin, widthOf([root], sizeOf), sizeOf), extents = [...tree.outline.values()];
  const top = Math.min(...extents.map(e => e.top)), bottom = Math.max(...extents.map(e => e.bottom));
  /** @type {Layout} */
  const layout = {rects: new Map(), frames: [], branches: [], arrows: [],
    width: (Math.max(...tree.outline.keys()) + 1) * strip + margin, height: bottom - top + 2 * margin};
  settle(tree, margin - top, sizeOf, layout);
  return layout;
}

/**
 * Siblings share a width, so that they line up.
 * @param {Item[]} items
 * @param {(key: string) => Size} sizeOf
 */
function widthOf(items, sizeOf) {
  return Math.max(...items.flatMap(item => [sizeOf(item.key).width, ...(item.rows ?? []).map(row => sizeOf(row.key).width + rowIndent)]));
}

/**
 * @param {Item} item
 * @param {(key: string) => Size} sizeOf
 */
function heightWithRows(item, sizeOf) {
  return (item.rows ?? []).reduce((sum, row) => sum + rowGap + sizeOf(row.key).height, sizeOf(item.key).height);
}

/**
 * @param {Item} item
 * @param {number} x
 * @param {number} width
 * @param {(key: string) => Size} sizeOf
 * @returns {Branch}
 */
function arrange(item, x, width, sizeOf) {
  /** @type {Branch} */
  const branch = {item, rect: {x, y: 0, width, height: sizeOf(item.key).height}, outline: new Map(), below: []};
  cover(branch.outline, {...branch.rect, height: heightWithRows(item, sizeOf)});
  if (!item.children.length) return branch;

  const lanes = item.machine ? lanesOf(item.children) : undefined, left = x + width + columnGap;
  const gutter = lanes ? framePadding + (lanes.size ? (Math.max(...lanes.values()) + 1) * laneWidth + arrowRoom : 0) : 0;
  const childWidth = widthOf(item.children, sizeOf);
  /** @type {Outline} */
  const stack = new Map();
  for (const child of item.children) {
    const next = arrange(child, left + gutter, childWidth, sizeOf);
    const offset = stack.size ? clearance(stack, next.outline) + (lanes ? stateGap : siblingGap) : 0;
    merge(stack, next.outline, offset);
    branch.below.push({branch: next, offset});
  }

  const last = branch.below[branch.below.length - 1];
  const firstMiddle = branch.below[0].branch.rect.height / 2, lastMiddle = last.offset + last.branch.rect.height / 2;
  const shift = branch.rect.height / 2 - Math.min((firstMiddle + lastMiddle) / 2, firstMiddle + maxDrop);
  for (const child of branch.below) child.offset += shift;
  merge(branch.outline, stack, shift);
  cover(branch.outline, {x: x + width, y: shift + firstMiddle - corner, width: columnGap, height: lastMiddle - firstMiddle + 2 * corner});
  if (lanes) {
    const height = last.offset - shift + heightWithRows(last.branch.item, sizeOf) + 2 * framePadding;
    branch.frame = {x: left, y: shift - framePadding, width: gutter + childWidth + framePadding, height};
    branch.lanes = lanes;
    cover(branch.outline, branch.frame);
  }
  return branch;
}

/**
 * @param {Outline} outline
 * @param {Rect} rect
 */
function cover(outline, {x, y, width, height}) {
  for (let n = Math.floor(x / strip); n * strip < x + width; n++) widen(outline, n, y, y + height);
}

/**
 * @param {Outline} outline
 * @param {Outline} other
 * @param {number} offset
 */
function merge(outline, other, offset) {
  for (const [n, {top, bottom}] of other) widen(outline, n, top + offset, bottom + offset);
}

/**
 * @param {Outline} outline
 * @param {number} n
 * @param {number} top
 * @param {number} bottom
 */
function widen(outline, n, top, bottom) {
  const was = outline.get(n) ?? {top, bottom};
  outline.set(n, {top: Math.min(was.top, top), bottom: Math.max(was.bottom, bottom)});
}

/**
 * How far down one outline must go to be clear of another.
 * @param {Outline} above
 * @param {Outline} outline
 */
function clearance(above, outline) {
  let most = 0;
  for (const [n, {top}] of outline) most = Math.max(most, (above.get(n)?.bottom ?? -Infinity) - top);
  return most;
}

/**
 * Gives each state that is pointed at a lane to the left of the states, which all arrows to it share. Short runs take the
 * inner lanes, and runs that do not overlap take the same.
 * @param {Item[]} states
 */
function lanesOf(states) {
  const column = states.flatMap(state => [state, ...state.rows ?? []]);
  const runs = states.flatMap(({key}) => {
    const ends = column.flatMap((item, n) => item.key === key || item.leadsTo === key ? [n] : []);
    return ends.length > 1 ? [{key, first: ends[0], last: ends[ends.length - 1]}] : [];
  }).sort((a, b) => (a.last - a.first) - (b.last - b.first));
  /** @type {Map<string, number>} */
  const lanes = new Map();
  for (const run of runs) {
    const taken = runs.filter(other => other.first <= run.last && run.first <= other.last).map(other => lanes.get(other.key));
    let lane = 0;
    while (taken.includes(lane)) lane++;
    lanes.set(run.key, lane);
  }
  return lanes;
}

/**
 * Gives a branch its place on the sheet, and draws its edges.
 * @param {Branch} branch
 * @param {number} y
 * @param {(key: string) => Size} sizeOf
 * @param {Layout} layout
 */
function settle({item, rect: own, below, frame, lanes}, y, sizeOf, layout) {
  const rect = {...own, y}, right = rect.x + rect.width;
  layout.rects.set(item.key, rect);
  let bottom = y + rect.height;
  for (const {key} of item.rows ?? []) {
    layout.rects.set(key, {x: rect.x + rowIndent, y: bottom + rowGap, width: rect.width - rowIndent, height: sizeOf(key).height});
    bottom += rowGap + sizeOf(key).height;
  }
  for (const {branch, offset} of below) {
    settle(branch, y + offset, sizeOf, layout);
    const end = frame ? middle(rect) : middle(branch.rect) + y + offset;
    layout.branches.push({from: item.key, to: branch.item.key, path: elbow(right, middle(rect), right + trunk, right + columnGap, end)});
  }
  if (!frame || !lanes) return;
  layout.frames.push({...frame, y: y + frame.y});
  for (const {key, leadsTo = ""} of item.children.flatMap(state => state.rows ?? [])) {
    const from = layout.rects.get(key), to = layout.rects.get(leadsTo), lane = lanes.get(leadsTo);
    if (!from || !to || lane === undefined) continue;
    layout.arrows.push({from: key, to: leadsTo, path: elbow(from.x, middle(from), to.x - arrowRoom - (lane + 1) * laneWidth, to.x, middle(to))});
  }
}

/** @param {Rect} rect */
const middle = rect => rect.y + rect.height / 2;

/**
 * A path that leaves level, runs up or down at turnX, and arrives level.
 * @param {number} fromX
 * @param {number} fromY
 * @param {number} turnX
 * @param {number} toX
 * @param {number} toY
 */
function elbow(fromX, fromY, turnX, toX, toY) {
  const radius = Math.min(corner, Math.abs(toY - fromY) / 2), down = Math.sign(toY - fromY) * radius;
  const before = turnX + Math.sign(fromX - turnX) * radius, after = turnX + Math.sign(toX - turnX) * radius;
  return `M${fromX} ${fromY}H${before}Q${turnX} ${fromY} ${turnX} ${fromY + down}V${toY - down}Q${turnX} ${toY} ${after} ${toY}H${toX}`;
}
