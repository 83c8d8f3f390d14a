// Challenge links, whether the page was opened by one or one was pasted into its tab.

/** @param {import("./actions.js").Actions} act */
export function listenToLinks(act) {
  function follow() {
    const link = location.hash.slice(1);
    if (!/[a-z0-9]/i.test(link) || document.getElementById(link)) return;
    act.follow(link);
    // The round is saved from here on, and a reload should not go back to it.
    history.replaceState(null, "", location.pathname + location.search);
  }
  addEventListener("hashchange", follow);
  follow();
}
