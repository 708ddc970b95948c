// The seam between the modules and the plain scripts, which show the running scene.

export const inspector = {
  /** The frame in view, or null before the first. */
  get frame() { return view; },
  /** The selected actor, or 0. */
  get selected() { return selected; },
  camera, behaviorColour, teamColour, ask, send, select, scrubTo, redraw, toScreen, toWorld,
  /** Asks for the next frame at once. */
  wake: () => wake(),
  /** Waits for a frame that was asked for after this call. The first to come may have been on its way already. */
  async catchUp() {
    for (let frames = 0; frames < 2; frames++) {
      wake();
      await new Promise(resolve => addEventListener("frame", resolve, {once: true}));
    }
  },
  /** @param {() => void} listener is called once each frame has been shown. */
  onFrame: listener => addEventListener("frame", listener),
  /** @param {() => void} listener is called once the map has been drawn, and may draw over it. */
  onMapDrawn: listener => addEventListener("mapdrawn", listener),
  /** @param {object} functions are those of the modules that the plain scripts call, by their names. */
  provide: functions => Object.assign(globalThis, functions),
  start() {
    recall();
    run();
  },
};
