// What a page asks of its socket, and what each frame means. A connect resends it all, so nothing is kept in between.

import { answered, expectNoAnswers } from "./commands.js";
import { showPresence } from "./decorate.js";
import { oldestLines, showLine, showLog, showTyping } from "./log.js";
import { forgetParts, showRegion } from "./regions.js";
import { caughtUp, keepConnected } from "./socket.js";

const regions = () => [...document.querySelectorAll("[data-region]")];

function address() {
  const url = new URL(document.body.dataset.socket, location.href.replace(/^http/, "ws"));
  url.searchParams.set("language", document.documentElement.lang);
  for (const region of regions()) url.searchParams.append("region", region.dataset.region);
  for (const line of oldestLines()) url.searchParams.append("log", line);
  return url;
}

function received(frames) {
  for (const frame of frames) {
    if ("region" in frame) showRegion(frame);
    else if ("line" in frame) showLine(frame);
    else if ("log" in frame) showLog(frame);
    else if ("answer" in frame) answered(frame);
    else if ("typing" in frame) showTyping(frame.typing);
    else if ("present" in frame) {
      caughtUp(); // Presence comes after all else that a connect brings.
      showPresence(frame.present);
    }
  }
}

function closed() {
  forgetParts();
  expectNoAnswers();
}

if (regions().length) keepConnected({ address, received, closed, lost: () => showPresence([]) });
