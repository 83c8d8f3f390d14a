// Imported first, so that none of the game runs on a page that `first.js` has stopped.

import { root } from "./elements.js";

if (root.dataset.stopped) await new Promise(() => {});
