// Keeps what one person has written and not yet sent, for as long as they are the one signed in.

import { notify } from "./notices.js";
import { attempt } from "./preferences.js";
import { isOwnPage, leaveIfSignedOut, presentWriter } from "./sign-in.js";

const { writer, writerCookie, notKept } = document.body.dataset;
// Two servers that take turns at one address, such as a demo, have a sign-in each.
const serverPrefix = `${writerCookie} `;
const prefixOf = (someone) => `${serverPrefix}${someone} `;
const prefix = prefixOf(writer);

const inMemory = new Map(); // What the browser would not store.
const storedKeys = () => attempt(() => Object.keys(localStorage)) ?? [];

export function keep(name, value) {
  if (!isOwnPage()) return guard();
  try {
    localStorage.setItem(prefix + name, JSON.stringify(value));
    inMemory.delete(name);
  } catch {
    if (!inMemory.size) notify(notKept);
    inMemory.set(name, value);
  }
}

/** Keeps what can be lost without harm, so nobody is warned if it is. */
export function jot(name, value) {
  if (isOwnPage()) attempt(() => localStorage.setItem(prefix + name, JSON.stringify(value)));
}

export function read(name) {
  return inMemory.get(name) ?? attempt(() => JSON.parse(localStorage.getItem(prefix + name)));
}

/** Everything whose name begins with `start`. */
export function readAll(start) {
  const stored = storedKeys().filter((key) => key.startsWith(prefix));
  const names = new Set([...stored.map((key) => key.slice(prefix.length)), ...inMemory.keys()]);
  return [...names].filter((name) => name.startsWith(start)).map(read).filter(Boolean);
}

export function forget(name) {
  inMemory.delete(name);
  attempt(() => localStorage.removeItem(prefix + name));
}

/** Calls back when another tab, or a page visited since this one, may have changed something. */
export function watch(callback) {
  addEventListener("storage", callback);
  addEventListener("pageshow", ({ persisted }) => persisted && callback());
}

function wipeOthers() {
  for (const key of storedKeys()) {
    if (key.startsWith(serverPrefix) && !key.startsWith(prefixOf(presentWriter()))) localStorage.removeItem(key);
  }
  if (!isOwnPage()) inMemory.clear();
  if (!isOwnPage() || !writer) attempt(() => sessionStorage.clear());
}

function guard() {
  wipeOthers();
  leaveIfSignedOut();
}

guard();
watch(guard);
document.addEventListener("visibilitychange", () => document.hidden || guard());
document.addEventListener("htmx:beforeOnLoad", wipeOthers); // The page after signing out may never load.

addEventListener("beforeunload", (event) => {
  if ([...inMemory.values()].some((value) => !value.sent)) event.preventDefault();
});
