// print_course.mjs BUNDLE: prints course.json.
import { gatherCourse } from "./gather_course";

console.log(JSON.stringify(gatherCourse(process.argv[2])));
