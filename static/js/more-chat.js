// Where a phone's lobby is the page, the chat is short until it is asked for. Those who were playing keep it, to talk on.

const button = document.querySelector(".more-chat");
const widen = (wanted) => button.setAttribute("aria-expanded", wanted);

function followThePlay() {
  if (!document.querySelector("#between, #make-own")) widen(true);
}

button.addEventListener("click", () => widen(button.getAttribute("aria-expanded") === "false"));
document.getElementById("region-lobby").addEventListener("pushed", followThePlay);
followThePlay();
