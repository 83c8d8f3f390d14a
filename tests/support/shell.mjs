// Runs the shell's own actions, loop and storage with no browser: each tab in a context of its own.
// `shell.py` holds the storage, and is the engine and the Web Lock. Each line in gets one line out.

import { createInterface } from "node:readline";
import { setImmediate } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { createContext, Script } from "node:vm";
import esbuild from "../../web/node_modules/esbuild/lib/main.js";

const modules = ["input/actions", "loop/loop", "loop/row", "platform/storage"];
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
  const waitFor = (wanted) => new Promise((resume) => Object.assign(tab, { wanted, resume }));
  const context = createContext({
    DOMException,
    URL,
    crypto,
    setTimeout,
    AbortSignal,
    navigator: {
      locks: { request: (_name, _options, work) => waitFor({ type: "lock" }).then(work) },
    },
    location: { href: "http://localhost/" },
    localStorage: storage(tab, "storage"),
    sessionStorage: storage(tab, "session"),
    document: { documentElement: { dataset: {} }, getElementById: () => ({ textContent: built }) },
    performance: { now: () => 0, getEntriesByType: () => [{ type: navigation }] },
  });
  script.runInContext(context);
  const tell = ({ hint }) => Object.assign(tab, { hint: hint || tab.hint });
  const engine = { ask: waitFor, isUp: () => tab.data.is_up };
  tab.shell = context.shell;
  tab.loop = tab.shell.createLoop(engine, { answered: tell, effect() {} });
  tab.act = tab.shell.createActions(tab.loop, tell);
}

const COMMANDS = {
  open,
  begin: (tab) => tab.loop.begin(),
  resume: (tab, response) => tab.resume(response),
  act: (tab, name, ...values) => tab.act[name](...values),
  edit: (tab, name, ...values) =>
    tab.act.edit(values.length > 0 ? tab.shell[name](...values) : tab.shell[name]),
};

for await (const line of createInterface({ input: process.stdin })) {
  const { id, command, values, data } = JSON.parse(line);
  const tab = Object.assign(tabs.get(id) ?? { hint: "" }, { data, wanted: null });
  tabs.set(id, tab);
  COMMANDS[command](tab, ...values);
  await setImmediate();
  const { wanted, hint, loop, act, shell } = tab;
  const seen = { view: loop.view(), row: act.current() ?? null, trouble: shell.storageTrouble() };
  console.log(JSON.stringify({ wanted, data, seen: { ...seen, hint } }));
}
