import "./log.js"; // Before the composer, which opens the tab of its draft.
import "./composer.js";
import "./more-chat.js";
import "./pending.js";
import "./turn.js";
import "./panel.js";
import "./memory.js";
import "./actions.js";
import "./autoplay.js";
import "./prompts.js";
import "./review.js";
import "./viewport.js";
