// A tap names the version of the basket that it saw, and the server takes only the latest. A quick
// second tap has not seen what the first did, so it waits for that, and then names the version after.

import { withdrawNoAnswer } from "./notices.js";

const sender = document.getElementById("basket-sender"); // A button may be gone by its turn.
const counted = new Map(); // This page's taps, by the basket and the version that each used up.
let queue = Promise.resolve();
let unanswered = Infinity; // The version named by a tap that got no answer.

async function send(basket, path, { version, ...values }) {
  const tap = path + JSON.stringify(values);
  // A repeat stops at the version that it has used up, and is refused.
  while ((counted.get(`${basket} ${version}`) ?? tap) !== tap) version++;
  await htmx.ajax("post", path, {
    source: sender,
    values: { ...values, version },
    handler: (_, { xhr }) => xhr.status === 204 && counted.set(`${basket} ${version}`, tap),
  }).catch(() => {
    unanswered = version;
    setTimeout(seeIfItCounted); // After its notice is up.
  });
}

// The push can show what the lost answer would have said.
function seeIfItCounted() {
  const page = document.querySelector("[data-basket]");
  if (!page || valuesOf(page).version <= unanswered) return;
  unanswered = Infinity;
  withdrawNoAnswer();
}

document.addEventListener("pushed", seeIfItCounted, { capture: true });

const valuesOf = (element) => JSON.parse(element.getAttribute("hx-vals"));

document.addEventListener("htmx:confirm", (event) => {
  const { elt: button, path } = event.detail;
  if (!button.matches('[hx-post*="/intersession/basket/"]')) return;
  event.preventDefault();
  const page = button.closest("[data-basket]");
  const [basket, values] = [page.dataset.basket, { ...valuesOf(page), ...valuesOf(button) }];
  const relax = () => button.classList.remove(htmx.config.requestClass);
  button.classList.add(htmx.config.requestClass);
  queue = queue.then(() => send(basket, path, values)).then(relax);
});
