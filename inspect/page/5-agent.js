// The panel of the selected agent.

const rounded = n => String(Math.abs(n) >= 1e6 ? n.toExponential(1) : +n.toFixed(2));
const heading = (text, aside) => h("h2", {}, text, h("span", {}, aside));
// Whether each behavior's terms have been opened or closed by hand.
const opened = new Map();

const bases = {
  replayed: tick => `as taken on tick ${tick}`,
  foreseen: tick => `tick ${tick}, foreseen with no new input`,
  glanced: () => view.recorded ? "between ticks; pause for the exact one" : "between ticks",
};

function showAgent() {
  const x = view.agent;
  if (!x) {
    const hint = selected ? "The selected actor does not exist on this tick." : "Click an agent on the map to see why it does what it does.";
    return patch($("explanation"), [h("p.dim", {}, hint)]);
  }
  const all = x.candidates ?? [], admitted = all.filter(c => !c.refusal || c.behavior === x.winner), refused = all.filter(c => !admitted.includes(c));
  patch($("explanation"), [
    h("div.title", {}, h("b", {id: "who"}, x.name), h("span.dim", {}, [x.archetype, x.team].filter(Boolean).join(" · "))),
    h("div", {}, heading("Decision", bases[view.basis](view.tick)), h("div.rule", {id: "rule"}, x.rule), x.abort && h("div.rule.abort", {}, `About to be aborted: ${x.abort}`)),
    h("div", {id: "did"}, view.basis !== "glanced" && x.candidates && deeds()),
    h("div", {}, x.candidates && timeline()),
    h("div", {}, admitted.length && [heading("Admitted", "score"), ranking(x, admitted)]),
    h("div", {id: "places"}, describePlaces()),
    h("div", {}, activeNodes(x)),
    h("div", {}, refused.length && [heading("Refused"), byGroup(x, refused)]),
    h("div", {}, x.facts && [heading("State"), h("div.facts", {}, x.facts.map(f => [h("span.dim", {}, f.kind), h("span", {}, f.name), h("span", {}, f.value)]))]),
  ]);
}

function deeds() {
  return [heading("On this tick"), view.did?.map(d => h(`div.deed.${d.event}`, {},
    h("span.badge", {}, d.event), h("span", {}, d.name, d.target && ` → ${d.target}`, d.why && h("span.cause", {}, d.why)))) ??
    h("div.dim", {}, "No events.")];
}

function timeline() {
  const {from, to, spans} = view.timeline, length = Math.max(to - from, 1);
  return [heading("Timeline", `ticks ${from} to ${to}`), h("div.timeline", {},
    spans.map(s => h(s.behavior ? "button" : "button.gap", {
      "--from": percent((s.from - from) / length), "--share": percent((s.to - s.from) / length), "--colour": s.behavior ? behaviorColour(s.behavior) : undefined,
      title: s.behavior ? `${s.behavior}: from ${s.earlier ? "before " : ""}tick ${s.from}${s.end ? `, ${s.end} on ${s.to}` : ""}` : `Not known: ticks ${s.from} to ${s.to}`,
      onclick: () => scrubTo(s.from + 1),
    }, (s.to - s.from) / length > 0.1 && (s.behavior || "not known"))),
    h("i", {"--from": percent((view.tick - from) / length)}))];
}

const groupsOf = c => c.groups?.join(", or ") ?? "";

function ranking(x, list) {
  const total = c => (c.score?.value ?? 0) + (c.inertia ?? 0), highest = Math.max(...list.map(total));
  return list.toSorted((a, b) => b.priority - a.priority || total(b) - total(a)).map(c => candidate(x, c, highest));
}

function byGroup(x, list) {
  return [...Map.groupBy(list, groupsOf)].map(([group, members]) => h("div", {}, group && h("h3", {}, group), members.map(c => candidate(x, c))));
}

function candidate(x, c, highest) {
  const standing = c.behavior === x.winner ? "chosen" : c.behavior === x.running ? "running" : c.refusal ? "refused" : "admitted";
  const colour = behaviorColour(c.behavior), open = opened.get(c.behavior) ?? (standing === "running" && !!c.score?.parts);
  const toggle = e => {
    e.preventDefault();
    opened.set(c.behavior, !open);
    showAgent();
  };
  const settings = [c.goal && {text: "goal", shown: c.goal}, c.priority && {text: "priority", shown: String(c.priority)},
    c.injectedBy && {text: "injected by", shown: c.injectedBy}, c.cooldown && {text: "cooldown left", shown: `${rounded(c.cooldown)} s`}];
  return h(`details.${standing}`, {"data-key": c.behavior, open: open ? "" : undefined},
    h("summary", {onclick: toggle},
      h("div.row", {}, swatch(colour), h("span.name", {}, h("span.behavior", {}, c.behavior), standing !== "refused" && h("span.dim", {}, groupsOf(c))),
        (standing === "chosen" || standing === "running") && h(`span.badge.${standing}`, {}, standing),
        c.priority > 0 && h("span.badge", {title: "Interrupt priority"}, `P${c.priority}`),
        c.score && [bar(c.score.value / highest, colour, h("i.inertia", {"--share": percent(c.inertia / highest)})), h("span.figure.score", {}, c.score.shown)]),
      standing === "refused" && h("div.why", {}, c.refusal)),
    open && terms([c.score && {...c.score, text: `score: ${c.score.text}`},
      c.inertia && {text: "inertia", shown: rounded(c.inertia)}, ...settings, ...c.conditions ?? []], 1));
}

function terms(list, depth) {
  return list.filter(Boolean).map(t => [
    h("div.term", {"--depth": depth}, h("span", {}, t.text), h(`span.${/^(true|false)\b/.exec(t.shown)?.[1] ?? "value"}`, {}, t.text !== t.shown && t.shown)),
    terms(t.parts ?? [], depth + 1)]);
}

// activeNodes lists the nodes of the acting behavior that are running, or that have ended on this tick.
function activeNodes(x) {
  const graph = outlineOf(view.acting);
  if (!graph) return [];
  const standings = standingsOf(graph, view), depths = [];
  const rows = graph.nodes.map((node, n) => {
    const {status, fresh} = standings[n], listed = node.task >= 0 && (status === "running" || fresh);
    depths[n] = (depths[node.parent] ?? -1) + (listed ? 1 : 0);
    return listed && h(`div.node.${status}`, {"--depth": depths[n], title: placeOf(node)}, `${node.title} ${node.detail}`.trim());
  });
  const plans = Object.values(view.marks[view.acting] ?? {}).filter(mark => mark.running && mark.steps).map(({steps, step = 0}) =>
    h("div.steps", {}, steps.map((name, n) => h(n === step ? "span.badge.running" : n < step ? "span.badge.done" : "span.badge", {}, `${n + 1} ${name}`))));
  const since = x.winner === view.acting ? view.tick : x.since;
  return [heading("Task", `${view.acting}, since tick ${since}`), plans, h("div", {id: "task"}, rows)];
}
