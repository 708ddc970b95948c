// The controls of time, the search box and the keys.

function scrubTo(tick) {
  wanted = Math.min(Math.max(tick, view.first), view.last);
  wake();
}

$("play").onclick = () => view && send({op: view.paused ? "play" : "pause"});
$("step").onclick = () => send({op: "step"});
$("back").onclick = () => view && scrubTo((wanted ?? view.tick) - 1);
$("live").onclick = () => view && scrubTo(view.last);
$("scrub").oninput = e => view && scrubTo(+e.target.value);
$("speed").onchange = e => send({op: "speed", speed: +e.target.value});
$("find").onchange = e => e.target.value && attempt(async () => {
  select(await (await ask({get: "actor", name: e.target.value})).json());
  sought = selected;
  e.target.value = "";
  e.target.blur();
});

// These keys are the page's wherever the focus is, except in the search box and the editor's panes. Enter presses a control.
const keyed = e => !e.altKey && !e.ctrlKey && !e.metaKey && !e.target.closest("#find, .ownKeys") && {" ": "play", ArrowRight: "step", ArrowLeft: "back"}[e.key];
document.onkeydown = e => {
  if (!keyed(e)) return;
  e.preventDefault();
  $(keyed(e)).click();
};
// Some browsers press the focused control as Space comes up.
document.onkeyup = e => { if (keyed(e)) e.preventDefault(); };
