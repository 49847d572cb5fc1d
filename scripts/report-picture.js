// Makes a faulty commit with the chosen model, and draws what the hook printed as docs/report.svg.
// Build first. An argument is the text of a .reviewrc; without one the defaults apply.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { packageFile } from "../dist/domain/package-file.js";
import { terminalPicture } from "./terminal-picture.js";

const LEDGER = `export async function transfer(from, to, cents) {
  await from.withdraw(cents);
  await to.deposit(cents);
}
`;
const payment = (body) => `import { transfer } from "./ledger.js";

export async function pay(invoice) {
  const { from, to, cents } = invoice;
${body}  invoice.paid = true;
}
`;

const folder = mkdtempSync(join(tmpdir(), "review-picture-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(?:GIT_|NO_COLOR$|REVIEW_SKIP$)/.test(name))),
  GIT_CONFIG_GLOBAL: "/dev/null",
  FORCE_COLOR: "1",
};
const run = (command, ...args) => spawnSync(command, args, { cwd: folder, env, encoding: "utf8" });
const write = (name, text) => writeFileSync(join(folder, name), text);
const commit = (message) =>
  run("git", "-c", "user.name=Demo", "-c", "user.email=demo@example.invalid", "commit", "-am", message);

run("git", "init");
write(".reviewrc", process.argv[2] ?? "");
write("ledger.js", LEDGER);
write("pay.js", payment(""));
run("git", "add", "--all");
commit("Add invoices");
run(process.execPath, packageFile("bin/review.js"), "install");

write("pay.js", payment("  await transfer(to, from, cents);\n"));
const message = "Settle invoices";
const { stderr } = commit(message);
process.stderr.write(stderr);
if (!stderr.includes("Suggested change:")) throw new Error("The review suggested nothing, so the picture was kept.");
writeFileSync(packageFile("docs/report.svg"), terminalPicture(`$ git commit -am "${message}"\n${stderr}`));
