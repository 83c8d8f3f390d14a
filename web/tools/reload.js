// Served by `python build.py dev` alone. Reloads the page once there is another build.

const POLL_MILLISECONDS = 150;
const shown = new URL(import.meta.url).search.slice(1);

async function follow() {
  try {
    const response = await fetch("/dev/build");
    if (response.ok && (await response.text()) !== shown) return await reload();
  } catch {
    // The server has stopped, and may be started again.
  }
  setTimeout(follow, POLL_MILLISECONDS);
}

async function reload() {
  // Each build caches its own runtime, and the service worker that would clear it is not running.
  const ours = (await caches.keys()).filter((name) => name.startsWith("mastermind"));
  await Promise.all(ours.map((name) => caches.delete(name)));
  location.reload();
}

follow();
