// The playground: a scene's text beside the scene. The text is the one truth,
// so a slider that is moved writes its value there.
import { framesButton, recordingButton, sceneButton } from "./downloads";
import { Editor } from "./editor";
import { button, loadStyle, make, write } from "./elements";
import { PlotMenu, sceneOptions } from "./menus";
import { Player } from "./player";
import {
  loadScenes, placeOf, type Scene, type Shelf, withSetting,
} from "./scenes";
import { linkTo, MOST_CHARACTERS, readLink } from "./share";

const TYPING_PAUSE = 500; // milliseconds

class Playground {
  private readonly player = new Player("scene.dt", "");
  private readonly problem =
    make("p", { class: "play-problem", role: "alert" });
  private readonly notice = make("p", { class: "play-notice", role: "status" });
  private readonly plots = new PlotMenu(this.player);
  private readonly scenes: HTMLSelectElement;
  private readonly editor: Editor;
  private name = "";
  private runs = 0;
  private typing?: ReturnType<typeof setTimeout>;
  private linking?: ReturnType<typeof setTimeout>;

  constructor(root: HTMLElement, private readonly shelf: Shelf) {
    const { player } = this, sheet = make("div", { class: "play-editor" });
    this.scenes = make("select", {}, ...sceneOptions(shelf));
    root.replaceChildren(
      make("div", { class: "live-bar play-bar" },
        make("label", {}, "Scene ", this.scenes),
        button("Copy a link", () => this.share()),
        sceneButton(() => this.scene()), recordingButton(player),
        framesButton(player), this.notice),
      player.element,
      make("div", { class: "play-text" }, sheet, this.problem));
    player.more.open = true;

    this.editor = new Editor(sheet, () => {
      clearTimeout(this.typing);
      this.typing = setTimeout(() => this.run(), TYPING_PAUSE);
      this.keepAddress();
    });
    player.onSetting = (name, value) => {
      this.editor.text = withSetting(this.editor.text, name, value);
      this.keepAddress();
    };
    this.scenes.onchange = () => (location.hash = `scene=${this.scenes.value}`);
    onhashchange = () => this.followLink();
    this.followLink();
  }

  private scene(): Scene {
    return { name: this.name, text: this.editor.text };
  }

  /** The address follows the text, so that Back and Reload lose nothing. */
  private keepAddress(): void {
    write(this.notice, "");
    clearTimeout(this.linking);
    this.linking = setTimeout(() =>
      history.replaceState(null, "", linkTo(this.scene())), TYPING_PAUSE);
  }

  private async share(): Promise<void> {
    history.replaceState(null, "", linkTo(this.scene()));
    try {
      await navigator.clipboard.writeText(location.href);
      write(this.notice, "The link is copied.");
    } catch {
      write(this.notice, "The link is in the address bar; copy it from there.");
    }
  }

  private followLink(): void {
    let scene: Scene = this.shelf[0];
    clearTimeout(this.linking);
    write(this.notice, "");
    try {
      // Any other address is a place in the page, such as a skip link's.
      if (location.hash.includes("="))
        scene = readLink(location.hash, this.shelf);
      else if (location.hash && this.name) return;
    } catch (error) {
      write(this.notice, (error as Error).message);
      if (this.name) return;
    }
    this.scenes.value = this.name = scene.name;
    this.editor.text = scene.text;
    void this.run();
  }

  private async run(): Promise<void> {
    const scene = this.scene(), run = ++this.runs;
    const refusal = scene.text.length > MOST_CHARACTERS
      ? `A scene here has at most ${MOST_CHARACTERS} characters.`
      : await this.player.open(scene);
    if (run !== this.runs) return;
    const [line, message] = placeOf(refusal);
    this.editor.mark(line, message);
    this.problem.replaceChildren(
      ...(line ? [button(`Line ${line}`, () => this.editor.goTo(line))] : []),
      ...(message ? [message] : []));
    if (!refusal) this.plots.offer();
  }
}

const root = document.getElementById("playground")!;
Promise.all([loadScenes(), loadStyle("playground.css")])
  .then(([shelf]) => new Playground(root, shelf))
  .catch((error) =>
    write(root, `The playground cannot start: ${error.message}`));
