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

var language = page.lang === "en" && !/[?&]stay\b/.test(location.search) && wanted();
if (language && language !== "en") {
  page.setAttribute("data-stopped", "leaving");
  location.replace(`${language}/${location.search}${location.hash}`);
} else if (
  !(window.CSS?.supports("selector(:has(a))") && "with" in [] && document.adoptedStyleSheets)
) {
  // These stand for Chrome 112, Firefox 121 and Safari 16.4.
  page.setAttribute("data-engine", "failed");
  page.setAttribute("data-stopped", "too-old");
}
