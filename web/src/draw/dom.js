import { createElement } from "preact";

/** @typedef {import("preact").ComponentChildren} Drawn */

/**
 * An element holds text or children, never both. A translator replaces text nodes, so Preact must
 * hold on to none: text is set through the element.
 * @param {string} selector Such as `div.row.wide`.
 * @param {Record<string, any>} [attrs]
 * @param {string | number | Drawn[]} [content]
 */
export function h(selector, attrs = {}, content = []) {
  const [tag, ...classes] = selector.split(".");
  const inside = Array.isArray(content) ? { children: content } : { textContent: content };
  return createElement(tag, { class: classes.join(" ") || undefined, ...attrs, ...inside });
}
