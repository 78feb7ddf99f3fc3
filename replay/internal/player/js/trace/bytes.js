const MAX_INFLATED = 64 << 20;

/** @param {string} base64 */
export function fromBase64(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/**
 * Inflates raw DEFLATE, up to a limit, so that a small file cannot ask for a vast one.
 * @param {Uint8Array<ArrayBuffer>} deflated
 */
export async function inflate(deflated, limit = MAX_INFLATED) {
  const source = new ReadableStream({
    start(controller) {
      controller.enqueue(deflated);
      controller.close();
    },
  });
  const reader = source.pipeThrough(new DecompressionStream("deflate-raw")).getReader();
  const parts = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push({ at: size, bytes: part.value });
    size += part.value.length;
    if (size > limit) throw new Error("it inflates past the limit");
  }
  const plain = new Uint8Array(size);
  for (const { at, bytes } of parts) plain.set(bytes, at);
  return plain;
}

/** Reads varints, and throws at one that is malformed or out of range. */
export class Varints {
  at = 0;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  uint() {
    let n = this.bytes[this.at++];
    if (n < 0x80) return n;
    n -= 0x80;
    // Shifts would stop at 32 bits.
    for (let weight = 0x80; this.at < this.bytes.length && weight < 2 ** 53; weight *= 0x80) {
      const byte = this.bytes[this.at++];
      n += (byte & 0x7f) * weight;
      if (byte < 0x80) return n;
    }
    throw new Error("a number is cut short");
  }

  int() {
    const n = this.uint();
    return n % 2 ? -(n + 1) / 2 : n / 2;
  }

  /** @param {number} limit */
  below(limit) {
    const n = this.uint();
    if (n >= limit) throw new Error("a number is out of range");
    return n;
  }

  /** Reads a number of things to come, each of which takes at least a byte. */
  count() {
    return this.below(this.bytes.length - this.at);
  }

  text() {
    const size = this.count();
    return new TextDecoder().decode(this.bytes.subarray(this.at, (this.at += size)));
  }
}
