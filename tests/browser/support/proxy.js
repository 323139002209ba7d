// The network between a player and the relays: it fails over as a load balancer does, and loses what it is told to.

import { once } from "node:events";
import { connect, createServer } from "node:net";

export const APPEND = 5;
const STORED = 132;

export class RelayProxy {
  #server;
  #clients = new Set();
  #onDropped;

  /** Each connection goes to the first of `relays` that is running. */
  static async start(relays) {
    const proxy = new RelayProxy();
    proxy.#server = createServer({ noDelay: true }, (client) => proxy.#forward(client, relays));
    await once(proxy.#server.listen(0, "127.0.0.1"), "listening");
    return proxy;
  }

  get url() {
    return `http://127.0.0.1:${this.#server.address().port}/`;
  }

  /**
   * The next append reaches the relay, but nothing comes back, not even its echo, and then the connection
   * breaks. Resolves once that has happened.
   */
  dropNextAcknowledgement() {
    return new Promise((dropped) => (this.#onDropped = dropped));
  }

  /** Breaks every connection. New ones go through. */
  cut() {
    for (const client of this.#clients) client.destroy();
  }

  async stop() {
    this.cut();
    await once(this.#server.close(), "close");
  }

  async #forward(client, relays) {
    this.#clients.add(client);
    client.on("error", () => {}).on("close", () => this.#clients.delete(client));
    const relay = await firstRunning(relays);
    if (!relay || client.destroyed) {
      relay?.destroy();
      client.destroy();
      return;
    }
    client.on("close", () => relay.destroy());
    relay.on("error", () => {}).on("close", () => client.end());

    let deaf = false;
    const readRequests = frameReader((kind) => (deaf ||= kind === APPEND && Boolean(this.#onDropped)));
    const readReplies = frameReader((kind) => {
      if (!deaf || kind !== STORED) return;
      client.destroy();
      this.#onDropped?.();
      this.#onDropped = undefined;
    });
    client.on("data", (bytes) => {
      readRequests(bytes);
      relay.write(bytes);
    });
    relay.on("data", (bytes) => {
      readReplies(bytes);
      if (!deaf) client.write(bytes);
    });
  }
}

async function firstRunning([relay, ...others]) {
  if (!relay) return undefined;
  const socket = connect({ port: relay.port, host: "127.0.0.1", noDelay: true });
  return once(socket, "connect").then(
    () => socket,
    () => firstRunning(others),
  );
}

/** Takes one direction of a connection. If it is a WebSocket, calls back with each binary frame's first byte. */
function frameReader(onFrame) {
  let unread = Buffer.alloc(0);
  let protocol;
  return (bytes) => {
    if (protocol === "http") return;
    unread = Buffer.concat([unread, bytes]);
    if (!protocol) {
      const headEnd = unread.indexOf("\r\n\r\n");
      if (headEnd < 0) return;
      protocol = /^upgrade: websocket/im.test(unread.toString("latin1", 0, headEnd)) ? "websocket" : "http";
      unread = unread.subarray(headEnd + 4);
    }
    if (protocol === "http") return;
    for (let frame = firstFrame(unread); frame; frame = firstFrame(unread)) {
      if (frame.isBinary) onFrame(frame.firstByte);
      unread = unread.subarray(frame.size);
    }
  };
}

/** By RFC 6455, section 5.2, for frames under 64 kB. Nothing until the whole frame is there. */
function firstFrame(bytes) {
  const isMasked = bytes[1] >= 0x80;
  const shortLength = bytes[1] & 0x7f;
  const isLong = shortLength === 126;
  const maskAt = isLong ? 4 : 2;
  if (bytes.length < maskAt) return undefined;
  const payloadAt = maskAt + (isMasked ? 4 : 0);
  const size = payloadAt + (isLong ? bytes.readUInt16BE(2) : shortLength);
  if (bytes.length < size) return undefined;
  const firstByte = bytes[payloadAt] ^ (isMasked ? bytes[maskAt] : 0);
  return { size, firstByte, isBinary: (bytes[0] & 0x0f) === 2 };
}
