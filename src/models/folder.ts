import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { messageOf, ReviewError } from "../domain/errors.js";
import { printable } from "../domain/text.js";
import { readRecord, writeRecord } from "./records.js";
import { isName } from "./reference.js";

/** Where an installed model came from, and the hash that it had then. */
export interface Origin {
  /** An `hf:` address, or the absolute path of an imported folder. */
  source: string;
  sha256: string;
  /** The command that makes the file again. */
  command: string;
}

// models/NAME.gguf and NAME.json are a model and its origin. The rest starts with a dot, which no name does.
export function modelsFolder(home: string): string {
  return join(home, "models");
}

export function modelPath(home: string, name: string): string {
  return join(modelsFolder(home), `${name}.gguf`);
}

export function originPath(home: string, name: string): string {
  return join(modelsFolder(home), `${name}.json`);
}

/** Holds a model's downloads and half-written output, on the same file system as the finished file. */
export function partialFolder(home: string, name: string): string {
  return join(modelsFolder(home), ".partial", name);
}

export function readOrigin(home: string, name: string): Promise<Origin | undefined> {
  return readRecord(originPath(home, name), ["source", "sha256", "command"]);
}

export async function installedNames(home: string): Promise<string[]> {
  const files = await readdir(modelsFolder(home)).catch(() => []);
  return files
    .filter((file) => file.endsWith(".gguf"))
    .map((file) => file.slice(0, -".gguf".length))
    .filter(isName)
    .sort();
}

function choicePath(home: string): string {
  return join(modelsFolder(home), ".chosen.json");
}

/** A name, an `hf:` address or an absolute path. */
export async function readChoice(home: string): Promise<string | undefined> {
  return (await readRecord(choicePath(home), ["model"]))?.model;
}

export async function writeChoice(home: string, model: string): Promise<void> {
  if ((await readChoice(home)) === model) return;
  await writeRecord(choicePath(home), { model }).catch((error: unknown) => {
    throw unwritable(home, error);
  });
}

export function unwritable(home: string, error: unknown): ReviewError {
  return new ReviewError(
    `Could not write to ${printable(modelsFolder(home))} (${printable(messageOf(error))}); ` +
      "check free space and permissions, or set REVIEW_HOME to another folder.",
  );
}

export function clearChoice(home: string): Promise<void> {
  return rm(choicePath(home), { force: true });
}
