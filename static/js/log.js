// The table's log, which follows new lines unless the reader has scrolled back.

import { decorate } from "./decorate.js";
import { morph } from "./regions.js";

const log = document.getElementById("log");
const scroller = log?.parentElement;
let following = true;

if (log) {
  scroller.addEventListener("scroll", () => {
    following = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 60;
  });
  const follow = new ResizeObserver(() => {
    if (following) scroller.scrollTop = scroller.scrollHeight;
  });
  follow.observe(log);
  follow.observe(scroller);
}

/** The key of the oldest line on the page, or null if the page has no log. */
export function oldestLine() {
  return log && (log.querySelector("[data-line]")?.dataset.line ?? "");
}

export function showLog(html) {
  morph(log, html, "innerHTML");
}

export function showLine(key, html) {
  const line = document.getElementById(`line-${key}`);
  if (line) return morph(line, html);
  log.insertAdjacentHTML("beforeend", html);
  htmx.process(log.lastElementChild);
  decorate(log.lastElementChild);
}
