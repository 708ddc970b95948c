// The tab that holds the graph of whatever is selected.
/** @import {Path} from "#editor/protocol.js" */
import {h, patch} from "#dom.js";
import {usersOf} from "#editor/form/uses.js";
import {graphRoot} from "#editor/items.js";
import {fieldsOf, itemsOf, pointer} from "#editor/paths.js";
import {poolOf} from "#editor/pools.js";
import {store} from "#editor/store.js";
import {addRecord, labelOf} from "#editor/tables.js";
import {element} from "#editor/ui.js";

/** @typedef {{element: HTMLElement, show(root: Path): void, focus(): void}} GraphPane */

/** The graphs to offer while a record that has none is selected. @param {Path} record */
function graphsNear(record) {
  const all = ["ai_behavior", "shared_ai_task", "htn_domain"].flatMap(table => itemsOf(store.at([table])).map((_, n) => [table, n]));
  const pool = poolOf(fieldsOf(store.at(record))), users = usersOf(record).filter(graphRoot);
  const own = all.filter(path => path[0] === "ai_behavior" && pool.includes(labelOf(path)));
  if (own.length) return {title: `The behaviors of ${labelOf(record)}`, paths: own};
  if (users.length) return {title: `Where ${labelOf(record)} is used`, paths: users};
  return {title: "A behavior, a shared task and a plan domain each have a graph.", paths: all};
}

/** @param {GraphPane} graph */
export function graphTab(graph) {
  const tab = element("div", "graphTab"), hint = element("div", "noGraph", "hint");
  tab.append(graph.element, hint);
  let offered = "";
  return {
    element: tab,
    show() {
      const root = graphRoot(store.selection);
      graph.element.hidden = !root;
      hint.hidden = !!root;
      if (root) return graph.show(root);
      // The tab is shown on every frame of the running scene, and the search is of the whole config.
      const record = store.selection.slice(0, 2), key = `${store.state.revision} ${pointer(record)}`;
      if (key === offered) return;
      offered = key;
      const {title, paths} = graphsNear(record);
      patch(hint, [h("p", {}, title),
        h("div.chips", {}, paths.map(path => h("button", {onclick: () => store.select(path)}, labelOf(path))),
          h("button.primary", {onclick: () => addRecord(["ai_behavior"])}, "New behavior"))]);
    },
  };
}
