// The box to type in. It is outside every region, so no push can touch what is in it.

import { notify, notifyOf } from "./notices.js";
import { tellServer } from "./socket.js";

const form = document.getElementById("composer");
const { text, to, tab } = form.elements;
const TYPING_EVERY_MS = 2500;
const remembered = `speaker ${document.body.dataset.me}`;
let lastTyped = 0;
let queue = Promise.resolve();
let failed = null;

text.addEventListener("keydown", (event) => {
  // The Enter that confirms a conversion has keyCode 229, even where Safari says it is not composing.
  if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === 229) return;
  event.preventDefault();
  form.requestSubmit();
});

text.addEventListener("input", () => {
  if (to.value || tab.value === "gm" || Date.now() - lastTyped < TYPING_EVERY_MS) return;
  lastTyped = Date.now();
  tellServer("typing");
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (!text.value.trim()) return;
  const message = new URLSearchParams(new FormData(form));
  // Sent again after no answer, a message keeps its token, so that it cannot arrive twice.
  const words = message.toString();
  message.set("once", failed?.words === words ? failed.once : newToken());
  text.value = "";
  text.focus();
  lastTyped = 0;
  queue = queue.then(() => send(message, words));
});

function newToken() {
  return crypto.getRandomValues(new Uint32Array(3)).join("");
}

async function send(message, words) {
  const headers = { ...JSON.parse(document.body.getAttribute("hx-headers")), "HX-Request": "true" };
  failed = null;
  try {
    const response = await fetch(form.action, { method: "POST", headers, body: message, signal: AbortSignal.timeout(30_000) });
    if (response.ok) return sent();
    notifyOf(await response.text());
  } catch {
    failed = { words, once: message.get("once") };
    notify(document.body.dataset.unreachable);
  }
  text.value = [message.get("text"), text.value].filter(Boolean).join("\n");
}

function sent() {
  document.getElementById("notices").replaceChildren();
  form.dispatchEvent(new Event("said", { bubbles: true }));
}

function choose(button) {
  form.elements[button.dataset.sets].value = button.value;
  form.querySelector(`[data-shows="${button.dataset.sets}"]`).textContent = button.textContent;
  form.classList.toggle("whispering", Boolean(to.value));
}

form.addEventListener("click", ({ target }) => {
  const [choice, line] = [target.closest("[data-sets]"), target.closest("[data-palette-line]")];
  if (choice) choose(choice);
  if (choice?.dataset.sets === "speaker") localStorage.setItem(remembered, choice.value);
  if (line) text.value = [line.textContent, text.value.trim()].filter(Boolean).join(" ");
  // After the menu has closed, which takes the focus back.
  if (choice || line) setTimeout(() => text.focus());
});

/** The speaker last chosen while it is on offer, or else the member's own PC. */
function settleSpeaker() {
  const offered = [...form.querySelectorAll('[data-sets="speaker"]')];
  const chosen = offered.find((button) => button.value === localStorage.getItem(remembered));
  choose(chosen ?? offered.find((button) => "usual" in button.dataset) ?? offered[0]);
}

to.value = "";
settleSpeaker();
document.getElementById("region-speakers").addEventListener("pushed", settleSpeaker);
