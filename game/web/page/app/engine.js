// Starts the program on its three threads, and talks to it.

import { DownloadError, downloadCompressed } from "./download.js";
import { site } from "./site.js";
import { Kind, Program } from "./threads/program.js";

/** @import { Crash, Import, News, Packet, Preview, Request, Visit } from "./protocol.js" */

const encode = (/** @type {unknown} */ message) =>
  new TextEncoder().encode(JSON.stringify(message));
const decode = (/** @type {Packet} */ { bytes }) => JSON.parse(new TextDecoder().decode(bytes));

/** @param {string} name */
const threadFile = (name) => new URL(`threads/${name}`, import.meta.url).href;

/** @param {string} name */
const failure = (name) => new DownloadError({ url: name }, "failed");

export class Engine {
  #lobby;
  #game;
  #decoder;

  /** @param {Program} lobby @param {MessagePort} game @param {Worker} decoder */
  constructor(lobby, game, decoder) {
    this.#lobby = lobby;
    this.#game = game;
    this.#decoder = decoder;
  }

  /**
   * @param {AudioContext} context
   * @param {(news: News) => void} onNews
   * @param {(error: Error) => void} onCrash
   * @throws {DownloadError}
   */
  static async load(context, onNews, onCrash) {
    const decoder = new Worker(threadFile("worker.js"), { type: "module" });
    decoder.onerror = (event) =>
      onCrash(event.message ? new Error(event.message) : failure("worker.js"));
    const [module, catalog] = await Promise.all([
      downloadCompressed(site.program).then((bytes) => WebAssembly.compile(bytes)),
      downloadCompressed(site.catalog),
      context.audioWorklet.addModule(threadFile("worklet.js")).catch(() => {
        throw failure("worklet.js");
      }),
    ]);
    const node = new AudioWorkletNode(context, "cavern", {
      numberOfInputs: 0,
      outputChannelCount: [2],
    });
    node.onprocessorerror = () => onCrash(new Error("the audio thread has stopped"));
    node.connect(context.destination);

    /** @param {MessageEvent<Packet | Crash>} event */
    const hear = ({ data }) =>
      "crash" in data ? onCrash(new Error(data.crash)) : decode(data).forEach(onNews);
    const { port1, port2 } = new MessageChannel();
    node.port.onmessage = decoder.onmessage = hear;
    node.port.postMessage({ module, catalog, peer: port1 }, [port1]);
    decoder.postMessage({ module, catalog, peer: port2 }, [port2]);
    return new Engine(new Program(await WebAssembly.instantiate(module)), node.port, decoder);
  }

  /** @param {Request} request */
  tell(request) {
    this.#game.postMessage({ kind: Kind.REQUEST, bytes: encode(request) });
  }

  /** @param {number} place In the catalog. @param {Uint8Array<ArrayBuffer>} bytes */
  addBank(place, bytes) {
    this.#decoder.postMessage({ kind: Kind.BANK, bytes, place }, [bytes.buffer]);
  }

  /** @param {Visit} visit @returns {Preview} */
  preview(visit) {
    return this.#ask({ kind: Kind.PREVIEW, bytes: encode(visit) });
  }

  /** @param {Uint8Array<ArrayBuffer>} bytes @returns {Import} */
  identify(bytes) {
    return this.#ask({ kind: Kind.IMPORT, bytes });
  }

  /** @param {Packet} question */
  #ask(question) {
    this.#lobby.receive(question);
    return decode(/** @type {Packet} */ (this.#lobby.take()));
  }
}
