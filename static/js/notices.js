// Every failure is shown: a refusal, an error, or a server that does not answer.

const SHOWN_FOR_MS = 7000;

export function notify(text) {
  const notice = Object.assign(document.createElement("p"), { className: "callout", textContent: text });
  const inDialog = document.querySelector("dialog[open] [data-notices]");
  (inDialog ?? document.getElementById("notices")).replaceChildren(notice);
  if (!inDialog) setTimeout(() => notice.remove(), SHOWN_FOR_MS);
}

/** The message of the page that a failed request answered with. */
export function problemIn(html) {
  return new DOMParser().parseFromString(html, "text/html").getElementById("problem")?.textContent;
}

/** Something has got through after all, so trying again would do it twice. */
export function withdrawNoAnswer() {
  const notice = document.querySelector("#notices > *");
  if (notice?.textContent === document.body.dataset.unreachable) notice.remove();
}

export const notifyOf = (html) => notify(problemIn(html) ?? document.body.dataset.unreachable);

// Listen to the request itself. htmx reports on the button, which a push may have removed by then.
document.addEventListener("htmx:beforeSend", ({ detail: { xhr } }) => {
  xhr.addEventListener("load", () => xhr.status >= 400 && notifyOf(xhr.responseText));
  for (const failure of ["error", "timeout"]) xhr.addEventListener(failure, () => notifyOf(xhr.responseText));
});
