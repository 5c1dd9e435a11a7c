// A plain file server that holds a site under a path, as a course site would.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";

const PREFIX = "/a/course/";
/** With ?pause-after=TEXT, a file stops there for so many milliseconds. */
const PAUSE = 3000;
const TYPES: Record<string, string> = {
  ".html": "text/html", ".css": "text/css", ".js": "text/javascript",
  ".json": "application/json", ".svg": "image/svg+xml", ".jpg": "image/jpeg",
  ".woff2": "font/woff2", ".wasm": "application/wasm", ".mp4": "video/mp4",
};

export interface Server {
  /** The address of the site's root, which ends in a slash. */
  base: string;
  close(): void;
}

export interface Manner {
  cacheControl?: string;
  /** Is told each path that is asked for. False cuts the connection. */
  admit?(path: string): boolean;
}

export async function serve(folder: string, manner?: Manner): Promise<Server> {
  const server = createServer((request, response) => {
    const { pathname, searchParams } =
      new URL(request.url ?? "", "http://127.0.0.1");
    const path = pathname.slice(PREFIX.length) || "index.html";
    const missing = () => response.writeHead(404).end();
    if (!pathname.startsWith(PREFIX)) return void missing();
    if (manner?.admit?.(path) === false) return void response.destroy();
    readFile(`${folder}/${path}`).then((bytes) => {
      response.writeHead(200, {
        "Content-Type": TYPES[extname(path)] ?? "text/plain",
        "Cache-Control": manner?.cacheControl ?? "max-age=600",
      });
      const mark = searchParams.get("pause-after");
      if (!mark) return void response.end(bytes);
      const cut = bytes.indexOf(mark) + mark.length;
      response.write(bytes.subarray(0, cut));
      setTimeout(() => response.end(bytes.subarray(cut)), PAUSE);
    }, missing);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  return {
    base: `http://127.0.0.1:${port}${PREFIX}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
