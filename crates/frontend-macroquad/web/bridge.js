// Passes text and bytes to and from Rust. src/web/page.rs is the other end.

const replies = [];

// The view is good only until Rust runs again, since its memory may then grow and move.
export function bytesAt(address, length) {
  return new Uint8Array(wasm_memory.buffer, address, length);
}

export function textAt(address, length) {
  return new TextDecoder().decode(bytesAt(address, length));
}

// Queues text or bytes for Rust to take.
export function reply(answer) {
  replies.push(typeof answer === "string" ? new TextEncoder().encode(answer) : answer);
}

// An exception must not unwind through Rust, so it becomes `false` and a reply with the cause.
export function fallible(action, explain = (error) => error.message) {
  return (...numbers) => {
    try {
      action(...numbers);
      return true;
    } catch (error) {
      reply(explain(error));
      return false;
    }
  };
}

export const bridgeImports = {
  reply_length: () => replies[0]?.length ?? -1,
  take_reply: (room) => bytesAt(room, replies[0].length).set(replies.shift()),
};
