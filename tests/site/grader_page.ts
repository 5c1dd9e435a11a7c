// The script of a bare page that has the lab's grader and nothing else.
import { Compiler } from "../../src/web/lab/compiler/compiler";
import { Grader, isCanceled, LabFault } from "../../src/web/lab/grader/grader";

const lab = new URL("lab/", location.href);
const exposed = {
  grader: new Grader(new Compiler(lab), lab), isCanceled, LabFault,
};
Object.assign(globalThis, { exposed });

export type Exposed = typeof exposed;
