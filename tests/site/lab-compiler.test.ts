// The lab's compiler, under Node: how it arrives, and how it fails.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { basename } from "node:path";
import { test, type TestContext } from "node:test";
import { Compiler, type Progress } from "../../src/web/lab/compiler/compiler";
import type { Index } from "../../src/web/lab/compiler/packs";
import { SITE } from "./browser";
import { nodeCompiler } from "./toolchain";

const PACKS = `${SITE}/lab/packs`;
const index: Index = JSON.parse(readFileSync(`${PACKS}/index.json`, "utf8"));
const pieces = [...index.compiler, ...index.packs.flat()];

type Mishap = (bytes: Buffer, response: ServerResponse) => unknown;

/** Serves the packs, and lets a mishap answer for one of them. */
async function host(t: TestContext) {
  const state = { asked: [] as string[], mishaps: new Map<string, Mishap>() };
  const server = createServer(({ url = "" }, response) => {
    const name = basename(url), bytes = readFileSync(`${PACKS}/${name}`);
    state.asked.push(name);
    if (!state.mishaps.get(name)?.(bytes, response)) response.end(bytes);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  t.after(() => server.close().closeAllConnections());
  const { port } = server.address() as AddressInfo;
  return {
    ...state, compiler: new Compiler(new URL(`http://127.0.0.1:${port}/`)),
  };
}

void test("each piece is small, and named by its content", () => {
  assert.deepEqual(readdirSync(PACKS).sort(),
    [...pieces.map(({ name }) => name), "index.json"].sort());
  for (const { name, size } of pieces) {
    const bytes = readFileSync(`${PACKS}/${name}`);
    assert.ok(size === bytes.length && size < 10e6, name);
    assert.ok(createHash("sha256").update(bytes).digest("hex")
      .startsWith(basename(name, ".bin")), name);
  }
});

void test("a bad piece is named, and only it is fetched again", async (t) => {
  const { compiler, asked, mishaps } = await host(t);
  const { name } = index.compiler[2], seen: Progress[] = [];
  assert.deepEqual(asked, [], "nothing is fetched until it is wanted");

  mishaps.set("index.json", (_, response) => response.end("<p>Sign in</p>"));
  await assert.rejects(compiler.load(), /index\.json\) arrived damaged/);
  mishaps.set("index.json", (_, response) => response.end('{"format": 2}'));
  await assert.rejects(compiler.load(), /has changed.*Reload the page/);
  mishaps.clear();

  for (const [mishap, message] of [
    [(_, response) => response.writeHead(503).end(), /site answered 503/],
    [(_, response) => response.destroy(), /Check your connection/],
    [(bytes, response) => response.end(bytes.subarray(9)), /arrived damaged/],
    [(bytes) => void (bytes[bytes.length >> 1] ^= 1), /arrived damaged/],
  ] as [Mishap, RegExp][]) {
    mishaps.set(name, mishap);
    await assert.rejects(compiler.load((progress) => seen.push(progress)),
      (error: Error) =>
        error.message.includes(name) && message.test(error.message));
  }
  mishaps.clear();
  await Promise.all([compiler.load(), compiler.load()]);

  for (const piece of pieces)
    assert.equal(asked.filter((one) => one === piece.name).length,
      piece.name === name ? 2 * 4 + 1 : 1, piece.name);
  const total = pieces.reduce((sum, { size }) => sum + size, 0);
  assert.deepEqual([seen[0], seen.at(-1)],
    [{ done: 0, total }, { done: total, total }]);
  assert.ok(new Set(seen.map(({ done }) => done)).size > 2 * pieces.length,
    "the progress moves within a piece");
});

void test("a job that runs out of time is flagged", async (t) => {
  const compiler = await nodeCompiler(t, 0);
  const { bytes, output, timedOut } =
    await compiler.compile("a.c", { "a.c": "int a;" }, []);
  assert.deepEqual([bytes, timedOut], [undefined, true]);
  assert.match(output, /^a\.c: error: the compiler was stopped/);
});

void test("the compiler outlives a bad source", async (t) => {
  const compiler = await nodeCompiler(t, 20);
  const compile = (text: string) =>
    compiler.compile("a/b.c", { "a/b.c": text }, ["-Wall"]);
  const works = async () => {
    const object = await compile(
      "#include <math.h>\ndouble f(double x) { return hypot(x, 4); }");
    const { bytes, output } = await compiler.link(
      ["--no-entry", "--export=f", "b.o", "-lc"], { "b.o": object.bytes! });
    assert.equal(output, "");
    const { instance } = await WebAssembly.instantiate(bytes!);
    assert.equal((instance.exports.f as (x: number) => number)(3), 5);
  };
  await works();

  await t.test("an error has its place", async () => {
    const { bytes, diagnostics } = await compile("\nint f(void) { return x; }");
    assert.equal(bytes, undefined);
    assert.deepEqual(diagnostics, [{
      path: "a/b.c", line: 2, column: 22, severity: "error",
      message: "use of undeclared identifier 'x'",
    }]);
  });

  await t.test("a crash", async () => {
    const { bytes, output, timedOut } =
      await compile(`int f(int x) { return ${"!".repeat(200_000)}x; }`);
    assert.deepEqual([bytes, timedOut], [undefined, undefined]);
    assert.match(output, /^a\/b\.c: error: the compiler crashed/);
    await works();
  });

  await t.test("a hang", async () => {
    const { bytes, output } = await compile("#if __INCLUDE_LEVEL__ < 60\n" +
      '#include "b.c"\n#include "b.c"\n#endif\n');
    assert.equal(bytes, undefined);
    assert.match(output, /^a\/b\.c: error: the compiler (was stopped|crashed)/);
    await works();
  });

  await t.test("it carries no C++, and no solution", async () => {
    const paths = Object.keys((await compiler.kit()).files);
    assert.deepEqual(paths.filter((path) => /c\+\+|solutions/.test(path)), []);
  });
});

void test("the lab has each license and source that it names", () => {
  const notice = readFileSync(`${SITE}/lab/license.txt`, "utf8");
  const files: string[] = notice.match(/[\w/.-]+\.(txt|gz)\b/g) ?? [];
  assert.ok(files.includes("source/gsl.tar.gz"));
  for (const file of files)
    assert.ok(readFileSync(`${SITE}/lab/${file}`).length > 1000, file);
  assert.match(readFileSync(`${SITE}/lab/source/notices.txt`, "utf8"),
    /==> @codemirror\/view .*==> style-mod /s);
});
