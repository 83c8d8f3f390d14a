// Reloads the page when there is a new build. Only `python build.py dev` serves this script.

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
  // Each build caches its own copy of Python. The real service worker would delete the old copies,
  // but it does not run under `dev`.
  const ours = (await caches.keys()).filter((name) => name.startsWith("mastermind"));
  await Promise.all(ours.map((name) => caches.delete(name)));
  location.reload();
}

follow();
