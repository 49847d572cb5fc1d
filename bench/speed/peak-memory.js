// Loaded into a contender with --import. Each of its processes prints its peak resident memory as it ends.
import { writeSync } from "node:fs";

process.on("exit", () => writeSync(2, `peak-kib ${process.resourceUsage().maxRSS}\n`));
