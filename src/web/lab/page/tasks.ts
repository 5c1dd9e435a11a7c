// What an address puts on the workbench.
import type { Chapter, Course, Exercise } from "../course";
import type { Work } from "../work/work";
import { nameOf } from "./advice";
import { offerFor } from "./commands";
import { baseName, type OwnScenes, stemOf } from "./own_scenes";
import type { Route } from "./routes";

export interface Task {
  title: string;
  chapter: Chapter;
  exercise?: Exercise;
  /** The file that it is about, among those that get a tab. */
  path: string;
  files: string[];
  /** The scene that shows it, if there is one. */
  scene?: string;
  sets?: string[];
  /** Whether its files are among the student's own scenes and hooks. */
  ownScene?: boolean;
}

/** The scene that a file's own comment says to try. */
function suggestedScene(stub: string): Pick<Task, "scene" | "sets"> {
  const { scene, sets } = offerFor(/make view .*?(?=\s*(\*\/)?$)/m
    .exec(stub)?.[0] ?? "") ?? {};
  return { scene, sets };
}

export class Tasks {
  constructor(private readonly course: Course, private readonly work: Work,
    private readonly scenes: OwnScenes) {}

  /** Gives nothing if there is no such exercise, file or scene. */
  of({ view, name, sets }: Route, otherwise: Chapter): Task | undefined {
    const { course, work } = this;
    if (view === "scene") {
      const path = [`starter/scenes/${name}.ini`, ...course.given.keys()].find(
        (path) => baseName(path) === `${name}.ini` &&
          (work.has(path) || course.given.has(path)));
      return path ? { ...this.ofFile(path, otherwise), sets } : undefined;
    }
    const exercise = course.exercise(name);
    if (exercise) {
      const { file, scene } = exercise;
      return {
        title: nameOf(exercise), exercise, scene, path: file, files: [file],
        chapter: course.chapter(exercise.chapter) ?? otherwise,
      };
    }
    const known = work.text(name) !== undefined || course.given.has(name);
    return view === "file" && known && /\.([ch]|ini)$/.test(name) ?
      this.ofFile(name, otherwise) : undefined;
  }

  private ofFile(path: string, otherwise: Chapter): Task {
    const { course, work, scenes } = this;
    const own = scenes.sceneOf(path);
    const model = /^\s*model\s*=\s*(\w+)/m.exec(work.text(own ?? "") ?? "")?.[1];
    return {
      title: baseName(path),
      chapter: course.chapter(model ?? path.split("/")[1]) ?? otherwise,
      path,
      ownScene: path.startsWith("starter/scenes/"),
      files: own ? [own, ...scenes.hooksOf(own)] : [path],
      ...own || path.endsWith(".ini") ? { scene: stemOf(own ?? path) } :
        suggestedScene(course.stubs.get(path) ?? ""),
    };
  }
}
