// The helper with which all the drawing code makes its Preact elements.

import { createElement } from "preact";

/** @typedef {import("preact").ComponentChildren} Drawn */

/**
 * Returns a Preact element that holds either text or children, never both. Text is set through
 * `textContent`, because a browser's page translation replaces text nodes, and Preact would be left
 * holding nodes that are not in the page.
 * @param {string} selector Such as `div.row.wide`.
 * @param {Record<string, any>} [attrs]
 * @param {string | number | Drawn[]} [content]
 */
export function h(selector, attrs = {}, content = []) {
  const [tag, ...classes] = selector.split(".");
  const inside = Array.isArray(content) ? { children: content } : { textContent: content };
  return createElement(tag, { class: classes.join(" ") || undefined, ...attrs, ...inside });
}
