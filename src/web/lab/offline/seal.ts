// Makes a built lab a release: lists all that it needs offline, names the
// release after that list, and gives the name to the page and its worker.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import type { Release } from "./messages";

/** From the site's root. Licensed sources, videos, the live figures and the
 * search are left to the network. */
const NEEDED = /^((lab|assets|drawings|stills)\/|[^/]+\.html$|places\.json$)/;
const NOT_NEEDED =
  /^lab\/(source\/|service_worker\.js$|release\.json$)|(^|\/)\.|\.(mp4|map)$/;
const STAMP = /<meta name="release"[^>]*>/;

const digestOf = (data: string | Buffer) =>
  createHash("sha256").update(data).digest("hex");

function list(site: string): Release["files"] {
  const paths = readdirSync(site, { recursive: true, encoding: "utf8" })
    .filter((path) => NEEDED.test(path) && !NOT_NEEDED.test(path) &&
      statSync(join(site, path)).isFile()).sort();
  return Object.fromEntries(paths.map((path) => {
    const bytes = readFileSync(join(site, path));
    return [posix.relative("lab", path),
      { digest: digestOf(bytes), size: bytes.length }];
  }));
}

/** `worker` is service_worker.ts, bundled. */
export function seal(site: string, worker: string): Release {
  const page = join(site, "lab/index.html");
  const plain = readFileSync(page, "utf8").replace(STAMP, "");
  if (!plain.includes("</head>")) throw new Error(`${page} has no </head>.`);
  writeFileSync(page, plain);
  const files = list(site);
  const id = digestOf(JSON.stringify(files) + worker).slice(0, 16);
  const stamped =
    plain.replace("</head>", `<meta name="release" content="${id}"></head>`);
  files["index.html"] =
    { digest: digestOf(stamped), size: Buffer.byteLength(stamped) };
  writeFileSync(page, stamped);
  writeFileSync(join(site, "lab/service_worker.js"),
    `const RELEASE = ${JSON.stringify({ id, files })};\n${worker}`);
  writeFileSync(join(site, "lab/release.json"), JSON.stringify({ id }));
  return { id, files };
}
