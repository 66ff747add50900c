// The server takes each token once, so whatever got no answer can be sent again with the same one.

export function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export const isAnswer = ({ status }) => status > 0 && status < 500;
export const isRepeat = (xhr) => xhr.getResponseHeader("Idempotent-Replayed") === "true";

/** False also when the server cannot be asked. */
export async function wasUsed(token) {
  const url = document.body.dataset.tokenUsed;
  if (!url) return false;
  try {
    return (await (await fetch(`${url}?once=${token}`)).json()).used;
  } catch {
    return false;
  }
}
