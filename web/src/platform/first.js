// Runs before the game, in any browser at all. It shows an old one a message in place of the board,
// and leads a visit on to the player's language.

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

/** The first of these language tags that the site has. @param {string[]} tags */
function firstKnown(tags) {
  return tags
    .map((tag) => tag.toLowerCase().split("-")[0])
    .filter((code) => codes.indexOf(code) >= 0)[0];
}

/** These stand for Firefox 121, Safari 16.4 and Chrome 112. */
function isNewEnough() {
  if (!window.CSS?.supports("selector(:has(a))") || !document.adoptedStyleSheets) return false;
  return "unicodeSets" in RegExp.prototype || !/Chrome\//.test(navigator.userAgent);
}

/** Some hosts, such as itch.io, refuse an address that ends in a slash. A visit that has named the
 * file `index.html` therefore names it in every other language too.
 * @param {string} code */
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
// A choice counts at every address. The browser's languages count only at the English root.
var wanted = firstKnown([chosen()].concat(own === "en" ? navigator.languages || [] : []));
var language = !/[?&]stay\b/.test(location.search) && wanted;
if (language && language !== own) {
  page.dataset.stopped = "leaving";
  location.replace(addressOf(language) + location.search + location.hash);
} else if (!isNewEnough()) {
  page.dataset.engine = "failed";
  page.dataset.stopped = "too-old";
}
