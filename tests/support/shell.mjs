// Runs the shell's own `update`, runner and storage with no browser: each tab in a context of its own.
// `shell.py` holds the storage, and is the engine and the Web Lock. Each line in gets one line out.

import { createInterface } from "node:readline";
import { setImmediate } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { createContext, Script } from "node:vm";
import esbuild from "../../web/node_modules/esbuild/lib/main.js";

const modules = [
  "loop/runner",
  "platform/storage",
  "state/controls",
  "state/early",
  "state/input",
  "state/row-input",
];
const { outputFiles } = await esbuild.build({
  stdin: {
    contents: modules.map((name) => `export * from "./${name}.js";`).join(""),
    resolveDir: fileURLToPath(new URL("../../web/src", import.meta.url)),
  },
  bundle: true,
  globalName: "shell",
  write: false,
});
const script = new Script(outputFiles[0].text);
const tabs = new Map();

/** After `budget` more writes to localStorage they are refused or, if the tab `closes`, lost. */
function storage(tab, area) {
  function change(apply, needsRoom) {
    const { budget, closes } = tab.data;
    if (closes && budget === 0) tab.data.closed = true;
    else if (area === "session" || budget === null || !(closes || needsRoom)) apply();
    else if (budget === 0) throw new DOMException("", "QuotaExceededError");
    else {
      tab.data.budget--;
      apply();
    }
  }
  const methods = {
    getItem: (key) => tab.data[area][key] ?? null,
    setItem: (key, value) => change(() => Object.assign(tab.data[area], { [key]: value }), true),
    removeItem: (key) => change(() => delete tab.data[area][key], false),
  };
  return new Proxy(methods, {
    ownKeys: () => Object.keys(tab.data[area]),
    getOwnPropertyDescriptor: () => ({ enumerable: true, configurable: true }),
  });
}

function open(tab, built, navigation) {
  const waitFor = (wanted) => new Promise((resume) => tab.waits.push({ wanted, resume }));
  const context = createContext({
    DOMException,
    matchMedia: () => ({ matches: false }),
    URL,
    crypto,
    setTimeout: (go) => queueMicrotask(go),
    AbortSignal,
    navigator: {
      locks: {
        request: (name, _options, work) =>
          name.endsWith("storage") ? waitFor({ type: "lock" }).then(work) : work(),
        query: async () => ({ held: tab.data.held_locks.map((name) => ({ name })) }),
      },
    },
    Date: class extends Date {
      constructor(time = `${tab.data.date}T12:00`) {
        super(time);
      }
    },
    location: new URL("http://localhost/"),
    localStorage: storage(tab, "storage"),
    sessionStorage: storage(tab, "session"),
    document: { documentElement: { dataset: {} }, getElementById: () => ({ textContent: built }) },
    performance: { now: () => tab.data.now, getEntriesByType: () => [{ type: navigation }] },
  });
  script.runInContext(context);
  function startPython(start) {
    const worker = { start, isAlive: () => tab.worker === worker, ask: waitFor };
    tab.worker = worker;
    return worker;
  }
  tab.shell = context.shell;
  tab.runner = tab.shell.createRunner({ startPython, show() {}, carryOut() {} });
  tab.runner.start();
}

const COMMANDS = {
  open,
  act: (tab, act) => tab.runner.act(act),
  dispatch: (tab, message) => tab.runner.dispatch(message),
  resume: (tab, response) => tab.waits.shift().resume(response),
  kill(tab, hasThrown) {
    tab.worker = null;
    tab.waits = tab.waits.filter(({ wanted }) => wanted.type === "lock");
    tab.runner.dispatch({ type: "worker_died", hasThrown });
  },
};

function seen({ runner, shell, waits, worker }) {
  const state = runner.state();
  const view = shell.shownView(state);
  const controls = shell.controlsOf(view).filter(({ sends }) => sends);
  return {
    wanted: waits[0]?.wanted ?? null,
    view,
    controls: controls.map((each) => ({ ...each, disabled: shell.isDisabled(state, each) })),
    row: shell.editableRow(state),
    held: state.held.length,
    deaths: state.engine.deaths,
    phase: state.engine.phase,
    start: worker?.start ?? null,
    toast: state.toast,
    link: shell.unansweredLink(state),
    coming: shell.whatIsComing(state),
    trouble: shell.storageTrouble(),
  };
}

for await (const line of createInterface({ input: process.stdin })) {
  const { id, command, values, data } = JSON.parse(line);
  const tab = Object.assign(tabs.get(id) ?? { waits: [] }, { data });
  tabs.set(id, tab);
  COMMANDS[command](tab, ...values);
  await setImmediate();
  console.log(JSON.stringify({ data, seen: seen(tab) }));
}
