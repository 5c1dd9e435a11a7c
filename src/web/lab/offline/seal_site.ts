// seal_site.mjs SITE WORKER
import { readFileSync } from "node:fs";
import { seal } from "./seal";

seal(process.argv[2], readFileSync(process.argv[3], "utf8"));
