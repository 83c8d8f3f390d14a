/**
 * Returns whether two values have the same JSON text, so the order of their keys matters.
 * @type {(one: unknown, other: unknown) => boolean}
 */
export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);
