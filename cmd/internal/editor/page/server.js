// Calls to the editor's server.
/** @import {State} from "#editor/protocol.js" */

const token = new URLSearchParams(location.search).get("token") ?? "";

/** The statuses that the page tells apart. */
export const status = {silent: 0, forbidden: 403, conflict: 409, unsaved: 500};

export class ServerError extends Error {
  /** @param {number} code @param {string} message @param {State} [state] comes with a conflict. */
  constructor(code, message, state) {
    super(message);
    this.code = code;
    this.state = state;
  }
}

/**
 * Makes a call, which is a POST if it has a body.
 * @template T @param {string} name @param {object} [body] @returns {Promise<T | ServerError>}
 */
export async function call(name, body) {
  try {
    const response = await fetch(`/api/${name}`, {
      method: body ? "POST" : "GET",
      headers: {"X-Throng-Token": token, "Content-Type": "application/json"},
      body: body && JSON.stringify(body),
    });
    const answer = await response.json();
    if (response.ok) return answer;
    if (response.status !== status.forbidden) return new ServerError(response.status, answer.error, answer.state);
    return new ServerError(status.forbidden, "This page may not edit. Open the address that throng edit printed when it last started.");
  } catch {
    return new ServerError(status.silent, "The editor has stopped. Start throng edit again, and open the address that it prints.");
  }
}
