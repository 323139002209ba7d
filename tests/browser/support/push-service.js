// A stand-in on loopback for a browser's push service. It checks and decrypts with none of the relay's code.

import { createECDH, createPublicKey, randomBytes, verify } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import ece from "http_ece";

export class PushService {
  #server;
  /** By the endpoint's path. */
  #subscriptions = new Map();
  /** Each request so far, as `{ path, method, headers, body }`. */
  pushes = [];

  static async start() {
    const service = new PushService();
    service.#server = createServer(async (request, response) => {
      const { url: path, method, headers } = request;
      service.pushes.push({ path, method, headers, body: await buffer(request) });
      response.writeHead(201).end();
    });
    await once(service.#server.listen(0, "127.0.0.1"), "listening");
    return service;
  }

  get origin() {
    return `http://127.0.0.1:${this.#server.address().port}`;
  }

  /** Has a device subscribe here, at `path`, and never with a real service. */
  async serve(context, path) {
    const subscription = { keys: createECDH("prime256v1"), auth: randomBytes(16), serverKey: undefined };
    const keys = { p256dh: [...subscription.keys.generateKeys()], auth: [...subscription.auth] };
    this.#subscriptions.set(path, subscription);
    await context.exposeFunction("noteServerKey", (key) => (subscription.serverKey = Buffer.from(key)));
    await context.addInitScript(replacePushManager, { endpoint: this.origin + path, keys });
  }

  /** The claims of a push's VAPID token (RFC 8292). It throws unless the key that was subscribed with signed them. */
  claimsOf({ path, headers }) {
    const [, token, key] = headers.authorization.match(/^vapid t=([\w.-]+), ?k=([\w-]+)$/);
    const { serverKey } = this.#subscriptions.get(path);
    if (key !== serverKey.toString("base64url")) throw new Error("the push names another key");
    const [x, y] = [serverKey.subarray(1, 33), serverKey.subarray(33)].map((half) =>
      half.toString("base64url"),
    );
    const signer = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
    const [header, claims, signature] = token.split(".");
    const decoded = (part) => Buffer.from(part, "base64url");
    const isSigned =
      JSON.parse(decoded(header)).alg === "ES256" &&
      verify(
        "sha256",
        Buffer.from(`${header}.${claims}`),
        { key: signer, dsaEncoding: "ieee-p1363" },
        decoded(signature),
      );
    if (!isSigned) throw new Error("the push's signature is wrong");
    return JSON.parse(decoded(claims));
  }

  /** By RFC 8291. */
  decrypt({ path, body }) {
    const { keys, auth } = this.#subscriptions.get(path);
    return ece.decrypt(body, { version: "aes128gcm", privateKey: keys, authSecret: auth }).toString();
  }

  stop() {
    return new Promise((closed) => this.#server.close(closed).closeAllConnections());
  }
}

/** Runs in the page. */
function replacePushManager({ endpoint, keys }) {
  if (!window.PushManager) return;
  PushManager.prototype.getSubscription = async () => null;
  PushManager.prototype.subscribe = async (options) => {
    if (!options.userVisibleOnly || Notification.permission !== "granted")
      throw new DOMException("Registration failed - permission denied", "NotAllowedError");
    const key = options.applicationServerKey;
    await window.noteServerKey([...new Uint8Array(key)]);
    return { endpoint, options, getKey: (name) => new Uint8Array(keys[name]).buffer };
  };
}
