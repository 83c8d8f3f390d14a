// Makes random bytes and SHA-256 hashes, both as hexadecimal strings.

/** @param {Uint8Array} bytes */
const toHex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

/** @param {number} bytes */
export const randomHex = (bytes) => toHex(crypto.getRandomValues(new Uint8Array(bytes)));

/** Returns the random digits from which Python makes a new round's id and secret. */
export const freshEntropy = () => randomHex(24);

/** @param {ArrayBuffer} bytes */
export const sha256 = async (bytes) =>
  toHex(new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)));
