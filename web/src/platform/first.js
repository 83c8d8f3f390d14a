// This script runs before the game, and must work in any browser, however old. It redirects to the
// page in the player's language. In a browser that is too old for the game, it shows a message
// instead of the board.

/** The codes of the languages, filled in by the build. @type {string[]} */
// @ts-expect-error
var codes = BUILT;
var page = document.documentElement;

function chosen() {
  try {
    return localStorage.getItem("mastermind:language") || "";
  } catch {
    return "";
  }
}

/**
 * Returns the first of these languages that the site has, as a code: "de-AT" gives "de".
 * @param {string[]} tags
 */
function firstKnown(tags) {
  return tags
    .map((tag) => tag.toLowerCase().split("-")[0])
    .filter((code) => codes.indexOf(code) >= 0)[0];
}

/**
 * Returns whether the browser is at least Firefox 121, Safari 16.4 or Chrome 112. It tests for
 * features that came with those versions.
 */
function isNewEnough() {
  if (!window.CSS?.supports("selector(:has(a))") || !document.adoptedStyleSheets) return false;
  return "unicodeSets" in RegExp.prototype || !/Chrome\//.test(navigator.userAgent);
}

/**
 * Returns the address of the page in this language. It ends in `index.html` if the current address
 * does, because some hosts, such as itch.io, refuse an address that ends in a slash.
 * @param {string} code
 */
function addressOf(code) {
  var file = /index\.html$/.test(location.pathname) ? "index.html" : "";
  return page.dataset.home + (code === "en" ? "" : `${code}/`) + file;
}

function isFramedByAnotherSite() {
  try {
    return top?.location.origin !== location.origin;
  } catch {
    return true;
  }
}

if (isFramedByAnotherSite()) page.dataset.framed = "";

var own = page.lang.split("-")[0];
// A language that the player has chosen applies on every page. The browser's preferred languages
// apply only on the English page, which is the site's root.
var wanted = firstKnown([chosen()].concat(own === "en" ? navigator.languages || [] : []));
var language = !/[?&]stay\b/.test(location.search) && wanted;
if (language && language !== own) {
  page.dataset.stopped = "leaving";
  location.replace(addressOf(language) + location.search + location.hash);
} else if (!isNewEnough()) {
  page.dataset.engine = "failed";
  page.dataset.stopped = "too-old";
}
