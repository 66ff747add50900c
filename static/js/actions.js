// The row of actions scrolls sideways, and can be spread out when it holds more than fits.

const [bar, spread, region] = [".bar", "#all-actions", "#region-controls"].map((each) => document.querySelector(each));
const row = () => region.querySelector(".body");
const isSpread = () => bar.classList.contains("spread-out");

function offer() {
  const edge = bar.getBoundingClientRect().right;
  const isCutOff = [...region.querySelectorAll(".body :is(button, summary)")].some((each) => each.getBoundingClientRect().right + row().scrollLeft > edge);
  spread.hidden = !(isSpread() || isCutOff || row()?.scrollHeight > row()?.clientHeight + 4);
}

function choose(wanted) {
  bar.classList.toggle("spread-out", wanted);
  spread.setAttribute("aria-expanded", wanted);
  offer();
}

spread.addEventListener("click", () => choose(!isSpread()));
bar.addEventListener("keydown", ({ key }) => key === "Escape" && choose(false));
region.addEventListener("click", ({ target }) => target.closest(".body button:not([data-term])") && choose(false));
region.addEventListener("pushed", offer);
region.addEventListener("toggle", ({ target }) => {
  if (target.matches(".turn[open]:focus-within")) target.parentElement.firstElementChild.scrollIntoView({ inline: "start", block: "nearest" });
  offer();
}, { capture: true });
new ResizeObserver(offer).observe(bar);

// A mouse's wheel knows only up and down.
document.addEventListener("wheel", ({ target, deltaY }) => target.closest(".controls .body, .cast")?.scrollBy(deltaY, 0), { passive: true });
