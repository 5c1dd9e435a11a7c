// Emscripten's glue for gnuplot, which src/make/lab_report.mk links.
declare module "gnuplot-module" {
  export interface Gnuplot {
    callMain(args: string[]): void;
    FS: {
      mkdir(path: string): void;
      chdir(path: string): void;
      readdir(path: string): string[];
      writeFile(path: string, text: string): void;
      readFile(path: string, options: { encoding: "utf8" }): string;
    };
  }
  export default function create(options: object): Promise<Gnuplot>;
}
