// A button's press keeps its token until the server answers, so pressing it again counts once.

import { post } from "./commands.js";
import { notifyOf, withdrawNoAnswer } from "./notices.js";
import { isOwnPage, leaveIfSignedOut } from "./sign-in.js";
import { isAnswer, newToken } from "./tokens.js";

const BUSY = htmx.config.requestClass;
let unanswered = null; // The last button pressed.

function heardBack(token, response) {
  if (response.status === 204) withdrawNoAnswer();
  if (isAnswer(response) && token === unanswered?.token) unanswered = null;
}

async function sendBySocket({ elt: button, path, formData }, token) {
  button.classList.add(BUSY);
  try {
    const response = await post(path, new URLSearchParams(formData), token);
    heardBack(token, response);
    // A repeat here is only the POST that followed an answer that was lost.
    if (!response.ok && !response.headers.has("Idempotent-Replayed")) notifyOf(await response.text());
  } catch {
    notifyOf("");
  }
  button.classList.remove(BUSY);
}

document.addEventListener("htmx:configRequest", (event) => {
  const { verb, elt, path, formData, headers } = event.detail;
  if (verb !== "post" || elt.matches("form")) return;
  formData.delete("once"); // That is the token of the form that the button stands in.
  const press = `${path} ${new URLSearchParams(formData)}`;
  const isAgain = unanswered?.press === press;
  if (!isAgain) unanswered = { press, token: newToken() };
  headers["Idempotency-Key"] = unanswered.token;

  // Only a POST can tell someone who tries again that their first press did go through.
  if (!elt.closest("[data-on-socket]") || (isAgain && !elt.classList.contains(BUSY))) return;
  event.preventDefault();
  if (!isOwnPage()) leaveIfSignedOut();
  else if (!isAgain) sendBySocket(event.detail, unanswered.token);
});

document.addEventListener("htmx:beforeSend", ({ detail: { xhr, requestConfig } }) => {
  xhr.addEventListener("load", () => heardBack(requestConfig.headers["Idempotency-Key"], xhr));
});
