import { createReadStream, rmSync } from "node:fs";
import { mkdir, readdir, readFile, rename, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { crc32 } from "node:zlib";
import type { LlamaContextSequence, Token } from "node-llama-cpp";
import { onExit } from "signal-exit";
import writeFileAtomic from "write-file-atomic";
import { hashOf } from "../domain/hash.js";

/**
 * The model's state after the prefix, kept on disk. llama.cpp loads a damaged file without complaint, so a seal
 * beside it holds a checksum. It only saves time: whatever goes wrong here, the prefix is read again.
 */
export class SavedState {
  readonly #sealPath: string;

  /** `key` names all that the state depends on besides the tokens. `summed` is the file's checksum, if taken ahead. */
  constructor(
    private readonly path: string,
    private readonly key: string,
    private summed?: Promise<number | undefined>,
  ) {
    this.#sealPath = `${path}.seal`;
  }

  /** Leaves the sequence empty where it returns false. */
  async restore(sequence: LlamaContextSequence, tokens: readonly Token[]): Promise<boolean> {
    const summed = this.summed ?? checksumOf(this.path);
    this.summed = undefined;
    try {
      if ((await readFile(this.#sealPath, "utf8")) !== hashOf(this.key, tokens, await summed)) return false;
      await sequence.loadStateFromFile(this.path, { acceptRisk: true });
      if (sequence.contextTokens.join() === tokens.join()) return true;
    } catch {}
    await sequence.clearHistory();
    return false;
  }

  async save(sequence: LlamaContextSequence): Promise<void> {
    const draft = `${this.path}.${process.pid}.tmp`;
    const forget = onExit(() => rmSync(draft, { force: true }));
    try {
      await mkdir(dirname(this.path), { recursive: true });
      await this.#removeDrafts();
      await sequence.saveStateToFile(draft);
      const checksum = await checksumOf(draft);
      if (checksum === undefined) throw new Error("The draft cannot be read.");
      const seal = hashOf(this.key, sequence.contextTokens, checksum);
      await rename(draft, this.path);
      await writeFileAtomic(this.#sealPath, seal, { fsync: false });
    } catch {
      await rm(draft, { force: true }).catch(() => {});
    } finally {
      forget();
    }
  }

  /** Those that a killed process left. A live one that loses its draft only leaves the saving to us. */
  async #removeDrafts(): Promise<void> {
    const [folder, own] = [dirname(this.path), basename(this.path)];
    const drafts = (await readdir(folder)).filter((name) => name.startsWith(own) && name.endsWith(".tmp"));
    await Promise.all(drafts.map((name) => rm(join(folder, name), { force: true })));
  }
}

/** Undefined for a file that cannot be read. */
export async function checksumOf(path: string): Promise<number | undefined> {
  try {
    let checksum = 0;
    for await (const chunk of createReadStream(path, { highWaterMark: 2 ** 20 })) checksum = crc32(chunk, checksum);
    return checksum;
  } catch {
    return undefined;
  }
}
