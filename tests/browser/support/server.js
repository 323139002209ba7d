import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const DIST = process.env.SEABATTLE_DIST ?? join(ROOT, "dist");

/** A static server for `folder`, on a free port. `habit` may answer a request itself, or pass it to the files. */
export async function serve(folder, habit = (request, response, files) => files(request, response)) {
  const files = sirv(folder, { dev: true, etag: true, extensions: ["html"] });
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    habit(request, response, files);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    /** The path and query of each request so far. */
    asked,
    /** From now on it takes requests and answers none. */
    stall: () => server.removeAllListeners("request"),
    close: () => new Promise((closed) => server.close(closed).closeAllConnections()),
  };
}
