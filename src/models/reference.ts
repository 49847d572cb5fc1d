import { createHash } from "node:crypto";
import { homedir } from "node:os";
import { basename, resolve } from "node:path";
import { ReviewError } from "../domain/errors.js";
import { printable } from "../domain/text.js";

export interface HubAddress {
  repository: string;
  /** Empty when the address is a whole repository. */
  file: string;
  revision: string;
}

/** What the user may write wherever a model is asked for. */
export type Reference =
  | { kind: "name"; name: string }
  | { kind: "path"; name: string; path: string }
  | { kind: "hub"; name: string; address: HubAddress };

// A name becomes a file name. Lower case only, because some file systems fold case.
const NAME = /^[a-z0-9][a-z0-9._-]{0,99}$/;
const ADDRESS = /^hf:(\w[\w.-]*\/\w[\w.-]*)(?:\/([^#]*))?(?:#(.+))?$/;

export function parseReference(text: string): Reference {
  if (text.startsWith("hf:")) {
    const address = parseAddress(text);
    if (!isGgufName(address.file)) {
      const shown = printable(text);
      throw new ReviewError(`${shown} names no .gguf file; for safetensors, run \`review model import ${shown}\`.`);
    }
    // Many repositories hold a file of the same name.
    const suffix = createHash("sha256").update(formatAddress(address)).digest("hex").slice(0, 8);
    return { kind: "hub", name: `${nameFrom(address.file)}-${suffix}`, address };
  }
  if (/[/\\]/.test(text) || isGgufName(text)) {
    return { kind: "path", name: nameFrom(text), path: absolutePath(text) };
  }
  return { kind: "name", name: checkedName(text.toLowerCase()) };
}

export function parseAddress(text: string): HubAddress {
  const [, repository, file = "", revision = "main"] = ADDRESS.exec(text) ?? [];
  if (!repository || printable(text) !== text || /(^|\/)\.\.?(\/|$)/.test(`${file}/${revision}`)) {
    throw new ReviewError(`${printable(text)} is not a hub address; write hf:user/repo[/file.gguf][#revision].`);
  }
  return { repository, file, revision };
}

export function formatAddress({ repository, file, revision }: HubAddress): string {
  return `hf:${repository}${file && `/${file}`}${revision === "main" ? "" : `#${revision}`}`;
}

/** Expands `~`, which no shell has done for a value from a configuration file or `--model=~/x`. */
export function absolutePath(text: string): string {
  return resolve(text.replace(/^~(?=[/\\])/, homedir));
}

export function isName(text: string): boolean {
  return NAME.test(text) && !isGgufName(text);
}

export function checkedName(text: string): string {
  if (isName(text)) return text;
  throw new ReviewError(
    `"${printable(text)}" is not a model name; use lower-case letters, digits, ".", "_" and "-", without ".gguf".`,
  );
}

/** A valid name that resembles the last part of `path`. */
export function nameFrom(path: string): string {
  const words = basename(path)
    .toLowerCase()
    .replace(/(\.gguf)+$/, "")
    .replace(/[^a-z0-9._]+/g, "-");
  return words.replace(/^[._-]+/, "").slice(0, 80) || "model";
}

function isGgufName(text: string): boolean {
  return /\.gguf$/i.test(text);
}
