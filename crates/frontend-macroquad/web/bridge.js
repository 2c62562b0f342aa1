// Passes text and bytes to and from Rust. src/web/page.rs is the other end.

/** @type {Uint8Array[]} */
const replies = [];

/**
 * A view of wasm memory. It is valid only until Rust runs again, since the memory may then grow.
 * @param {number} address
 * @param {number} length
 * @returns {Uint8Array}
 */
export function bytesAt(address, length) {
  return new Uint8Array(wasm_memory.buffer, address, length);
}

/**
 * @param {number} address
 * @param {number} length In bytes of UTF-8.
 * @returns {string}
 */
export function textAt(address, length) {
  return new TextDecoder().decode(bytesAt(address, length));
}

/**
 * Queues text or bytes for Rust to read.
 * @param {string | Uint8Array} value
 */
export function reply(value) {
  replies.push(typeof value === "string" ? new TextEncoder().encode(value) : value);
}

/**
 * Makes a wasm import that takes JSON.
 * @template T
 * @param {(value: T) => void} take
 * @returns {(address: number, length: number) => void}
 */
export function takingJson(take) {
  return (address, length) => take(JSON.parse(textAt(address, length)));
}

export const bridgeImports = {
  reply_length: () => replies[0]?.length ?? -1,
  /** @param {number} address */
  take_reply(address) {
    const [bytes] = replies.splice(0, 1);
    bytesAt(address, bytes.length).set(bytes);
  },
};
