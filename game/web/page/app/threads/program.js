// One running copy of the WebAssembly program. It only carries packets: see game/web/src/lib.rs.

/** @import { Crash, Packet, Setup, Spare } from "../protocol.js" */

/** What a packet holds. game/web/src/post.rs has the same numbers. */
export const Kind = Object.freeze({
  CATALOG: 0,
  PREVIEW: 1,
  IMPORT: 2,
  REQUEST: 3,
  BANK: 4,
  ORDERS: 5,
  DELIVERY: 6,
  NEWS: 7,
});

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} reserve
 * @property {(kind: number, place: number) => void} receive
 * @property {() => number} next_packet
 * @property {() => number} packet_start
 * @property {() => number} packet_length
 * @property {(frames: number) => number} render
 * @property {() => number} work
 */

export class Program {
  #exports;

  /** @param {WebAssembly.Instance} instance */
  constructor(instance) {
    this.#exports = /** @type {Exports} */ (instance.exports);
  }

  /** @param {Packet} packet */
  receive({ kind, bytes, place = 0 }) {
    const start = this.#exports.reserve(bytes.length);
    new Uint8Array(this.#exports.memory.buffer, start, bytes.length).set(bytes);
    this.#exports.receive(kind, place);
  }

  /**
   * The next packet that the program has to send.
   * @param {(kind: number, length: number) => ArrayBuffer} bufferFor
   * @returns {Packet | undefined}
   */
  take(bufferFor = (_, length) => new ArrayBuffer(length)) {
    const { memory, next_packet, packet_start, packet_length } = this.#exports;
    const kind = next_packet();
    if (kind < 0) return undefined;
    const own = new Uint8Array(memory.buffer, packet_start(), packet_length());
    const bytes = new Uint8Array(bufferFor(kind, own.length), 0, own.length);
    bytes.set(own);
    return { kind, bytes };
  }

  /** Left and right in turn. They are good until the next call. @param {number} frames */
  render(frames) {
    const start = this.#exports.render(frames);
    return new Float32Array(this.#exports.memory.buffer, start, 2 * frames);
  }

  /** Decodes a little. Returns whether there was anything to do. */
  work() {
    return this.#exports.work() !== 0;
  }
}

/** Room for any delivery of samples. */
const SPARE_BYTES = 1 << 18;
const MOST_SPARES = 8;

/** @typedef {{ postMessage(message: Packet | Spare | Crash, transfer: ArrayBuffer[]): void }} Port */

/** A program on a thread of its own, with a port to the page and one to the other thread. */
export class Thread {
  /** @type {Program | undefined} */
  #program;
  /** @type {Port | undefined} */
  #peer;
  /** @type {ArrayBuffer[]} */
  #spares = [];
  #page;
  #afterPacket;

  /** @param {Port} page @param {() => void} [afterPacket] */
  constructor(page, afterPacket = () => {}) {
    this.#page = page;
    this.#afterPacket = afterPacket;
  }

  /** @param {{ data: Setup | Packet | Spare }} event */
  onMessage = ({ data }) => {
    if ("spare" in data) {
      if (this.#spares.length < MOST_SPARES) this.#spares.push(data.spare);
      return;
    }
    if ("module" in data) {
      this.#program = new Program(new WebAssembly.Instance(data.module));
      this.#peer = data.peer;
      data.peer.onmessage = this.onMessage;
    }
    const packet = "module" in data ? { kind: Kind.CATALOG, bytes: data.catalog } : data;
    this.run((program) => program.receive(packet));
    // Left to the collector, used samples would pile up and then stall the audio thread.
    const { buffer } = packet.bytes;
    if (packet.kind === Kind.DELIVERY) this.#peer?.postMessage({ spare: buffer }, [buffer]);
    this.#afterPacket();
  };

  /** @param {number} kind @param {number} length */
  #bufferFor = (kind, length) => {
    if (kind !== Kind.DELIVERY || length > SPARE_BYTES) return new ArrayBuffer(length);
    return this.#spares.pop() ?? new ArrayBuffer(SPARE_BYTES);
  };

  /** Calls the program, if it is running, and sends what comes of that. @param {(program: Program) => void} call */
  run(call) {
    const program = this.#program;
    if (!program) return;
    try {
      call(program);
      for (let packet; (packet = program.take(this.#bufferFor));) {
        const port = packet.kind === Kind.NEWS ? this.#page : this.#peer;
        port?.postMessage(packet, [packet.bytes.buffer]);
      }
    } catch (error) {
      // After a panic the program's state cannot be trusted, least of all to be saved.
      this.#program = undefined;
      this.#page.postMessage({ crash: String(error) }, []);
    }
  }
}
