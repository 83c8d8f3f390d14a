// What the worker must set straight before Pyodide's scripts run.

// Only a classic worker starts in a sandboxed frame. Pyodide refuses one, because it could not
// import its scripts there, but they are bundled in.
Reflect.set(globalThis, "importScripts", undefined);

// The game needs no JSPI, and without it Pyodide takes the same path in old browsers and new.
Reflect.deleteProperty(WebAssembly, "Suspending");
Reflect.deleteProperty(WebAssembly, "promising");

// Pyodide's two wasm-GC modules have crashed on iOS (pyodide/pyodide#5428 and #5670). It takes
// JavaScript in their place if they fail to compile. An iPad calls itself a Mac, hence the engine.
if (/AppleWebKit/.test(navigator.userAgent) && !/Chrome\//.test(navigator.userAgent)) {
  // The page compiles the interpreter, so only the small module for error values comes here.
  WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError());
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      if (new TextDecoder().decode(bytes).includes("trampoline_call")) throw new TypeError();
      return new Module(bytes);
    },
  });
}
