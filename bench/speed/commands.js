// Times every other command, on a small and a large commit.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { RUBRICS } from "../../dist/domain/claim.js";
import { REVIEWED } from "./contenders.js";
import { besideNode, ENTRY, git, timed } from "./process.js";
import { markdown, nameOf } from "./table.js";

const CAP_SECONDS = 60;

/** `stageWith` gives a new clone with that commit staged. */
export async function timeCommands(results, commits, stageWith, { model, env }) {
  for (const commit of commits) {
    const folder = stageWith(commit);
    const review = (args) =>
      timed([process.execPath, ENTRY, ...args], { cwd: folder, env, statuses: REVIEWED, capSeconds: CAP_SECONDS });
    writeFileSync(join(folder, ".git/info/exclude"), ".reviewrc\n");
    writeFileSync(join(folder, ".reviewrc"), JSON.stringify({ off: RUBRICS.map((rubric) => `${rubric}/question`) }));
    git(folder, "diff", "--cached", "--output=.git/change.patch");
    const next = git(folder, "commit-tree", "-p", "HEAD", "-m", "Change", git(folder, "write-tree"));
    const finding = await showFinding(folder, review);

    for (const [label, args, before] of commandsFor(commit, { folder, model, next, finding })) {
      await results.measure(`${nameOf(commit)}: ${label}`, () =>
        besideNode(async () => {
          await before?.(review);
          return review(args);
        }, 3),
      );
    }
  }
  const [small, large] = commits;
  const rows = commandsFor(small, {}).map(([label]) => [
    `\`review ${label}\``,
    ...[small, large].map((commit) => cell(results.get(`${nameOf(commit)}: ${label}`))),
  ]);
  return markdown(["Command", `Small: ${small.lines} lines`, `Large: ${large.lines} lines`], rows);
}

function cell(timing) {
  if (!timing) return "not run";
  const { seconds, nodeSeconds, capped } = timing;
  return capped ? `over ${CAP_SECONDS} s` : `${seconds.toFixed(2)} s (${(seconds / nodeSeconds).toFixed(1)}x)`;
}

/** Has a review show a finding that feedback can name, and leaves the files as they were. */
async function showFinding(folder, review) {
  const [base, tree] = [git(folder, "rev-parse", "HEAD"), git(folder, "write-tree")];
  const save = (parameters) => {
    writeFileSync(join(folder, "bench_callee.py"), `def scale(${parameters}):\n    return 2 * value\n`);
    git(folder, "add", "--all");
  };
  writeFileSync(join(folder, "bench_caller.py"), "from bench_callee import scale\n\nprint(scale(1))\n");
  save("value");
  git(folder, "commit", "-m", "A caller");
  save("value, unit");
  const { findings } = JSON.parse((await review(["--format", "json"])).stdout);
  git(folder, "reset", "--hard", base);
  git(folder, "read-tree", "--reset", "-u", tree);
  return findings[0].id;
}

/** `[label, arguments, untimed step before each run]`, in an order in which each finds what it needs. */
function commandsFor({ size }, { folder = "", model, next, finding }) {
  const plain = (words) => [words, words.split(" ")];
  const afresh = (label, ...value) => [label, [label.split(" ")[0], ...value, "--no-cache"]];
  const history = size === "large" ? "100" : "10";
  return [
    ...["--version", "completion"].map(plain),
    ["accept ID", ["accept", finding]],
    ["dismiss ID", ["dismiss", finding]],
    ...["dismiss --list", "stats"].map(plain),
    afresh("--staged"),
    afresh("--working"),
    afresh("--commit REV", next),
    afresh("--range A..B", `HEAD..${next}`),
    afresh("--patch FILE", join(folder, ".git/change.patch")),
    [...afresh("--base REF", `${next}^`), () => git(folder, "update-ref", "HEAD", next)],
    ...["last", "last --format sarif", "model list"].map(plain),
    ["model use PATH", ["model", "use", model]],
    ["setup --no-exam", ["setup", "--no-exam", "--model", model]],
    [...plain("uninstall"), (review) => review(["install"])],
    ...["install", "doctor"].map(plain),
    ["exam --limit N", ["exam", "--limit", size === "large" ? "10" : "2"]],
    ["exam --history N", ["exam", "--history", history]],
    plain("lock"),
    ["lab compile --commits N", ["lab", "compile", "--commits", size === "large" ? "1000" : "200"]],
    ...["lab corpus", "lab corpus check"].map(plain),
    ...["one", "two"].map((run) => plain(`lab run ${run} --split train --limit 2 --budget 10`)),
    ...["lab grade", "lab compare one two"].map(plain),
  ];
}
