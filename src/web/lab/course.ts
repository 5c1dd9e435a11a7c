// What the lab knows of the course: its chapters, stubs, scenes and given code.
import type { Shelf } from "../live/scenes";

export interface Exercise {
  /** Such as "warmup/fall". */
  id: string;
  chapter: string;
  /** Such as "starter/warmup/fall.c". */
  file: string;
  number: string;
  title: string;
  section: string;
  points: number;
  extra: boolean;
  minutes: number;
  /** The ids of the exercises that it calls. */
  needs: string[];
  /** The given files that it is linked with, named within src/. */
  uses: string[];
  scene: string;
  hints: string[];
}

/** Something that a person marks, such as the report. */
export interface ManualItem {
  id: string;
  title: string;
  points: number;
  extra_credit?: boolean;
  scene?: string;
}

/** A chapter's exercises.json. */
export interface Chapter {
  name: string;
  number: number;
  title: string;
  exercises: Exercise[];
  manual: ManualItem[];
  extra_credit_cap?: number;
}

/** course.json, which gather_course.ts writes. Files go by their paths. */
export interface CourseData {
  /** A digest of the bundle. A verdict holds for one release only. */
  release: string;
  chapters: Chapter[];
  scenes: Shelf;
  stubs: Record<string, string>;
  given: Record<string, string>;
}

export class Course {
  readonly release: string;
  readonly chapters: Chapter[];
  readonly exercises: Exercise[];
  readonly scenes: Shelf;
  /** Every file that a fresh hand-out has in starter/. */
  readonly stubs: ReadonlyMap<string, string>;
  /** The C and the scenes in src/ and scenes/. */
  readonly given: ReadonlyMap<string, string>;

  constructor(data: CourseData) {
    this.release = data.release;
    this.chapters = data.chapters;
    this.exercises = data.chapters.flatMap(({ exercises }) => exercises);
    this.scenes = data.scenes;
    this.stubs = new Map(Object.entries(data.stubs));
    this.given = new Map(Object.entries(data.given));
  }

  static async load(): Promise<Course> {
    const response = await fetch(new URL("course.json", import.meta.url));
    if (!response.ok) throw new Error(`${response.url} could not be fetched`);
    return new Course(await response.json() as CourseData);
  }

  chapter(name: string): Chapter | undefined {
    return this.chapters.find((chapter) => chapter.name === name);
  }

  /** Finds an exercise by its id or by its file. */
  exercise(name: string): Exercise | undefined {
    return this.exercises.find(({ id, file }) => id === name || file === name);
  }

  /** The given files that a text includes, directly or not, nearest first. */
  included(text: string): string[] {
    const found = new Set<string>();
    const add = (from: string) => {
      for (const [, name] of from.matchAll(/^\s*#\s*include\s*"([^"]+)"/gm))
        if (this.given.has(`src/${name}`)) found.add(`src/${name}`);
    };
    add(text);
    for (const path of found) add(this.given.get(path) ?? "");
    return [...found];
  }
}
