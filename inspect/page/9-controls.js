// The controls of time, the search box and the keys.

function scrubTo(tick) {
  const target = wanted = Math.min(Math.max(tick, view.first), view.last);
  send({op: "seek", tick: target}).then(() => wanted === target && (wanted = null));
}

$("play").onclick = () => send({op: "toggle"});
$("step").onclick = () => send({op: "step"});
$("back").onclick = () => send({op: "back", ticks: 1});
$("live").onclick = () => view && scrubTo(view.last);
$("scrub").oninput = e => view && scrubTo(+e.target.value);
$("speed").onchange = e => send({op: "speed", speed: +e.target.value});
const search = e => e.target.value && attempt(async () => {
  select(await (await ask({get: "actor", name: e.target.value, after: selected})).json());
  sought = selected;
  e.target.value = "";
  e.target.blur();
});
$("find").onkeydown = e => { if (e.key === "Enter") search(e); };
$("find").oninput = e => { if (!e.inputType || e.inputType === "insertReplacementText") search(e); };

// These keys are the page's wherever the focus is, except in the search box and the editor's panes. Enter presses a control.
const keyed = e => !e.altKey && !e.ctrlKey && !e.metaKey && !e.target.closest("#find, .ownKeys") && {" ": "play", ArrowRight: "step", ArrowLeft: "back"}[e.key];
document.onkeydown = e => {
  if (!keyed(e)) return;
  e.preventDefault();
  $(keyed(e)).onclick();
};
// Some browsers press the focused control as Space comes up.
document.onkeyup = e => { if (keyed(e)) e.preventDefault(); };
