// Commands go to the game one at a time and in order, so that no quick key press is lost or overtaken.

/** @type {{command: PageCommand, sent: Promise<void>} | null} The last in the queue, until it sets out. */
let waiting = null;
let queue = Promise.resolve();

/**
 * Queues a command. Moves through time that wait together are made as one, since each may take a replay.
 * @param {PageCommand} command
 * @param {(command: PageCommand) => Promise<unknown>} post
 * @returns {Promise<void>}
 */
export function inTurn(command, post) {
  if (waiting?.command.op === command.op && ["seek", "back"].includes(command.op)) {
    const ticks = Number(waiting.command.ticks ?? 0) + Number(command.ticks ?? 0);
    Object.assign(waiting.command, command, {ticks});
    return waiting.sent;
  }
  const own = {...command}, sent = queue.then(async () => {
    if (waiting?.command === own) waiting = null;
    await post(own);
  });
  waiting = {command: own, sent};
  queue = sent.catch(() => {}); // its sender is told
  return sent;
}
