// The pictures of a report: the plots, and those that a student adds.
import { baseOf } from "../work/text";
import type { Work } from "../work/work";
import { resultsFolder } from "./plan";

/** The kinds that the staff's marking page shows. */
export const isPicture = (path: string) => /\.(png|gif|jpe?g)$/i.test(path);
/** That page shows 4 MB for one student, so a large picture is shrunk. */
export const SHOWN_BYTES = 4 << 20;
const MOST_BYTES = 400_000, MOST_PIXELS = 1400;

export async function loadPicture(blob: Blob): Promise<HTMLImageElement> {
  const picture = new Image();
  picture.src = URL.createObjectURL(blob);
  await picture.decode().finally(() => URL.revokeObjectURL(picture.src));
  return picture;
}

export async function encode(picture: HTMLImageElement, scale: number,
  type: string): Promise<Uint8Array> {
  const side = (pixels: number) => Math.max(1, Math.round(scale * pixels));
  const sheet = new OffscreenCanvas(side(picture.width), side(picture.height));
  const pen = sheet.getContext("2d", { alpha: false })!;
  pen.fillStyle = "white";
  pen.fillRect(0, 0, sheet.width, sheet.height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, 0, 0, sheet.width, sheet.height);
  const blob = await sheet.convertToBlob({ type, quality: 0.85 });
  return new Uint8Array(await blob.arrayBuffer());
}

export function picturesOf(work: Work, chapter: string): string[] {
  return [`starter/${chapter}/`, `${resultsFolder(chapter)}/`]
    .flatMap((folder) => work.list(folder)).filter(isPicture);
}

/** A name that needs no escape in a link, that no other picture has, and that
 * the grader takes for no report, README or frame. */
function freeName(typed: string, ending: string, taken: string[]): string {
  const stem = typed.replace(/\.[^.]*$/, "").normalize("NFKD").toLowerCase()
    .replace(/\p{M}/gu, "").replace(/[^a-z0-9]+/g, "-").slice(0, 40)
    .replace(/^-|-$/g, "").replace(/^(?=report|readme|\d|$)/, "picture-")
    .replace(/-$/, "");
  let name = `${stem}.${ending}`;
  for (let n = 2; taken.includes(name); n++) name = `${stem}-${n}.${ending}`;
  return name;
}

/** Puts a picture beside the report, and gives its name. */
export async function addPicture(work: Work, chapter: string, file: File):
  Promise<string> {
  const picture = await loadPicture(file).catch(() => {
    throw new Error(`${file.name} is not a picture that this browser can ` +
      "read. Try a PNG or a JPEG file.");
  });
  let ending = /^image\/(png|gif|jpeg)$/.exec(file.type)?.[1];
  let bytes: Uint8Array = new Uint8Array(await file.arrayBuffer());
  if (!ending || bytes.length > MOST_BYTES) {
    const longest = Math.max(picture.width, picture.height);
    bytes = await encode(picture, Math.min(1, MOST_PIXELS / longest),
      "image/jpeg");
    ending = "jpeg";
  }
  const name = freeName(file.name, ending.replace("jpeg", "jpg"),
    picturesOf(work, chapter).map((path) => baseOf(path).toLowerCase()));
  work.replace([[`starter/${chapter}/${name}`, bytes]]);
  return name;
}

/** Gives pictures in the work addresses, which last until they change. */
export class Gallery {
  private readonly addresses = new Map<string, Promise<string>>();

  constructor(private readonly work: Work) {
    work.subscribe(({ paths }) => {
      for (const path of paths) {
        void this.addresses.get(path)?.then((url) => URL.revokeObjectURL(url));
        this.addresses.delete(path);
      }
    });
  }

  image(path: string, alt: string): HTMLImageElement {
    if (!this.addresses.has(path))
      this.addresses.set(path, this.work.read(path).then((bytes) =>
        URL.createObjectURL(new Blob(bytes ? [bytes as BlobPart] : [],
          { type: "image/png" }))));
    const image = Object.assign(new Image(), { alt });
    void this.addresses.get(path)!.then((url) => (image.src = url));
    return image;
  }
}
