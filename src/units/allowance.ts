import type { ChangedFile } from "../domain/unit.js";

export type FileTexts = Omit<ChangedFile, "language">;

export const MAX_FILES = 20_000;
export const MAX_CHANGED_LINES = 1_000_000;
export const MAX_CHARACTERS = 64 * 2 ** 20;

export const PAST_ALLOWANCE = "the change is too large to review at once; name parts of it after `--`";

/** Every unit of a change is in memory at once, with both texts of its file. This bounds that memory. */
export class Allowance {
  #files = 0;
  #lines = 0;
  #characters = 0;

  /** False for the file that takes the change past a limit. */
  spend({ diff, before, after }: FileTexts): boolean {
    this.#files++;
    this.#lines += diff.added.length + diff.removed.length;
    this.#characters += before.length + after.length;
    return this.#files <= MAX_FILES && this.#lines <= MAX_CHANGED_LINES && this.#characters <= MAX_CHARACTERS;
  }
}
