import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const DIST = join(ROOT, "dist");

/** A plain static server for `folder`, on a free port. */
export async function serve(folder) {
  const server = createServer(sirv(folder, { dev: true, etag: true, extensions: ["html"] }));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    /** From now on it takes requests and answers none. */
    stall: () => server.removeAllListeners("request"),
    close: () => new Promise((closed) => server.close(closed).closeAllConnections()),
  };
}
