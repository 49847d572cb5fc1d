import { createHash } from "node:crypto";
import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, relative, sep } from "node:path";
import { test as base, vi } from "vitest";
import { convertModel } from "../../src/models/convert/convert.js";
import type { Hub } from "../../src/models/hub/client.js";
import type { OnProgress, ProgressEvent } from "../../src/models/progress.js";
import { type MockHub, startMockHub } from "../support/mock-hub.js";
import { tinyLlama, writeFiles } from "./tiny-llama.js";

export const ADDRESS = "hf:org/tiny/Tiny.gguf";

interface Fixtures {
  scratch: string;
  home: string;
  /** A whole GGUF model, which `mock` serves at ADDRESS. */
  gguf: Buffer;
  mock: MockHub;
  events: ProgressEvent[];
  /** Points at the mock, and waits little between tries. */
  options: { hub: Hub; report: OnProgress };
}

const UNSET = ["REVIEW_MODEL", "HF_TOKEN", "HTTP_PROXY", "http_proxy", "HTTPS_PROXY", "https_proxy"];

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's dependencies from this pattern
  scratch: async ({}, use) => {
    const folder = await mkdtemp(join(tmpdir(), "review-models-"));
    for (const name of UNSET) vi.stubEnv(name, undefined);
    await use(folder);
    vi.unstubAllEnvs();
    await rm(folder, { recursive: true });
  },
  home: ({ scratch }, use) => use(join(scratch, "home")),
  gguf: async ({ scratch }, use) => {
    const source = await writeFiles(join(scratch, "gguf-source"), tinyLlama());
    await convertModel(source, "q8_0", join(source, "out"), () => {});
    await use(await readFile(join(source, "out")));
  },
  mock: async ({ gguf }, use) => {
    const mock = await startMockHub({ "org/tiny": { files: { "Tiny.gguf": gguf } } });
    await use(mock);
    await mock.close();
  },
  // biome-ignore lint/correctness/noEmptyPattern: as above
  events: ({}, use) => use([]),
  options: ({ mock, events }, use) =>
    use({
      hub: { endpoint: mock.endpoint, token: undefined, stallMs: 10_000, retryMs: 1 },
      report: (event) => events.push(event),
    }),
});

export function sha256(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex");
}

export function notices(events: ProgressEvent[]): string[] {
  return events.flatMap((event) => (event.kind === "notice" ? event.text : []));
}

/** Models and partial files under `home`, without the small records. */
export async function dataFiles(home: string): Promise<string[]> {
  const entries = await readdir(home, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile() && !entry.name.endsWith(".json"))
    .map((entry) => relative(join(home, "models"), join(entry.parentPath, entry.name)).replaceAll(sep, "/"));
}
