import { mkdir, readFile, truncate, utimes } from "node:fs/promises";
import { expect } from "vitest";
import { partialFolder } from "../../src/models/folder.js";
import { HubRefusedError } from "../../src/models/hub/client.js";
import { locateModel } from "../../src/models/locate.js";
import { pull } from "../../src/models/pull.js";
import { parseReference } from "../../src/models/reference.js";
import type { Mishap, MockHub } from "../support/mock-hub.js";
import { ADDRESS, dataFiles, notices, sha256, test } from "./fixtures.js";

const { name: NAME } = parseReference(ADDRESS);
const DROP: Mishap = { kind: "drop", afterBytes: 1000 };
const FAIL: Mishap = { kind: "status", status: 503 };

function ranges(mock: MockHub): (string | undefined)[] {
  return mock.requests.filter(({ server }) => server === "storage").map(({ range }) => range);
}

test("states the size, installs and chooses the model, and then needs no hub", async ({
  home,
  gguf,
  mock,
  options,
  events,
}) => {
  const model = await pull(home, ADDRESS, options);
  expect(events[0]).toEqual({ kind: "download", source: ADDRESS, bytes: gguf.length, kept: 0 });
  expect(events.at(-1)).toEqual({ kind: "advance", done: gguf.length });
  expect(sha256(await readFile(model.path))).toBe(sha256(gguf));
  expect(await dataFiles(home)).toEqual([`${NAME}.gguf`]);
  expect(await locateModel(home)).toEqual({ name: NAME, sha256: sha256(gguf), path: model.path });

  await mock.close();
  expect(await pull(home, ADDRESS, options)).toEqual(model);
});

test("finds a file in a folder, at a revision, on a later page of the list", async ({ home, gguf, mock, options }) => {
  const files = { "q/a": "a", "q/b": "b", "q/c": "c", "q/my model.gguf": gguf };
  mock.repositories["org/deep"] = { files, revision: "refs/pr/1" };
  expect((await pull(home, "hf:org/deep/q/my model.gguf#refs/pr/1", options)).sha256).toBe(sha256(gguf));
  expect(mock.requests.at(-1)?.path).toBe("/org/deep/resolve/refs%2Fpr%2F1/q/my%20model.gguf");
});

test("sends the token to the hub and never to the server it redirects to", async ({ home, gguf, mock, options }) => {
  mock.repositories["org/tiny"] = { files: { "Tiny.gguf": gguf }, token: "secret" };
  await expect(pull(home, ADDRESS, options)).rejects.toThrow(/refused hf:org\/tiny \(HTTP 401\).*set HF_TOKEN/);
  await pull(home, ADDRESS, { hub: { ...options.hub, token: "secret" } });
  expect(mock.requests.slice(1).map(({ server, authorization }) => [server, authorization])).toEqual([
    ["hub", "Bearer secret"],
    ["hub", "Bearer secret"],
    ["storage", undefined],
  ]);
});

test.for<[string, Mishap]>([
  ["the connection dropped", DROP],
  ["the hub is limiting requests (HTTP 429)", { kind: "status", status: 429 }],
  ["answered HTTP 403", { kind: "expired-link" }],
  ["a web page came in its place", { kind: "sign-in-page" }],
])("goes on after %s", async ([words, mishap], { home, gguf, mock, options, events }) => {
  mock.mishaps.push(DROP, mishap);
  expect(sha256(await readFile((await pull(home, ADDRESS, options)).path))).toBe(sha256(gguf));
  expect(notices(events)[1]).toContain(words);
  expect(ranges(mock).slice(1)).not.toContain("bytes=0-");
});

test("resumes after a stall", async ({ home, gguf, mock, options, events }) => {
  mock.mishaps.push({ kind: "stall", afterBytes: 5000 });
  const model = await pull(home, ADDRESS, { ...options, hub: { ...options.hub, stallMs: 1000 } });
  expect(model.sha256).toBe(sha256(gguf));
  expect(notices(events)).toContain("Trying again in 1 s: the connection stalled.");
  expect(ranges(mock).at(-1)).toBe("bytes=5000-");
});

test("outlasts drops that each make progress, and a server that ignores ranges", async ({
  home,
  gguf,
  mock,
  options,
}) => {
  mock.mishaps.push(DROP, DROP, DROP, DROP, DROP, { kind: "ignore-range" });
  expect(sha256(await readFile((await pull(home, ADDRESS, options)).path))).toBe(sha256(gguf));
  expect(ranges(mock)).toHaveLength(6);
});

