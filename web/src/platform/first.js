// Runs before the game, in any browser at all. It shows an old one a message in place of the board,
// and leads a visit to the root on to the player's language.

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

/** The player's choice, else the first of the browser's languages that the site has. */
function wanted() {
  return [chosen()]
    .concat(navigator.languages || [])
    .map((tag) => tag.toLowerCase().split("-")[0])
    .filter((code) => codes.indexOf(code) >= 0)[0];
}

/** These stand for Firefox 121, Safari 16.4 and Chrome 112. */
function isNewEnough() {
  if (!window.CSS?.supports("selector(:has(a))") || !document.adoptedStyleSheets) return false;
  return "unicodeSets" in RegExp.prototype || !/Chrome\//.test(navigator.userAgent);
}

/** An installed app always opens at the address that it was installed from. */
function chosenInApp() {
  var isApp = matchMedia("(display-mode: standalone)").matches || Object(navigator).standalone;
  return isApp && codes.indexOf(chosen()) >= 0 && chosen();
}

var own = page.lang.split("-")[0];
var language = !/[?&]stay\b/.test(location.search) && (own === "en" ? wanted() : chosenInApp());
var folder = language === "en" ? "" : `${language}/`;
if (language && language !== own) {
  page.dataset.stopped = "leaving";
  location.replace(page.dataset.home + folder + location.search + location.hash);
} else if (!isNewEnough()) {
  page.dataset.engine = "failed";
  page.dataset.stopped = "too-old";
}
