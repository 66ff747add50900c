import "./composer.js";
import "./turn.js";
