// The HTML weaver on a small book of its own. It needs no browser or simulator.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, resolve } from "node:path";
import { test, type TestContext } from "node:test";

const OPENING = "\\chapter{A toy}\n\\section{First}\\label{sec:first}\n";

class Toy {
  readonly root = fs.mkdtempSync(`${tmpdir()}/motionlab weaver-`);

  constructor(t: TestContext, text: string) {
    t.after(() => fs.rmSync(this.root, { recursive: true }));
    this.write("chapters/7-toy/toy.nw", OPENING + text);
    fs.symlinkSync(resolve("chapters/tools"), `${this.root}/chapters/tools`);
  }

  write(path: string, text: string): void {
    fs.mkdirSync(dirname(`${this.root}/${path}`), { recursive: true });
    fs.writeFileSync(`${this.root}/${path}`, text);
  }

  run(...options: string[]) {
    return spawnSync(process.execPath,
      [resolve("build/web/weaver.mjs"), ...options, "site", "7-toy"],
      { cwd: this.root, encoding: "utf8" });
  }

  /** Returns the HTML of the first section. */
  weave(...options: string[]): string {
    const { status, stderr } = this.run(...options);
    assert.equal(status, 0, stderr);
    return this.page("toy-first.html");
  }

  read(path: string): string {
    return fs.readFileSync(`${this.root}/site/${path}`, "utf8");
  }

  page(path: string): string {
    return /<\/h1>([^]*)<nav class="neighbors"/.exec(this.read(path))?.[1] ?? "";
  }

  everything(): string {
    return fs.readdirSync(`${this.root}/site`)
      .filter((name) => name.includes(".")).map((name) => this.read(name))
      .join("");
  }
}

const words = (html: string) => html.replace(/<[^>]*>/g, "").trim();

const EXERCISE = String.raw`
\begin{exercise}{add}{Adding}{points=5, minutes=4}
Add.
\hint{A nudge.}
\end{exercise}
\begin{unlisted}
<<add.c>>=
<<Add them>>
@
\end{unlisted}
\begin{stub}
<<Add them>>=
return stub_only;
@
\end{stub}
\begin{solution}
Secretprose \term{secretterm}.
<<Add them>>=
<<Secretchunk>>
<<Secretchunk>>=
int secret_function(void)
@
\end{solution}
\begin{problem}{derive}{1}
Why?
\end{problem}
\begin{answer}
Secretanswer.
\end{answer}
\printhints
\printrubric
`;

void test("only the instructor's edition holds the secrets", (t) => {
  const toy = new Toy(t, EXERCISE);
  toy.weave("--edition", "instructor");
  for (const secret of ["Secretprose", "secretterm", "Secretchunk",
    "secret_function", "Secretanswer"])
    assert.match(toy.read("search.json"), new RegExp(secret));
  toy.weave();
  assert.doesNotMatch(toy.everything(), /secret|stub_only/i);
  assert.doesNotMatch(toy.read("search.json"), /nudge/);
});

void test("a course file's changes reach the pages as text", (t) => {
  const toy = new Toy(t, EXERCISE);
  toy.write("changed/toy.edits", "exercise\tadd\tpoints=5,given\n");
  toy.write("changed/course.tex", "\\course{R\\char38{}D \\char60{}b}{Zoë}\n");
  const html = toy.weave("--tangled", "changed");
  assert.match(html, /solved for you[^]*secret_function/);
  assert.doesNotMatch(toy.everything(), /Secretanswer|nudge/);
  assert.match(toy.read("index.html"), /R&amp;D &lt;b<\/strong><br>Zoë/);
});

