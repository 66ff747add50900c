import "./ccfolia.js";
import "./dialog.js";
import "./widgets.js";
import { decorate } from "./decorate.js";
import { connect } from "./socket.js";

decorate(document);
document.addEventListener("htmx:afterSwap", () => decorate(document));
if (document.querySelector("[data-region]")) connect();
