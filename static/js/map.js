// A map that is wider than the screen opens on where the character stands, or else on its middle.

for (const map of document.querySelectorAll(".map")) {
  const { x, width } = (map.querySelector(".here rect") ?? map.querySelector("svg")).getBBox();
  map.scrollLeft = x + width / 2 - map.clientWidth / 2;
}
