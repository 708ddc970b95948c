// What the page keeps across a reload of itself, and across a restart of the game.
let runId = "", runNotice = "", recalled = {};
const memoryKey = `throng ${location.pathname}`;

// carried is what can be put back in another run, in which actors may have other numbers.
const carried = () => view ? {name: view.agent?.name, focus: view.focus !== 0, breaks: view.breaks, nodeBreaks: view.nodeBreaks} : recalled;

addEventListener("pagehide", () => {
  sessionStorage.setItem(memoryKey, JSON.stringify({runId, selected, lastHit, pinned, byTeam, camera, picture, folds: [...folds], carried: carried()}));
});

function recall() {
  const kept = JSON.parse(sessionStorage.getItem(memoryKey));
  if (!kept) return;
  ({runId, selected, lastHit, pinned, carried: recalled} = kept);
  Object.assign(picture, kept.picture);
  kept.folds.forEach(([key, folded]) => folds.set(key, folded));
  steer(kept.camera);
  colourByTeam(kept.byTeam);
}

// joinRun turns to the run that a frame is of. If the page has shown another, it carries its selection and breaks over.
async function joinRun(frame) {
  const first = runId === "", {name, focus, breaks = [], nodeBreaks = []} = carried();
  if (!first) {
    const commands = [...breaks.map(behavior => ({op: "break", behavior, on: true})), ...nodeBreaks.map(b => ({op: "breakNode", ...b, on: true}))];
    let lost = 0;
    for (const command of commands) await post(command).catch(() => lost++);
    selected = name ? await ask({get: "actor", name}).then(response => response.json(), () => 0) : 0;
    if (focus && selected) await post({op: "focus", actor: selected});
    runNotice = "This is a new run." + (commands.length ? ` Breaks set again: ${commands.length - lost} of ${commands.length}.` : "");
  }
  [runId, terrainKey, lastHit, refusal] = [frame.run, null, null, ""];
  return refresh();
}
