// Every failure is shown: a refusal, an error, or a server that does not answer.

const SHOWN_FOR_MS = 7000;

export function notify(text) {
  const notice = Object.assign(document.createElement("p"), { className: "callout", textContent: text });
  const inDialog = document.querySelector("dialog[open] [data-notices]");
  (inDialog ?? document.getElementById("notices")).replaceChildren(notice);
  if (!inDialog) setTimeout(() => notice.remove(), SHOWN_FOR_MS);
}

document.addEventListener("htmx:responseError", ({ detail }) => {
  const page = new DOMParser().parseFromString(detail.xhr.responseText, "text/html");
  notify(page.getElementById("problem")?.textContent ?? document.body.dataset.unreachable);
});

for (const failure of ["htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(failure, () => notify(document.body.dataset.unreachable));
}
