// The link to the game. The page asks for one frame at a time, so a slow page gets
// fewer frames and nothing queues up.
let view = null, selected = 0, terrainKey = null, lastHit = null, refusal = "", trouble = "";
// wanted is the tick that the scrubber has been dragged to, until the game has shown it.
let wanted = null, wake = () => {};
// sought is an actor that is to be brought into view, and silence the time for which the game may not answer.
let sought = 0;
const silence = 2500;
let replaying = false;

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

const post = command => ask({}, {method: "POST", headers: {"Content-Type": "application/json"}, body: JSON.stringify(command)});
const send = command => attempt(() => inTurn(command, post));

function select(actor) {
  [selected, refusal, selectedName] = [actor, "", ""];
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
  const next = decode(await (await ask({get: "frame", actor: selected, floor: floors.chosen})).arrayBuffer());
  if (next.run !== runId) return joinRun(next);
  if (followFloor(next, sought)) return refresh();
  const key = `${next.terrain} ${next.floor} ${next.edition}`;
  const tiles = key !== terrainKey && await (await ask({get: "terrain", floor: next.floor})).arrayBuffer();
  if (next.hit && next.hit.number !== lastHit) {
    lastHit = next.hit.number;
    select(next.hit.actor);
    sought = selected;
  }
  await fetchGraphs(next);
  if (tiles) setTerrain(tiles, next.terrains);
  [view, terrainKey] = [next, key];
  if (view.agent?.actor === selected) selectedName = view.agent.name;
  show();
  if (sought && view.agent?.actor === sought) {
    reveal(view.agent);
    sought = 0;
  }
}

function show() {
  document.body.classList.toggle("paused", view.paused);
  document.body.classList.toggle("past", view.tick < view.last);
  $("config").textContent = view.name;
  $("replay").hidden = !view.replay;
  document.title = [view.name, view.replay && "recording", "Throng inspector"].filter(Boolean).join(" · ");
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
  dispatchEvent(new Event("frame"));
  redraw();
}

const action = (text, onclick) => h("button", {onclick}, text);

function showNotices() {
  document.body.classList.toggle("lost", trouble !== "");
  patch($("notices"), [
    trouble && h("div.notice.fault", {id: "trouble"}, trouble),
    replaying && h("div.notice", {id: "replaying"}, "Replaying the history to reach that tick…"),
    runNotice && h("div.notice", {id: "newRun"}, h("span", {}, runNotice), action("Dismiss", () => { runNotice = ""; showNotices(); })),
    view?.unapplied && h("div.notice", {id: "unapplied"}, h("span", {}, `${view.unapplied}, which takes a restart${view.restarts ? "" : " of the game"}.`),
      view.restarts && action("Restart", () => send({op: "restart"}))),
    view?.paused && view.hit && h("div.notice", {id: "hit"}, h("span", {}, view.hit.text),
      view.recorded && view.tick !== view.hit.tick && action("Show that tick", () => scrubTo(view.hit.tick))),
    view?.fault && h("div.notice.fault", {id: "fault"}, `The config was not reloaded.\n${view.fault}`),
    view?.olderRules && h("div.notice", {id: "older"}, "Recorded under older rules: exact at its snapshots, and replayed by today's rules between them."),
    refusal && !trouble && h("div.notice", {}, refusal),
    view?.notice && h("div.notice", {}, view.notice)]);
}

async function run() {
  for (;;) {
    const began = performance.now(), woken = new Promise(resolve => wake = resolve);
    let heard = began, waiting = true;
    const watchdog = setInterval(async () => {
      const busy = await ask({get: "replaying"}, {signal: AbortSignal.timeout(silence)}).then(response => response.json()).catch(() => false);
      if (!waiting) return;
      if (busy) [replaying, trouble, heard] = [true, "", performance.now()];
      if (performance.now() - heard > silence) [replaying, trouble] = [false, trouble || "No answer from the game. The page shows the last tick that it was sent."];
      showNotices();
    }, 400);
    const outcome = await refresh().then(() => "", error => `No answer from the game: ${error.message}`);
    clearInterval(watchdog);
    waiting = replaying = false;
    if (trouble && !outcome) refusal = ""; // it was of a request that the game never got
    trouble = outcome;
    showNotices();
    const pace = trouble ? 1000 : view?.paused ? 300 : 33;
    await Promise.race([woken, new Promise(resolve => setTimeout(resolve, pace - (performance.now() - began)))]);
    // A hidden page gets no animation frame, and so asks for nothing.
    await new Promise(requestAnimationFrame);
  }
}
