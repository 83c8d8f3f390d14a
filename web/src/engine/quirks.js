// Workarounds for browsers, which the worker must apply before Pyodide's scripts run.

// We use a classic worker, because a module worker does not start in a sandboxed frame. Pyodide
// refuses to run in a classic worker, where it could not import its scripts. Those scripts are
// bundled in, so we hide `importScripts`, by which Pyodide recognizes such a worker.
Reflect.set(globalThis, "importScripts", undefined);

// Hide JavaScript Promise Integration (JSPI). The game does not need it, and without it Pyodide
// runs the same code in old and new browsers.
Reflect.deleteProperty(WebAssembly, "Suspending");
Reflect.deleteProperty(WebAssembly, "promising");

// Pyodide has two small wasm-GC modules that have crashed on iOS (pyodide/pyodide#5428 and #5670).
// It falls back to JavaScript if they fail to compile, so we make them fail. The test is for WebKit
// and not for iOS, because an iPad says that it is a Mac.
if (/AppleWebKit/.test(navigator.userAgent) && !/Chrome\//.test(navigator.userAgent)) {
  // This does not affect the interpreter, which the page compiles. In the worker, only Pyodide's
  // small module for error values goes through `compile`.
  WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError());
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      if (new TextDecoder().decode(bytes).includes("trampoline_call")) throw new TypeError();
      return new Module(bytes);
    },
  });
}
