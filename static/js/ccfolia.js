// The character is in the page already, because Safari copies only within the tap itself.

import { notify } from "./notices.js";

document.addEventListener("click", ({ target }) => {
  const data = target.closest("[data-ccfolia]")?.dataset;
  if (!data) return;
  const character = JSON.parse(data.ccfolia);
  character.data.externalUrl = new URL(character.data.externalUrl, location.href).href;
  notify(copy(JSON.stringify(character)) ? data.copied : data.failed);
});

// navigator.clipboard needs HTTPS, which a server on the home network does not have.
function copy(text) {
  const focused = document.activeElement;
  // Read-only, so that a phone raises no keyboard.
  const box = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "unseen" });
  Object.assign(box.style, { position: "fixed", top: 0 });
  document.body.append(box);
  box.focus({ preventScroll: true });
  box.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  box.remove();
  focused?.focus({ preventScroll: true });
  return copied;
}
