// What the page keeps across a reload of itself, and across a restart of the game.
let runId = "", runNotice = "", recalled = {}, selectedName = "";
const memoryKey = `throng ${location.pathname}`;

// carried is what can be put back in another run, in which actors may have other numbers.
const carried = () => view ? {name: selectedName, focus: view.focusName, breaks: view.breaks, nodeBreaks: view.nodeBreaks} : recalled;

addEventListener("pagehide", () => {
  sessionStorage.setItem(memoryKey, JSON.stringify({runId, selected, lastHit, byTeam, camera, carried: carried()}));
});

function recall() {
  const kept = JSON.parse(sessionStorage.getItem(memoryKey));
  if (!kept) return;
  ({runId, selected, lastHit, carried: recalled} = kept);
  selectedName = recalled.name ?? "";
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
    const named = async name => name ? ask({get: "actor", name, exact: 1}).then(response => response.json(), () => 0) : 0;
    selected = await named(name);
    const focused = await named(focus);
    if (focused) await post({op: "focus", actor: focused});
    runNotice = "This is a new run." + (commands.length ? ` Breaks set again: ${commands.length - lost} of ${commands.length}.` : "") +
      (name && !selected ? ` ${name} is not there on tick ${frame.tick}, so nobody is selected.` : "") +
      (focus && !focused ? ` Breaks are no longer in ${focus} only, who is not there.` : "");
  }
  [runId, terrainKey, lastHit, refusal] = [frame.run, null, null, ""];
  return refresh();
}
