// Installs the dependencies if they are missing or out of date, then compiles src/ into dist/.
import { execSync } from "node:child_process";
import { existsSync, rmSync, statSync } from "node:fs";

// To stderr, since `npm pack` prints the tarball's name on stdout.
const run = (command) => execSync(command, { stdio: ["ignore", 2, 2] });
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (
  !existsSync("node_modules/typescript") ||
  changedAt("package-lock.json") > changedAt("node_modules/.package-lock.json") + 5000
) {
  // An install from git passes its flags down, and they would keep the compiler out of this folder.
  const ownFlags = `--global=false --prefix . --include=dev --include=optional --os=${process.platform} --dry-run=false`;
  run(`npm ci ${ownFlags} --ignore-scripts --no-audit --no-fund`);
}
rmSync("dist", { recursive: true, force: true });
// Not through npx, which under --global looks for the compiler elsewhere.
run("node node_modules/typescript/bin/tsc");
run("node scripts/bundle.js");