void test("a graded exercise links to the lab, and the lab back", (t) => {
  const toy = new Toy(t, `\\studentfile{custom.c}${EXERCISE}`);
  toy.write("site/lab/index.html", "not the weaver's");
  assert.ok(toy.weave().includes('href="lab/index.html#exercise=toy/add"'));
  assert.equal(toy.read("lab/index.html"), "not the weaver's");
  const places = JSON.parse(toy.read("places.json")) as Record<string, string>;
  assert.deepEqual(
    ["section 7.1", "starter/toy/custom.c", "exercise 7.1", "starter/toy/add.c"]
      .map((name) => places[name].replace("toy-first.html", "")),
    ["", "", "#exercise-7-1", "#exercise-7-1"]);
  for (const role of ["given", "dropped"]) {
    toy.write("changed/toy.edits", `exercise\tadd\tpoints=5,${role}\n`);
    assert.doesNotMatch(toy.weave("--tangled", "changed"), /#exercise=/);
  }
});

const FAULTS: [string, string, RegExp][] = [
  ["a command", "Text\n\\frob{x}\n", /:4: .* does not know \\frob/],
  ["a command after hidden regions", `${EXERCISE}\\frob\n`,
    new RegExp(`:${EXERCISE.split("\n").length + 2}: .*\\\\frob`)],
  ["a command in a formula", "\\[ a\n+ \\frob \\]\n", /:4: .*\\frob/],
  ["a command in a picture",
    "\n\\begin{tikzpicture}\n\\frob\n\\end{tikzpicture}\n", /:4:[^]*\\frob/],
  ["a reference", "\n\\ref{sec:no}\n", /:4: there is no label sec:no/],
  ["a label", "\\label{sec:first}\n", /:3: .* defined twice/],
  ["a citation", "\\cite{pbrt}\n\\cite{no}\n", /:4: .* the work no/],
  ["a number", "$\\measured{no}$\n", /:3: .* measured nothing called no/],
  ["a still", "\\render{no}\n", /:3: .* no still called no/],
  ["a brace", "\\emph{a\n\nb\n", /:3: \{ is not closed/],
  ["a dollar", "It costs $5.\n\nOr $6.\n", /:3: \$ is missing/],
];

for (const [what, text, message] of FAULTS)
  void test(`${what} that is wrong stops the build at its line`, (t) => {
    const toy = new Toy(t, text), { status, stderr } = toy.run();
    assert.equal(status, 2);
    assert.match(stderr, /^chapters\/7-toy\/toy\.nw:/);
    assert.match(stderr, message);
    assert.ok(!fs.existsSync(`${toy.root}/site`));
  });

void test("prose and code keep their characters", (t) => {
  const html = new Toy(t, [
    "``Barbi\\v c'' --- 1--2, M\\\"uller's 5\\% % a comment [[with code]]",
    "of [[a<b && c--]].",
    "\\begin{terminal}", "echo {a} % \\b", "\\end{terminal}",
    "<<x.c>>=", "  s = \"<i>\\n\"; /* 100% -- 'so' */", "", "}", "@", "",
  ].join("\n")).weave();
  assert.deepEqual(words(html).split("\n"), [
    "“Barbič” — 1–2, Müller’s 5% of a&lt;b &amp;&amp; c--.",
    "echo {a} % \\b",
    "⟨x.c⟩≡  s = &quot;&lt;i&gt;\\n&quot;; /* 100% -- 'so' */", "", "}",
  ]);
});

void test("references, fragments and names link across pages", (t) => {
  const toy = new Toy(t, String.raw`
See \eqref{eq:b} in \ref{sec:second}, and \cite[p.~2]{pbrt}.
\begin{equation} \vec x\T \end{equation}
<<x.c>>=
<<Parts>>
twice(1);
@
\section{Second}\label{sec:second}
\begin{equation}\label{eq:b} b \end{equation}
A \term[Doubling!by adding]{doubling}.
<<Parts>>=
int twice(int x)
<<Parts>>=
{ }
@
`);
  const html = toy.weave(), second = "toy-second.html";
  assert.match(words(html), /^See \(7\.2\) in 7\.2, and \[1, p\.\u00a02\]\./);
  for (const part of [`href="${second}#equation-7-2"`, `href="${second}#twice"`,
    `data-parts="${second}#parts ${second}#parts-2"`,
    '<mi mathvariant="bold-italic">x</mi>'])
    assert.ok(html.includes(part), part);
  assert.match(words(toy.page("bibliography.html")), /^Matt Pharr/);
  assert.match(words(toy.page("index-of-subjects.html")),
    /Doubling\s*by adding\s7\.2$/);
});

void test("a table has its head, spans and alignment", (t) => {
  const html = new Toy(t, String.raw`\begin{tabular}{@{}lp{1in}r@{}}\toprule
a & b & c \\ \midrule
\multicolumn{2}{c}{d} & 1 \\[2pt] \bottomrule
\end{tabular}
`).weave();
  assert.ok(html.includes('<th class="r">c</th></tr></thead><tbody><tr>' +
    '<td class="c" colspan="2">d</td><td class="r">1</td></tr></tbody>'), html);
});

void test("a still carries its scene, settings and controls", (t) => {
  const toy = new Toy(t, "\\render{swing2}\n");
  const made = "build/notes/figures/toy";
  toy.write(`${made}/swing2.jpg`, "");
  toy.write(`${made}/stills.tsv`, "swing2\tchain\t1.5\ta.b=1 2\tc.d=e\n");
  toy.write("chapters/7-toy/live.txt", "s | no\nx swing* | a.b | t.u # why\n");
  assert.ok(toy.weave().includes(
    'data-scene="chain" data-set="a.b=1 2\nc.d=e"' +
    ' data-from="1.5" data-controls="a.b" data-plot="t.u"'));
});

void test("the weaver's own headings and sentences are the PDF's", (t) => {
  const toy = new Toy(t, String.raw`\begin{byhand}\end{byhand}
\begin{checkpoint}\end{checkpoint}
\begin{exercise}{a}{A}{points=5, minutes=4}
\scene{B}
\end{exercise}
\printhints
`), made = "build/notes/sketches/toy";
  toy.write(`${made}/toy-a.jpg`, "");
  toy.write(`${made}/stills.tsv`, "toy-a\ttoy-a\t1\n");
  const html = toy.weave() + toy.page("toy-hints.html");
  const phrases =
    [...html.matchAll(/(?:"heading">(?:<span>)?|<p>)([^<]{2,})/g)];
  const style = fs.readFileSync("chapters/tools/motionlab.sty", "utf8");
  assert.equal(phrases.length, 4);
  for (const [, phrase] of phrases) assert.ok(style.includes(phrase), phrase);
});

void test("a plot is drawn again only when its data change", (t) => {
  const toy = new Toy(t, String.raw`\begin{tikzpicture}\begin{axis}
\addplot table {\datafile{line}};\end{axis}\end{tikzpicture}
`);
  const drawing = (data: string) => {
    toy.write("build/notes/figures/toy/line.dat", data);
    fs.rmSync(`${toy.root}/build/web/weaver/latex`,
      { recursive: true, force: true });
    const [path] = /drawings\/\w+-dark\.svg/.exec(toy.weave()) ?? [""];
    const ranLatex = fs.existsSync(`${toy.root}/build/web/weaver/latex`);
    return { svg: toy.read(path), ranLatex };
  };
  const first = drawing("0 0\n1 1\n");
  assert.match(first.svg, /oklab\(0\.930 /, "black type turns nearly white");
  assert.deepEqual(drawing("0 0\n1 1\n"), { ...first, ranLatex: false });
  assert.notEqual(drawing("0 1\n1 0\n").svg, first.svg);
});
