// `autoplay.py` injects this script into the page, ahead of the game's own. It records the messages
// to and from the worker, and has a function that presses controls at random.

/** Runs at the start of each worker, and exposes the interpreter's memory as `self.memory`. */
function exposeMemory() {
  const instantiate = WebAssembly.instantiate;
  Object(WebAssembly).instantiate = async (
    /** @type {any} */ module,
    /** @type {any} */ imports,
  ) => {
    const instance = await instantiate(module, imports);
    Object(self).memory ??= imports?.env?.memory ?? Object(instance).exports?.memory;
    return instance;
  };
}

const texts = () => /** @type {string[]} */ ([]);
const autoplay = {
  unanswered: 0,
  requests: texts(),
  answers: texts(),
  traps: texts(),
  idle,
  press,
};
Object.assign(window, { autoplay });

window.Blob = class extends Blob {
  /** @param {BlobPart[]} [parts] @param {BlobPropertyBag} [options] */
  constructor(parts = [], options) {
    super(
      options?.type === "text/javascript" ? [`(${exposeMemory})();`, ...parts] : parts,
      options,
    );
  }
};
window.Worker = class extends Worker {
  /** @param {string | URL} url @param {WorkerOptions} [options] */
  constructor(url, options) {
    super(url, options);
    this.addEventListener("error", ({ message }) => autoplay.traps.push(message));
    this.addEventListener("message", ({ data }) => {
      if (typeof data !== "string") return;
      autoplay.unanswered = 0;
      autoplay.answers.push(data);
    });
  }
  /** @param {unknown} message */
  postMessage(message) {
    if (typeof message === "string") autoplay.unanswered = autoplay.requests.push(message);
    super.postMessage(message);
  }
};

/** Waits until the worker has answered and a whole frame has passed with no new request. */
async function idle() {
  for (let seen = -1; seen !== autoplay.requests.length || autoplay.unanswered; ) {
    seen = autoplay.requests.length;
    await new Promise(requestAnimationFrame);
  }
}

/** @type {(selector: string, within?: ParentNode) => any[]} */
const all = (selector, within = document) => [...within.querySelectorAll(selector)];

/**
 * Makes one random move: sends a guess or presses a control. Then waits for Python's answer.
 * @param {number[]} dice The random numbers to use, each between 0 and 1.
 */
async function press(dice) {
  const roll = () => dice.pop() ?? 0;
  /** @type {<T>(choices: T[]) => T} */
  const any = (choices) => choices[Math.floor(roll() * choices.length)];
  const [dialog] = all("dialog[open]");
  const [check] = all("[data-testid=check]");
  if (check && !dialog && roll() < 0.7) {
    const palette = all("[data-testid^=color-]");
    const { stack } = JSON.parse(sessionStorage.getItem("mastermind:tab") ?? "");
    const isWin = roll() < 0.25;
    // The solver's board has no secret.
    for (const digit of stack.at(-1).record?.secret ?? "1234")
      (isWin ? palette[digit - 1] : any(palette)).click();
    check.click();
  } else {
    // Pick a kind of control first, or the calendar's many days would get most of the presses.
    const controls = all("button, select:not([data-testid=language])", dialog);
    const kinds = Object(Map).groupBy(
      controls,
      (/** @type {any} */ each) => each.dataset.testid ?? each.className,
    );
    const control = any(any([...kinds.values()]));
    if (control.options) control.selectedIndex = Math.floor(roll() * control.length);
    control.dispatchEvent(control.options ? new Event("change") : new MouseEvent("click"));
  }
  await idle();
}