test("gives up after four failures in a row, and the next run resumes", async ({
  home,
  gguf,
  mock,
  options,
  events,
}) => {
  mock.mishaps.push(DROP, FAIL, FAIL, FAIL);
  await expect(pull(home, ADDRESS, options)).rejects.toThrow(
    `Could not get ${ADDRESS}: the hub failed (HTTP 503); run the command again to resume.`,
  );
  await expect(locateModel(home, ADDRESS)).rejects.toThrow(`is missing; run \`review model pull ${ADDRESS}\``);
  expect((await pull(home, ADDRESS, options)).sha256).toBe(sha256(gguf));
  expect(events).toContainEqual({ kind: "download", source: ADDRESS, bytes: gguf.length, kept: 1000 });
  expect(ranges(mock)).toEqual(["bytes=0-", "bytes=1000-"]);
});

test.for<Record<string, string>>([{ "retry-after": "240" }, { ratelimit: '"resolvers";r=0;t=240' }])(
  "does not sit out a long rate limit given as %o",
  async (headers, { home, mock, options }) => {
    mock.mishaps.push({ kind: "status", status: 429, headers });
    await expect(pull(home, ADDRESS, options)).rejects.toThrow("(HTTP 429); run the command again in 240 s.");
  },
);

test("deletes a corrupted download", async ({ home, mock, options }) => {
  mock.mishaps.push({ kind: "corrupt" });
  await expect(pull(home, ADDRESS, options)).rejects.toThrow("did not match its checksum and was deleted");
  expect(await dataFiles(home)).toEqual([]);
});

test("starts again when a resumed download turns out wrong", async ({ home, gguf, mock, options }) => {
  mock.mishaps.push(DROP, FAIL, FAIL, FAIL, { kind: "corrupt" });
  await expect(pull(home, ADDRESS, options)).rejects.toThrow("to resume");
  expect(sha256(await readFile((await pull(home, ADDRESS, options)).path))).toBe(sha256(gguf));
  expect(ranges(mock)).toEqual(["bytes=0-", "bytes=1000-", "bytes=0-"]);
});

test("installs nothing that is not GGUF, even with the right checksum", async ({ home, mock, options }) => {
  mock.repositories["org/tiny"] = { files: { "Tiny.gguf": "plain text" } };
  await expect(pull(home, ADDRESS, options)).rejects.toThrow(`The model from ${ADDRESS} is not a GGUF file`);
  expect(await dataFiles(home)).toEqual([]);
});

test("holds a catalogue model to its pinned size", async ({ home, gguf, mock, options }) => {
  const revision = "7c41481f57cb95916b40956ab2f0b139b296d974";
  mock.repositories["Qwen/Qwen3-8B-GGUF"] = { files: { "Qwen3-8B-Q4_K_M.gguf": gguf }, revision };
  await expect(pull(home, "qwen3-8b", options)).rejects.toThrow(`offered ${gguf.length} bytes in place of 5027783488`);
});

test("two pulls at once download once", async ({ home, gguf, mock, options }) => {
  mock.mishaps.push(DROP);
  const [first, second] = await Promise.all([pull(home, ADDRESS, options), pull(home, ADDRESS, options)]);
  expect(second).toEqual(first);
  expect(sha256(await readFile(first.path))).toBe(sha256(gguf));
  expect(ranges(mock)).toEqual(["bytes=0-", "bytes=1000-"]);
});

test("takes over the lock of a killed process", async ({ home, gguf, options }) => {
  const lock = `${partialFolder(home, NAME)}+lock`;
  await mkdir(lock, { recursive: true });
  await utimes(lock, 1, 1);
  expect((await pull(home, ADDRESS, options)).sha256).toBe(sha256(gguf));
});

test("repairs a damaged model, given only its name", async ({ home, gguf, options }) => {
  const { path } = await pull(home, ADDRESS, options);
  await truncate(path, 100);
  await pull(home, NAME, options);
  expect(sha256(await readFile(path))).toBe(sha256(gguf));
});

test("being offline is not a refusal", async ({ home, mock, options }) => {
  await mock.close();
  const error = await pull(home, ADDRESS, options).catch((thrown: unknown) => thrown);
  expect(error).not.toBeInstanceOf(HubRefusedError);
  expect(String(error)).toMatch(/127\.0\.0\.1:\d+ could not be reached \(.*ECONNREFUSED.*\); run the command again\.$/);
});

test.for([
  ["hf:org/tiny/tiny.gguf", "The hub has no hf:org/tiny/tiny.gguf"],
  [`${ADDRESS}#v9`, "refused hf:org/tiny#v9 (HTTP 404)"],
  ["hf:org/tiny", "run `review model import hf:org/tiny`"],
  ["hf:org/tiny/../a.gguf", "is not a hub address"],
  ["hf:org/tiny/a-00001-of-00002.gguf", "one part of a split GGUF model"],
  ["qwen", "There is no model named qwen; name one of qwen3-4b, qwen3-8b"],
  ["./a.gguf", "run `review model use ./a.gguf`"],
] as const)("explains why %s cannot be pulled", async ([requested, words], { home, options }) => {
  await expect(pull(home, requested, options)).rejects.toThrow(words);
});
