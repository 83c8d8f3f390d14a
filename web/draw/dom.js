// Describes elements as data, and patches the DOM to match. It compares each description with the
// one before, never with the DOM, which a translator or an extension may have rewritten.

/**
 * @typedef {{tag: string, attrs: Record<string, any>, content: string | Child[], element?: Element}} Node
 * @typedef {Node | false | null | undefined} Child An absent child keeps its place.
 */

const SVG_TAGS = new Set(["svg", "path", "polyline", "circle"]);

/**
 * A node holds text or children, never both. Text is always set as text. Of the attributes, `key`
 * replaces the element when it changes, `on…` is a handler, and `vars` sets custom properties.
 * @param {string} selector Such as `div.row.wide`.
 * @param {Record<string, any>} [attrs]
 * @param {string | number | Child[]} [content]
 * @returns {Node}
 */
export function h(selector, attrs = {}, content = []) {
  const [tag, ...classes] = selector.split(".");
  return {
    tag,
    attrs: classes.length > 0 ? { class: classes.join(" "), ...attrs } : attrs,
    content: Array.isArray(content) ? content : String(content),
  };
}

/**
 * @param {Element} root
 * @returns {(children: Child[]) => void} Makes the root's children match.
 */
export function mount(root) {
  /** @type {Child[]} */
  let drawn = [];
  return (children) => {
    patchChildren(root, drawn, children);
    drawn = children;
  };
}

/** @type {(parent: Element, before: Child[], after: Child[]) => void} */
function patchChildren(parent, before, after) {
  const tampered = before.some((old) => old && old.element?.parentNode !== parent);
  if (tampered) parent.replaceChildren();
  /** @type {Element | null} */
  let following = null;
  for (let index = Math.max(before.length, after.length) - 1; index >= 0; index--) {
    const [old, node] = [!tampered && before[index], after[index]];
    if (old && node && isSameElement(old, node)) {
      following = patch(node, old);
      continue;
    }
    if (old) old.element?.remove();
    if (node) following = parent.insertBefore(patch(node), following);
  }
}

/** @type {(old: Node, node: Node) => boolean} */
const isSameElement = (old, node) =>
  old.tag === node.tag &&
  old.attrs.key === node.attrs.key &&
  old.attrs.class === node.attrs.class &&
  typeof old.content === typeof node.content;

/** @type {(node: Node, old?: Node) => Element} */
function patch(node, old) {
  const element = old?.element ?? create(node.tag);
  node.element = element;
  for (const name of Object.keys({ ...old?.attrs, ...node.attrs })) {
    if (node.attrs[name] !== old?.attrs[name]) setAttribute(element, name, node.attrs[name]);
  }
  if (Array.isArray(node.content)) {
    patchChildren(element, Array.isArray(old?.content) ? old.content : [], node.content);
  } else if (node.content !== old?.content) {
    element.textContent = node.content;
  }
  return element;
}

/** @param {string} tag */
const create = (tag) =>
  SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);

/** @type {(element: Element, name: string, value: any) => void} */
function setAttribute(element, name, value) {
  if (name === "key") return;
  if (name === "vars") {
    const { style } = /** @type {HTMLElement} */ (element);
    for (const variable in value) style.setProperty(`--${variable}`, value[variable]);
  } else if (name.startsWith("on") || name === "checked" || name === "selected") {
    Reflect.set(element, name, value ?? null);
  } else if (value === undefined) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, value);
  }
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
