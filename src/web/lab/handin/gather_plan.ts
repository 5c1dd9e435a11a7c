// gather_plan.mjs README_FORM [CHAPTER/report/experiments.sh]...: prints
// handin.json.
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import type { Plan } from "./plan";

const [form, ...scripts] = process.argv.slice(2);
const plan: Plan = { readme: readFileSync(form, "utf8"), reports: {} };
for (const path of scripts.map((script) => dirname(script))) {
  const names = readdirSync(path).sort();
  const read = (name: string) => readFileSync(`${path}/${name}`, "utf8");
  plan.reports[basename(dirname(path)).replace(/^[^-]*-/, "")] = {
    path,
    runs: names.includes("experiments.c"),
    plots: names.includes("plots.gp") ? read("plots.gp") : "",
    scenes: Object.fromEntries(names.filter((name) => name.endsWith(".ini"))
      .map((name) => [name, read(name)])),
  };
}
console.log(JSON.stringify(plan));
