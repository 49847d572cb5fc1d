import { symlinkSync } from "node:fs";
import { delimiter } from "node:path";
import { expect } from "vitest";
import { ENTRY } from "../support/folder.js";
import { test } from "../support/sandbox.js";

const PRESS_TAB = `source <(review completion)
for line; do
  read -a COMP_WORDS <<< "$line"
  COMP_CWORD=$((\${#COMP_WORDS[@]} - 1))
  _review_yargs_completions
  echo "\${COMPREPLY[@]}"
done`;

test("bash completes commands, a review's options and their values, and runs nothing", ({ repo, sandbox }) => {
  const bin = sandbox.folder("bin");
  symlinkSync(ENTRY, bin.at("review"));
  const env = { SHELL: "/bin/bash", PATH: `${bin.path}${delimiter}${process.env.PATH}` };
  const before = repo.snapshot();
  const lines = ["review doc", "review --wor", "review --working --format sa", "review install --pre"];
  const { output } = repo.run("bash", ["-c", PRESS_TAB, "bash", ...lines], { env });
  expect(output).toBe("doctor\n--working\nsarif\n--pre-push\n");
  expect(repo.snapshot()).toEqual(before);
});
