// Reviews large and odd changes with the built program, and prints the time and memory that each takes.
// A stand-in answers every question with "no" at once, so this measures all but the model, unless one is named.
//
//   node bench/scale.js [--only TEXT] [--budget SECONDS] [--model M]
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { GGMLQuantizationType } from "@huggingface/gguf";
import { field, ggufHeader } from "../dist/models/convert/gguf-header.js";

const ENTRY = fileURLToPath(new URL("../bin/review.js", import.meta.url));
const STAND_IN = `import { LocalModel } from "${new URL("../dist/engine/local-model.js", import.meta.url)}";
  const reading = { choose: async () => [0, 1], score: async (edits) => edits.map(() => 0) };
  LocalModel.prototype.read = () => reading;`;
// Neither the deadline nor Ctrl-C is noticed during a stall.
const METER = `import { writeSync } from "node:fs";
  import { monitorEventLoopDelay } from "node:perf_hooks";
  const delay = monitorEventLoopDelay();
  delay.enable();
  process.on("exit", () => writeSync(3, JSON.stringify({ ...process.resourceUsage(), stall: delay.max })));`;

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const filesOf = (count, make) => Object.fromEntries(times(count, make));
const fn = (id, rate) =>
  `export function total${id}(items, tax) {\n  const net = items.length * ${rate};\n  return net + tax * ${id};\n}\n\n`;
const longFn = (id) =>
  `export function step${id}(state) {\n${times(37, (n) => `  state.add(${id}, ${n});\n`).join("")}}\n\n`;
const functions = (count, rate, first = 0) => times(count, (index) => fn(first + index, rate)).join("");
const modules = (count, rate) =>
  filesOf(count, (n) => [
    `src/p${n % 50}/m${n}.js`,
    `import { total0 } from "../p0/m0.js";\n\n`.repeat(Math.sign(n)) +
      functions(1, rate, n * 4) +
      functions(3, 1, n * 4 + 1),
  ]);

const lookingAround = `import { total8 } from "../p2/m2.js";\n${modules(2, 1)["src/p1/m1.js"]}`.replace(
  "total4(items, tax) {",
  "total4(items, rate, tax) {\n  items.push(total8(items, rate).toFixed(2).trim());",
);

/** Each gives the files before, and those that are written over them. */
const SHAPES = [
  ["edited files", [1, 500, 5000], (n) => [modules(n, 2), modules(n, 3)]],
  [
    "new lines, 400 a file",
    [20_000, 200_000],
    (n) => [{}, filesOf(n / 400, (k) => [`src/m${k}.js`, times(10, (f) => longFn(k * 10 + f)).join("")])],
  ],
  [
    "files beside one edit, which adds an import and a parameter",
    [50, 50_000],
    (n) => [modules(n, 1), { "src/p1/m1.js": lookingAround }],
  ],
  ["edited functions in one file", [800, 8000], (n) => [{ "a.js": functions(n, 2) }, { "a.js": functions(n, 3) }]],
  ["short lines in one new file", [20_000, 200_000], (n) => [{}, { "a.js": "f();\n".repeat(n) }]],
  [
    "short lines edited in one file",
    [10_000, 100_000],
    (n) => ["f();\n", "g();\n"].map((line) => ({ "a.js": line.repeat(n) })),
  ],
  ["lines in one new file, past 1 MiB", [200_000], (n) => [{}, { "a.js": functions(n / 5, 2) }]],
  ["characters in one line", [900_000], (n) => [{}, { "a.js": `${"a();".repeat(n / 4)}\n` }]],
  [
    "levels of nesting beside one edit",
    [100_000],
    (n) => [2, 3].map((rate) => ({ "a.js": `a = ${"[\n".repeat(n)}${rate}${"]\n".repeat(n)}`, "z.js": fn(0, rate) })),
  ],
  [
    "files of node_modules beside one edit",
    [5000],
    (n) => [
      { "z.js": fn(0, 2) },
      { "z.js": fn(0, 3), ...filesOf(n, (k) => [`node_modules/p${k}/index.js`, functions(100, k)]) },
    ],
  ],
];

const { values: options } = parseArgs({
  options: { only: { type: "string", default: "" }, budget: { type: "string" }, model: { type: "string" } },
});
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("GIT_")));
const work = mkdtempSync(join(tmpdir(), "review-scale-"));

function stage(cwd, [before, after]) {
  const git = (...args) =>
    execFileSync("git", ["-c", "core.hooksPath=/dev/null", ...args], { cwd, env, stdio: "pipe" });
  const add = (files) => {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), text);
    }
    git("add", "--all", "--force");
  };
  git("init");
  // Granting them blocking makes the checks run, whatever standing they have.
  add({ ...before, ".reviewrc": "block: [correctness, architecture, simplicity, efficiency]\n" });
  const identity = ["-c", "user.name=Bench", "-c", "user.email=bench@example.invalid", "-c", "gc.auto=0"];
  git(...identity, "commit", "--quiet", "--no-gpg-sign", "--message=Before");
  add(after);
}

/** The program looks the model up for real, so the stand-in needs a whole GGUF file. */
async function emptyModel() {
  const path = join(work, "stand-in.gguf");
  const tensor = { name: "zeros", shape: [8], type: GGMLQuantizationType.F32, bytes: 32 };
  const header = await ggufHeader({ "general.architecture": field.string("llama") }, [tensor]);
  writeFileSync(path, Buffer.concat([header, Buffer.alloc(tensor.bytes)]));
  return path;
}

function measure(cwd, model) {
  const preloads = options.model ? [METER] : [METER, STAND_IN];
  const imports = preloads.flatMap((source) => ["--import", `data:text/javascript,${encodeURIComponent(source)}`]);
  const flags = ["--format", "json", "--model", model, ...(options.budget ? ["--budget", options.budget] : [])];
  const started = performance.now();
  const { output } = spawnSync(process.execPath, [...imports, ENTRY, ...flags], {
    cwd,
    env: options.model ? env : { ...env, REVIEW_HOME: work },
    stdio: ["ignore", "pipe", "inherit", "pipe"],
    maxBuffer: Infinity,
  });
  const seconds = (performance.now() - started) / 1000;
  const [{ status, stats, notReviewed }, usage] = [JSON.parse(output[1]), JSON.parse(output[3])];
  if (status === "failed") process.exitCode = 1;
  const cpuSeconds = (usage.userCPUTime + usage.systemCPUTime) / 1e6;
  const timings = [seconds, cpuSeconds, usage.stall / 1e9].map((value) => value.toFixed(1));
  return [status, stats.units, notReviewed.length, ...timings, usage.maxRSS >> 10];
}

const printRow = (cells) => console.log(`| ${cells.join(" | ")} |`);

try {
  const model = options.model ?? (await emptyModel());
  const heads = [
    "Change",
    "Status",
    "Units",
    "Not reviewed",
    "Seconds",
    "CPU, without git",
    "Longest stall",
    "Peak MiB",
  ];
  printRow(heads);
  printRow(heads.map(() => "---"));
  for (const [shape, sizes, make] of SHAPES) {
    for (const size of sizes) {
      const name = `${size.toLocaleString("en")} ${shape}`;
      if (!name.includes(options.only)) continue;
      const repository = mkdtempSync(join(work, "repository-"));
      stage(repository, make(size));
      printRow([name, ...measure(repository, model)]);
      rmSync(repository, { recursive: true });
    }
  }
} finally {
  rmSync(work, { recursive: true, force: true });
}
