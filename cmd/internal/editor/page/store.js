// The page's one copy of the config, its selection, and the queue through which every edit is made.
/** @import {Edited, Fields, Op, Path, Schema, State} from "#editor/protocol.js" */
/** @import {Held} from "#editor/held.js" */
import {heldFor, hold, release} from "#editor/held.js";
import {carry, follow, same, valueAt, within} from "#editor/paths.js";
import {call, ServerError, status} from "#editor/server.js";

/**
 * The config as the user saw it, and how many changes had by then come from elsewhere.
 * @typedef {{config: Fields, foreign: number}} Sight
 * @typedef {{label?: string, seen?: Sight}} EditOptions
 */

/** @type {(() => void)[]} */
const listeners = [];
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let foreign = 0, announcing = false;

export const store = {
  /** @type {Schema} */
  schema: {tables: [], records: {}, families: {}, functions: [], words: [], events: []},
  /** @type {State} */
  state: {serial: -1, revision: "", cause: "open", name: "", files: [], config: {}, where: {}, problems: [], names: {}, undo: "", redo: "", running: false, whatIf: null},
  /** @type {Path} */
  selection: [],
  /** How many edits are on their way. */
  waiting: 0,
  /** Why the server cannot be reached, or "". */
  trouble: "",
  notice: "",

  /** @param {Path} path */
  at(path) { return valueAt(this.state.config, path); },
  /** @param {Path} path */
  problemsUnder(path) { return this.state.problems.filter(problem => within(problem.path, path)); },
  /** @param {Path} [path] is the whole config by default. */
  isFaulty(path = []) { return this.problemsUnder(path).some(problem => problem.severity === "fault"); },
  /** @returns {Sight} */
  sight() { return {config: this.state.config, foreign}; },
  held() { return heldFor(this.state.name); },

  /** @param {Path | undefined} path */
  select(path) {
    this.selection = path ?? this.selection;
    this.changed();
  },

  /** @param {string} text */
  tell(text) {
    this.notice = text;
    this.changed();
  },

  /** @param {() => void} listener */
  subscribe(listener) { listeners.push(listener); },

  changed() {
    if (announcing) return;
    announcing = true;
    queueMicrotask(() => {
      announcing = false;
      listeners.forEach(listener => listener());
    });
  },

  /**
   * Saves ops as one step of the history. It gives null if they were not made, and the page then says why.
   * @param {Op[] | (() => Op[])} ops may be a function, which is called when the edits before it are done.
   * @param {EditOptions} [options] @returns {Promise<Edited | null>}
   */
  apply(ops, options = {}) {
    const seen = options.seen ?? this.sight();
    return enqueue(() => typeof ops === "function" ? edit(ops(), options, this.sight()) : edit(ops, options, seen));
  },

  /**
   * Makes another of the server's calls that change the config, and selects what it changed.
   * @param {string} name @param {object} [body] @returns {Promise<Edited | null>}
   */
  command(name, body) {
    return enqueue(async () => {
      const before = this.state.config, answer = await post(name, body);
      if (answer instanceof ServerError) {
        this.tell(answer.message);
        return null;
      }
      const {path = []} = answer, remains = path.length > 0 && this.at(path.slice(0, 2)) !== undefined;
      this.select(remains ? path : followSelection(before, this.state.config));
      return answer;
    });
  },

  undo() { return this.state.undo || this.waiting ? this.command("undo") : Promise.resolve(null); },
  redo() { return this.state.redo || this.waiting ? this.command("redo") : Promise.resolve(null); },

  /** Makes a held edit, over whatever is there now. @param {Held} held */
  async retry(held) {
    const carried = carry(held.ops, held.config, this.state.config);
    if (!carried) return this.tell("What this edit would change is no longer in the config.");
    const count = this.held().length, made = await this.apply(carried.ops, {label: held.label});
    if (made || this.held().length > count) this.discard(held);
  },

  /** @param {Held} held */
  discard(held) {
    release(this.state.name, held);
    this.changed();
  },
};

/** @param {() => Promise<Edited | null>} job */
function enqueue(job) {
  store.waiting++;
  store.tell("");
  const result = queue.then(job).finally(() => {
    store.waiting--;
    store.changed();
  });
  queue = result.catch(reportError);
  return result;
}

/** @param {string} name @param {object} [body] @returns {Promise<Edited | ServerError>} */
async function post(name, body) {
  /** @type {Edited | ServerError} */
  const answer = await call(name, {...body, revision: store.state.revision});
  if (answer.state) accept(answer.state, answer instanceof ServerError);
  return answer;
}

/** @param {Op[]} ops @param {EditOptions} options @param {Sight} seen @returns {Promise<Edited | null>} */
async function edit(ops, {label}, seen) {
  /** @param {string} why */
  const keep = why => {
    const tables = ops.flatMap(op => "path" in op ? [op.path[0], ...op.op === "move" ? [op.to[0]] : []] : []);
    hold(store.state.name, {ops, config: Object.fromEntries(tables.map(table => [table, seen.config[table]])), why, label});
    return null;
  };
  while (ops.length) {
    const carried = seen.foreign === foreign ? {ops, clash: false} : carry(ops, seen.config, store.state.config);
    if (!carried || carried.clash) return keep("Another program or tab changed this first.");
    const before = foreign, answer = await post("edit", {ops: carried.ops, label});
    if (!(answer instanceof ServerError)) {
      if (ops.every(op => op.op !== "rename") && answer.also?.length) store.tell(`This value is shared through an anchor, so ${answer.also.length} more changed with it.`);
      return answer;
    }
    if (answer.code === status.conflict && foreign !== before) continue;
    if (answer.code === status.silent || answer.code === status.forbidden) return keep("The editor could not be reached.");
    if (answer.code === status.unsaved || answer.code === status.conflict) return keep(answer.message);
    store.tell(answer.message);
    break;
  }
  return null;
}

/** @param {State} state @param {boolean} fromElsewhere */
function accept(state, fromElsewhere) {
  const was = store.state;
  if (state.serial <= was.serial) return;
  store.state = state;
  if (state.revision === was.revision) {
    state.config = was.config;
  } else if (fromElsewhere && was.revision) {
    foreign++;
    store.selection = followSelection(was.config, state.config);
    if (!same(was.config, state.config)) store.notice = `Took in a change from ${state.cause === "outside" ? "another program" : "another tab"}.`;
  }
  store.changed();
}

/** @param {Fields} earlier @param {Fields} later */
function followSelection(earlier, later) {
  for (let path = store.selection; ; path = path.slice(0, -1)) {
    const found = follow(path, earlier, later);
    if (found) return found;
  }
}

/** Follows the server's state for as long as the page is open. */
export async function connect() {
  for (;;) {
    /** @type {Schema | ServerError} */
    const schema = store.schema.tables.length ? store.schema : await call("schema");
    const atOnce = store.trouble || store.state.serial < 0;
    /** @type {State | ServerError} */
    const state = schema instanceof ServerError ? schema : await call(atOnce ? "state" : `state?after=${store.state.serial}`);
    if (!(schema instanceof ServerError)) store.schema = schema;
    store.trouble = state instanceof ServerError ? state.message : "";
    store.changed();
    if (state instanceof ServerError) {
      await new Promise(resolve => setTimeout(resolve, 1000));
      continue;
    }
    // The state that follows one of this page's edits may come here first, and is no change from elsewhere.
    while (store.waiting) await queue;
    accept(state, true);
  }
}
