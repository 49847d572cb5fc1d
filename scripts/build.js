// Installs the dependencies if they are missing or out of date, then compiles src/ into dist/.
import { execSync } from "node:child_process";
import { existsSync, rmSync, statSync } from "node:fs";

const run = (command) => execSync(command, { stdio: "inherit" });
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (
  !existsSync("node_modules/typescript") ||
  changedAt("package-lock.json") > changedAt("node_modules/.package-lock.json") + 5000
) {
  // A global install from git passes its flags down to this one, which would then fill no folder of ours.
  run("npm ci --global=false --prefix . --include=dev --ignore-scripts --no-audit --no-fund");
}
rmSync("dist", { recursive: true, force: true });
run("npx --no-install tsc");
