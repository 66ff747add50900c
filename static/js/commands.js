// A command goes by the socket, which is quicker. Unless that says "done", the same command follows
// as a POST: its token makes the two count once, and every refusal and error comes over HTTP.

import { csrfToken } from "./sign-in.js";
import { reconnect, tellServer } from "./socket.js";

const SOCKET_PATIENCE_MS = 3000;
const POST_PATIENCE_MS = 15_000;
const awaited = new Map(); // By token, what to call with the socket's answer.

/** Gives a response or fails, as `fetch` does. Only for a view whose success is a 204. */
export async function post(path, data, once) {
  if (await isDoneBySocket(path, data, once)) return new Response(null, { status: 204 });
  const headers = { "X-CSRFToken": csrfToken(), "HX-Request": "true", "Idempotency-Key": once };
  try {
    return await fetch(path, { method: "POST", headers, body: data, signal: AbortSignal.timeout(POST_PATIENCE_MS) });
  } finally {
    // A server that is merely slow would have answered the socket first. This one only looks open.
    if (awaited.has(once)) reconnect();
  }
}

function isDoneBySocket(path, data, once) {
  if (!tellServer({ post: path, data: String(data), once })) return false;
  return new Promise((resolve) => {
    awaited.set(once, resolve);
    setTimeout(resolve, SOCKET_PATIENCE_MS, false);
  });
}

export function answered({ answer: once, done }) {
  awaited.get(once)?.(done);
  awaited.delete(once);
}

export function expectNoAnswers() {
  for (const resolve of awaited.values()) resolve(false);
  awaited.clear();
}
