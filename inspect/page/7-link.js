// The link to the game, and the controls. The page asks for one frame at a time, so a slow page gets
// fewer frames and nothing queues up.
let view = null, selected = 0, terrainKey = null, lastHit = null, refusal = "", trouble = "";
// wanted is the tick that the scrubber has been dragged to, until the game has shown it.
let wanted = null, wake = () => {};

async function ask(query, options) {
  const response = await fetch(`?${new URLSearchParams(query)}`, options);
  if (!response.ok) throw new Error((await response.text()).trim());
  return response;
}

// attempt runs a request of the user's, and shows its refusal if there is one.
async function attempt(request) {
  refusal = "";
  await request().catch(error => refusal = error.message);
  wake();
}

const send = command => attempt(() => ask({}, {method: "POST", headers: {"Content-Type": "application/json"}, body: JSON.stringify(command)}));

function select(actor) {
  [selected, refusal] = [actor, ""];
  if (view?.focus && view.focus !== actor) send({op: "focus", actor});
  wake();
}

// decode reads a frame, whose layout is described in frame.go.
function decode(bytes) {
  const [length, n] = new Uint32Array(bytes, 0, 2), frame = JSON.parse(new TextDecoder().decode(new Uint8Array(bytes, 8, length)));
  let at = 8 + length;
  const column = Type => new Type(bytes, (at += n * Type.BYTES_PER_ELEMENT) - n * Type.BYTES_PER_ELEMENT, n);
  frame.bodies = {ids: column(Uint32Array), xs: column(Float32Array), ys: column(Float32Array),
    doing: column(Uint16Array), teams: column(Uint8Array), facings: column(Uint8Array), radii: column(Uint8Array)};
  return frame;
}

async function refresh() {
  const target = wanted;
  if (target !== null) await send({op: "seek", tick: target});
  const next = decode(await (await ask({get: "frame", actor: selected})).arrayBuffer());
  if (wanted === target) wanted = null;
  if (next.terrain !== terrainKey) {
    setTerrain(await (await ask({get: "terrain"})).arrayBuffer());
    terrainKey = next.terrain;
  }
  if (next.hit && next.hit.number !== lastHit) {
    lastHit = next.hit.number;
    select(next.hit.actor);
  }
  view = next;
  show();
}

function show() {
  document.body.classList.toggle("paused", view.paused);
  document.body.classList.toggle("past", view.tick < view.last);
  $("tick").textContent = view.tick;
  $("time").textContent = `${(view.tick / view.rate).toFixed(2)} s`;
  $("hash").textContent = view.hash || "when paused";
  Object.assign($("scrub"), {min: view.first, max: view.last, value: wanted ?? view.tick, disabled: !view.recorded});
  if (document.activeElement !== $("speed")) $("speed").value = view.speed;
  $("back").disabled = view.tick <= view.first;
  $("live").disabled = view.tick >= view.last;
  $("save").hidden = !view.recorded;
  patch($("names"), view.named.map(n => h("option", {value: n.name})));
  showCrowd();
  showAgent();
  redraw();
}

function showNotices() {
  patch($("notices"), [
    trouble && h("div.notice.fault", {}, trouble),
    view?.fault && h("div.notice.fault", {id: "fault"}, `The config was not reloaded.\n${view.fault}`),
    view?.olderRules && h("div.notice", {id: "older"}, "Recorded under older rules: exact at its snapshots, and replayed by today's rules between them."),
    refusal && h("div.notice", {}, refusal),
    view?.notice && h("div.notice", {}, view.notice)]);
}

async function run() {
  for (;;) {
    const began = performance.now(), woken = new Promise(resolve => wake = resolve);
    trouble = await refresh().then(() => "", error => `No answer from the game: ${error.message}`);
    if (trouble) terrainKey = null; // it may be another game that answers next
    showNotices();
    const pace = trouble ? 1000 : view.paused ? 300 : 33;
    await Promise.race([woken, new Promise(resolve => setTimeout(resolve, pace - (performance.now() - began)))]);
    // A hidden page gets no animation frame, and so asks for nothing.
    await new Promise(requestAnimationFrame);
  }
}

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
  e.target.value = "";
  e.target.blur();
  if (view && camera.scale < 6) steer({following: true, fitted: false, scale: 16});
});
document.onkeydown = e => {
  const button = {" ": "play", ArrowRight: "step", ArrowLeft: "back"}[e.key];
  if (!button || e.altKey || e.ctrlKey || e.metaKey || e.target.matches(e.key === " " ? "#find, select, button, summary" : "input, select")) return;
  e.preventDefault();
  $(button).click();
};
run();
