// Added to a page by the benchmarks. Its times count from the start of the navigation.

window.probe = {
  shift: 0,

  /** Resolves once the selector matches. */
  appears: (selector) =>
    new Promise((resolve) => {
      const look = () => {
        const element = document.querySelector(selector);
        if (!element) return;
        observer.disconnect();
        resolve(element);
      };
      const observer = new MutationObserver(look);
      observer.observe(document, { subtree: true, childList: true, attributes: true });
      look();
    }),

  /** Resolves with the time at which the next frame has been painted. */
  painted: () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      requestAnimationFrame(() => port2.postMessage(null));
    }),

  press: async (testid) => (await probe.appears(`[data-testid=${testid}]`)).click(),
};

probe.ready = probe.appears("[data-engine=ready]").then(() => performance.now());

new PerformanceObserver((list) => {
  for (const entry of list.getEntries()) probe.shift += entry.value;
}).observe({ type: "layout-shift", buffered: true });
