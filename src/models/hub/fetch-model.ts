import { copyFile, link, mkdir, readdir, rm } from "node:fs/promises";
import { basename, join, posix } from "node:path";
import { printable } from "../../domain/text.js";
import { readConfig } from "../convert/config.js";
import { SHARD_INDEX, weightFiles } from "../convert/safetensors.js";
import { UnconvertibleError } from "../convert/source-files.js";
import { readTokenizer, TOKENIZER_FILES } from "../convert/tokenizer.js";
import { requireSpace } from "../disk-space.js";
import type { OnProgress } from "../progress.js";
import { formatAddress, type HubAddress } from "../reference.js";
import type { Hub } from "./client.js";
import { download, downloadPath, keptBytes } from "./download.js";
import { listFiles, type RemoteFile } from "./listing.js";

const DESCRIPTIONS = ["config.json", SHARD_INDEX, ...TOKENIZER_FILES];

/** Downloads one GGUF file into `folder` and returns its path. */
export async function fetchGguf(hub: Hub, remote: RemoteFile, folder: string, report: OnProgress): Promise<string> {
  await announce(remote, [remote], folder, report);
  return download(hub, remote, folder, report);
}

/** Downloads what a conversion needs into `folder`, and returns a folder that holds it under the usual names. */
export async function fetchSafetensors(
  hub: Hub,
  address: HubAddress,
  folder: string,
  report: OnProgress,
): Promise<string> {
  const listed = new Map((await listFiles(hub, address, report)).map((file) => [posix.basename(file.file), file]));
  const absent = (name: string) =>
    new UnconvertibleError(
      `${printable(`${formatAddress(address)} has no ${name}`)}; name a repository of safetensors.`,
    );
  if (!listed.has("config.json")) throw absent("config.json");
  const descriptions = DESCRIPTIONS.flatMap((name) => listed.get(name) ?? []);
  // Only the index can say which shards count, but the size comes before any download.
  const likelyName = listed.has(SHARD_INDEX) ? /-\d+-of-\d+\.safetensors$/ : /^model\.safetensors$/;
  const likelyWeights = [...listed].flatMap(([name, file]) => (likelyName.test(name) ? file : []));
  await announce(address, [...descriptions, ...likelyWeights], folder, report);

  const source = join(folder, "source");
  await mkdir(source);
  let before = 0;
  const onward: OnProgress = (event) =>
    report(event.kind === "advance" ? { ...event, done: before + event.done } : event);
  const fetchOne = async (remote: RemoteFile) => {
    const [path, named] = [await download(hub, remote, folder, onward), join(source, posix.basename(remote.file))];
    // The download keeps its own name too, so a run that stops later need not fetch it again.
    await link(path, named).catch(() => copyFile(path, named));
    before += remote.bytes;
  };

  for (const remote of descriptions) await fetchOne(remote);
  // Refuses what cannot be converted before the gigabytes come.
  await readTokenizer(source, await readConfig(source));
  for (const name of await weightFiles(source)) {
    const remote = listed.get(name);
    if (!remote) throw absent(name);
    await fetchOne(remote);
  }
  return source;
}

/** States the size, clears out all but the files that can be resumed, and checks that the rest will fit. */
async function announce(address: HubAddress, files: RemoteFile[], folder: string, report: OnProgress): Promise<void> {
  let [bytes, kept] = [0, 0];
  for (const file of files) {
    bytes += file.bytes;
    kept += await keptBytes(folder, file);
  }
  report({ kind: "download", source: formatAddress({ ...address, revision: "main" }), bytes, kept });

  const wanted = new Set(files.map((file) => basename(downloadPath(folder, file))));
  for (const name of await readdir(folder)) {
    if (!wanted.has(name)) await rm(join(folder, name), { recursive: true });
  }
  await requireSpace(folder, bytes - kept);
}
