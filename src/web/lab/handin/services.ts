import type { Compiler } from "../compiler/compiler";
import type { Course } from "../course";
import type { Grader } from "../grader/grader";
import type { Work } from "../work/work";

/** What the report's panel and the submission's need of the rest of the lab. */
export interface Services {
  course: Course;
  work: Work;
  compiler: Compiler;
  grader: Grader;
}
