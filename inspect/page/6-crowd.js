// The panel of the whole crowd: agents by behavior or team, and the cost of each step of the tick.
let byTeam = false;
// The costs are the difference between two totals that are some ticks apart.
let costs = [], costBase = {tick: 0, profile: []};

function showCrowd() {
  const total = view.bodies.ids.length, colours = colouring()[1];
  const unnamed = byTeam ? ["no team"] : ["no brain", "no behavior"];
  const rows = (byTeam ? view.teams : view.behaviors).map((entry, code) => ({...entry, colour: colours[code], special: unnamed[code]}));
  const most = Math.max(...rows.map(r => r.count));
  $("population").textContent = total.toLocaleString("en");
  patch($("legend"), [...rows.filter(r => !r.special), ...rows.filter(r => r.special && r.count)].map(r =>
    h(r.count ? "div.row" : "div.row.empty", {"data-key": r.name}, swatch(r.colour), meter(r.special ?? r.name, r.count.toLocaleString("en"), r.count / most, r.colour),
      byTeam || r.special ? h("span.break.spacer", {}) : breakpoint(r.name))));
  $("focused").textContent = view.focus ? `Break in ${view.focusName} only` : "Break in selected agent only";
  $("focus").disabled = !selected && !view.focus;
  $("focus").setAttribute("aria-pressed", view.focus !== 0);
  patch($("nodeBreaks"), view.nodeBreaks.toSorted((a, b) => a.behavior.localeCompare(b.behavior) || a.node - b.node).map(b => h("div.row", {},
    h("span.name", {title: `${b.text} in ${b.behavior}`}, b.text),
    h("button.break", {"aria-pressed": "true", "aria-label": `Clear the break at ${b.text}`, onclick: () => send({op: "breakNode", ...b, on: false})}))));
  showCosts();
}

// meter is a name and a figure over a bar.
const meter = (name, figure, share, colour) =>
  h("span.meter", {"--share": percent(share), "--colour": colour}, h("span.name", {title: name}, name), h("span.figure", {}, figure));

function breakpoint(behavior) {
  const on = view.breaks.includes(behavior), title = `Pause when ${behavior} starts`;
  return h("button.break", {"aria-pressed": String(on), title, "aria-label": title, onclick: () => send({op: "break", behavior, on: !on})});
}

function showCosts() {
  const ticks = view.stepped - costBase.tick;
  if (ticks >= (view.paused ? 1 : view.rate / 2) || ticks < 0) {
    costs = ticks < 0 ? [] : view.profile.map((p, n) => ({step: p.step, ns: (p.ns - (costBase.profile[n]?.ns ?? 0)) / ticks}));
    costBase = {tick: view.stepped, profile: view.profile};
  }
  const total = costs.reduce((sum, c) => sum + c.ns, 0);
  const time = ns => total < 1e6 ? `${(ns / 1e3).toFixed(1)} µs` : `${(ns / 1e6).toFixed(2)} ms`;
  $("cost").textContent = costs.length ? time(total) : "";
  patch($("profile"), [
    !view.profile.length && h("p.dim", {}, "Measured while an engine runs with Options.Profile."),
    costs.map(c => h("div.row", {}, meter(c.step, time(c.ns), c.ns / total)))]);
}

$("focus").onclick = () => send({op: "focus", actor: view.focus ? 0 : selected});

function colourByTeam(on) {
  byTeam = on;
  $("byTeam").setAttribute("aria-pressed", byTeam);
  $("byBehavior").setAttribute("aria-pressed", !byTeam);
  if (view) show();
}
$("byTeam").onclick = () => colourByTeam(true);
$("byBehavior").onclick = () => colourByTeam(false);
