// Keeps the game from running if `first.js` is redirecting or has found the browser too old.
// `main.js` imports this file first, and the `await` below then never ends.

import { root } from "./elements.js";

if (root.dataset.stopped) await new Promise(() => {});
