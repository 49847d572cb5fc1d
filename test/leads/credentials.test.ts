import { generateKeyPairSync } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { redact } from "../../src/secrets/redact.js";
import { test } from "../support/sandbox.js";
import { suspected } from "./slips.js";

const tokenOf = (part) => `ghp_${part.repeat(9)}`;
const TOKEN = tokenOf("a1B2");
const address = (host) => `postgres://app:${"Zk81mq0Wx"}@${host}/shop`;

test("a credential blocks, and is in no report, trace, prompt or stored file", ({ repo, sandbox }) => {
  repo.save({ "keys.js": `export function key() {\n  return "${tokenOf("c3D4")}";\n}\n` });
  repo.stage({ "a.js": `import { key } from "./keys.js";\nexport const both = () => [key(), "${TOKEN}"];\n` });
  const trace = join(sandbox.path, "trace.jsonl");
  const runs = ["text", "json", "sarif", "github", "markdown"].map((format) =>
    repo.review(["--all", "--format", format, "--trace", trace]),
  );
  expect(runs.map(({ status }) => status)).toEqual([1, 1, 1, 1, 1]);
  const stored = readdirSync(repo.at(".git/review"), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => readFileSync(join(parentPath, name), "utf8"));
  const prompts = runs.flatMap(({ units }) => units).join();
  expect(prompts.match(/\[redacted github /g)).toHaveLength(2);
  expect([...runs.map(({ output }) => output), readFileSync(trace, "utf8"), prompts, ...stored].join()).not.toContain(
    "ghp_",
  );
});

test.for([
  ["a.js", `// old: ${TOKEN}\nf();\n`, 1],
  ["deploy.yaml", `url: ${address("db1.shop-prod.internal")}\n`, 1],
  ["deploy.yaml", `url: ${address("localhost:5432")}\n`, 0],
  ["test/a.js", `f("${TOKEN}");\n`, 0],
  ["a.js", 'f("[redacted github 1a2b]");\n', 0],
])("in %s, %s gives %i findings", async ([path, text, count]) => {
  expect(await suspected("credential", { [path]: "f();\n" }, { [path]: text })).toHaveLength(count);
});

test("a credential that takes another's place is new, and one that moves is not", async () => {
  const before = { "a.js": `f("${TOKEN}");\n` };
  expect(await suspected("credential", before, { "a.js": `f("${tokenOf("c3D4")}");\n` })).toHaveLength(1);
  expect(await suspected("credential", before, { "a.js": `g("${TOKEN}");\n` })).toEqual([]);
});

test("a private key loses every line of its text, keeps its place, and is one finding", async () => {
  const key = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ type: "pkcs8", format: "pem" });
  const redacted = await redact("id.pem", key);
  expect(redacted.split("\n")).toHaveLength(key.split("\n").length);
  expect(key.split("\n").filter((line) => /^[^-]{8}/.test(line) && redacted.includes(line.slice(0, 8)))).toEqual([]);
  expect(await suspected("credential", {}, { "id.pem": key })).toHaveLength(1);
});
