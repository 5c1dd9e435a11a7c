// The student's own scenes and hooks, in starter/scenes/.
import { make } from "../../live/elements";
import type { Course } from "../course";
import type { Work } from "../work/work";
import { ask, field } from "./dialogs";
import { addressOf } from "./routes";

const FOLDER = "starter/scenes/";
const HOOKS_SECTION = /^(\s*\[hooks\s+)([\w-]+)(?=\s*\])/gm;

const NEW_HOOKS = `\
/* Hooks run your own C in a scene. core/hooks.h says what each can see. */
#include "core/hooks.h"

/* An acceleration to add to one particle. The knobs are the three numbers of
 * this file's section in the scene. */
static Vec3 push(const Play *play, const Thing *particle)
{
    return play->knobs;
}

/* Called for each picture. core/canvas.h has the shapes. */
static void draw(const Play *play, Canvas *canvas)
{
    canvas_sphere(canvas, (Vec3){0, 0.5, 0}, 0.05, 0xfff3c0);
}

HOOKS(.acceleration = push, .draw = draw);
`;

export const baseName = (path: string) => path.slice(path.lastIndexOf("/") + 1);
export const stemOf = (path: string) => baseName(path).replace(/\.\w+$/, "");

export const isOwnScene = (path: string) =>
  path.startsWith(FOLDER) && path.endsWith(".ini");

const hooksNamedIn = (text: string) =>
  [...text.matchAll(HOOKS_SECTION)].map(([, , name]) => name);

export class OwnScenes {
  constructor(private readonly course: Course, private readonly work: Work) {}

  list(): string[] {
    return this.work.list(FOLDER).filter((path) => /\.(ini|c|h)$/.test(path));
  }

  /** The student's files of hooks that this scene names. */
  hooksOf(scene: string): string[] {
    return hooksNamedIn(this.work.text(scene) ?? "")
      .map((name) => `${FOLDER}${name}.c`)
      .filter((path) => this.work.has(path));
  }

  /** The scene that is this file, or else the first that names its hooks. */
  sceneOf(path: string): string | undefined {
    return this.list().filter(isOwnScene).find((scene) =>
      scene === path || this.hooksOf(scene).includes(path));
  }

  /** Gives the scene a file of hooks of the same name, and returns its path. */
  addHooks(scene: string): string {
    const name = stemOf(scene), path = `${FOLDER}${name}.c`;
    const text = this.work.text(scene) ?? "";
    this.work.replace([
      [path, this.work.text(path) ?? NEW_HOOKS],
      [scene, hooksNamedIn(text).includes(name) ? text :
        `${text.trimEnd()}\n\n[hooks ${name}]\nknobs = 0 0 0\n`],
    ]);
    return path;
  }

  /** `from` names the course's scene that is offered for copying. */
  askNew(from?: string): void {
    const name = nameField(this.freeName());
    const source = this.sources();
    if (this.course.scenes.some((scene) => scene.name === from))
      source.value = `copy ${from}`;
    ask("A new scene", "Make it",
      [field("Name", name), field("Start from", source)], () => {
        const path = `${FOLDER}${name.value.trim()}.ini`;
        const refusal = this.refusal(name.value.trim(), path);
        if (refusal) return refusal;
        this.work.replace(this.filesOf(path, source.value));
        location.hash = addressOf("file", path);
        return undefined;
      });
  }

  askRename(path: string, done: (path: string) => void): void {
    const name = nameField(stemOf(path)), ending = /\.\w+$/.exec(path)?.[0];
    ask(`Rename ${baseName(path)}`, "Rename", [field("Name", name)], () => {
      const stem = name.value.trim(), to = `${FOLDER}${stem}${ending}`;
      const refusal = to === path ? undefined : this.refusal(stem, to);
      if (refusal || to === path) return refusal;
      const users = this.list().filter(isOwnScene)
        .filter((scene) => this.hooksOf(scene).includes(path));
      this.work.replace([
        [to, this.work.text(path)], [path, undefined],
        ...users.map((scene): [string, string | undefined] => [scene,
          this.work.text(scene)?.replace(HOOKS_SECTION, (all, start, old) =>
            old === stemOf(path) ? start + stem : all)]),
      ]);
      done(to);
      return undefined;
    });
  }

  private refusal(name: string, path: string): string | undefined {
    if (!/^\w[\w-]{0,59}$/.test(name))
      return "A name has up to 60 letters, digits, _ and -, and no spaces.";
    if (this.list().some((own) => own.toLowerCase() === path.toLowerCase()))
      return `You already have ${baseName(path)}.`;
    if (isOwnScene(path) && this.course.scenes.some((one) => one.name === name))
      return `The course has a scene called ${name}. Choose another name.`;
    return undefined;
  }

  private freeName(): string {
    let name = "mine";
    for (let i = 2; this.work.has(`${FOLDER}${name}.ini`); i++)
      name = `mine${i}`;
    return name;
  }

  private sources(): HTMLSelectElement {
    return make("select", {}, ...this.course.chapters.map(({ name, title }) =>
      make("optgroup", { label: title },
        ...this.course.scenes.filter(({ group }) => group === name)
          .map((scene) => make("option", { value: `copy ${scene.name}` },
            `A copy of ${scene.name}`)),
        make("option", { value: `empty ${name}` }, "An empty scene"))));
  }

  /** A copy brings its hooks, but for any that the student has already. */
  private filesOf(path: string, source: string): [string, string][] {
    const [kind, name] = source.split(" ");
    const scene = this.course.scenes.find((scene) => scene.name === name);
    if (kind === "empty" || !scene)
      return [[path, `[scene]\nmodel = ${name}\n`]];
    const hooks = hooksNamedIn(scene.text).flatMap((hook) => {
      const text = this.course.given.get(`scenes/${scene.group}/${hook}.c`);
      const own: [string, string] = [`${FOLDER}${hook}.c`, text ?? ""];
      return text && !this.work.has(own[0]) ? [own] : [];
    });
    return [[path, scene.text], ...hooks];
  }
}

function nameField(value: string): HTMLInputElement {
  return make("input", {
    type: "text", value, spellcheck: "false", autocapitalize: "off",
  });
}
