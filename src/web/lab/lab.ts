// The lab's entry: it makes the services, and mounts each part in index.html.
import { make } from "../live/elements";
import { required } from "../site/dom";
import { setUpFigures } from "../site/figures";
import { setUpFragments } from "../site/fragments";
import { setUpPreviews } from "../site/previews";
import { setUpThemeButton } from "../site/theme";
import { Compiler } from "./compiler/compiler";
import { Course } from "./course";
import { Grader } from "./grader/grader";
import { ReportPanel } from "./handin/report_panel";
import { SubmitPanel } from "./handin/submit_panel";
import { OfflineStatus } from "./offline/offline_status";
import { tiePage } from "./page/book_ties";
import { setUpDividers } from "./page/dividers";
import { Grading } from "./page/grading";
import { showLoading } from "./page/loading";
import { Navigator } from "./page/navigator";
import { OwnScenes } from "./page/own_scenes";
import { setUpPanes } from "./page/panes";
import { loadPlaces, Reader } from "./page/reader";
import { Standing } from "./page/standing";
import { lacks } from "./page/support";
import { Workbench } from "./page/workbench";
import { ScenePanel } from "./scene/scene_panel";
import { FilesPanel } from "./work/files_panel";
import { SaveStatus } from "./work/save_status";
import { Work } from "./work/work";

async function start(): Promise<void> {
  const [course, places] = await Promise.all([Course.load(), loadPlaces()]);
  const work = await Work.open(course.stubs);
  const compiler = new Compiler(), grader = new Grader(compiler);
  const services = { course, work, compiler, grader };
  const loaded = lacks().length > 0 ? new Promise<void>(() => {}) :
    showLoading(required("#loading"), (tell) => compiler.load(tell));

  const standing = new Standing(course, work);
  const stage = new ScenePanel(required("#scene"), services);
  const parts = {
    course, work, places, standing, stage,
    grading: new Grading(course, work, standing, grader),
    scenes: new OwnScenes(course, work),
    reader: new Reader(required("#reader")),
  };
  const bench = new Workbench(parts);
  stage.onDiagnostics = (found) => bench.markScene(found);
  stage.onShow = (scene) => bench.noteScene(scene);
  stage.bar.append(bench.enlarge);

  new SaveStatus(required("#saving"), required("#banner"), work);
  new OfflineStatus(required("#offline"), required("#banner"), work, loaded);
  new FilesPanel(required("#files > div"), work);
  const report = new ReportPanel(required("#report"), services, places);
  const submit = new SubmitPanel(required("#submit"), services);
  const navigator = new Navigator(parts, bench, {
    report: ({ name }, { part }) => report.show(name, part),
    submit: ({ name }) => submit.show(name),
    files: () => {},
  });
  stage.onPlace = ({ path, line, column }) => {
    navigator.follow();
    bench.goTo(path, line, column);
  };
  parts.reader.onPage = (page) =>
    tiePage(page, course, bench.hints, navigator.actions());
  navigator.follow();
  document.body.dataset.stage = "open";

  await loaded;
  bench.ready = true;
  document.body.dataset.stage = "ready";
  parts.grading.catchUp();
}

setUpThemeButton();
setUpFragments();
setUpPreviews();
setUpFigures();
setUpDividers();
setUpPanes();
start().catch((error: Error) => {
  required("#lacks").append(make("p", { class: "lack" },
    `The lab could not start: ${error.message}. Try loading the page again.`));
  throw error;
});
