// The tab that holds the graph of whatever is selected.
/** @import {Path} from "#editor/protocol.js" */
import {h, patch} from "#dom.js";
import {graphRoot} from "#editor/items.js";
import {itemsOf} from "#editor/paths.js";
import {store} from "#editor/store.js";
import {addRecord, labelOf} from "#editor/tables.js";
import {element} from "#editor/ui.js";

/** @typedef {{element: HTMLElement, show(root: Path): void, focus(): void}} GraphPane */

/** @param {GraphPane} graph */
export function graphTab(graph) {
  const tab = element("div", "graphTab"), hint = element("div", "noGraph", "hint");
  tab.append(graph.element, hint);
  return {
    element: tab,
    show() {
      const root = graphRoot(store.selection);
      graph.element.hidden = !root;
      hint.hidden = !!root;
      if (root) return graph.show(root);
      const paths = ["ai_behavior", "shared_ai_task", "htn_domain"].flatMap(table => itemsOf(store.at([table])).map((_, n) => [table, n]));
      patch(hint, [h("p", {}, "A behavior, a shared task and a plan domain each have a graph."),
        h("div.chips", {}, paths.map(path => h("button", {onclick: () => store.select(path)}, labelOf(path))),
          h("button.primary", {onclick: () => addRecord(["ai_behavior"])}, "New behavior"))]);
    },
  };
}
