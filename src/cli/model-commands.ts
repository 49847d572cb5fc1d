import { stat } from "node:fs/promises";
import prettyBytes from "pretty-bytes";
import type { ModelFile } from "../domain/model.js";
import { printable } from "../domain/text.js";
import type { Quant } from "../models/catalogue.js";
import { choose, setUp } from "../models/choose.js";
import { readChoice } from "../models/folder.js";
import { importSafetensors } from "../models/import.js";
import { type ListedModel, list } from "../models/list.js";
import { pull } from "../models/pull.js";
import { remove } from "../models/remove.js";
import { reviewHome } from "../store/home.js";
import { withProgress } from "./model-progress.js";

export async function listModels(format: "text" | "json"): Promise<void> {
  const models = await list(reviewHome());
  if (format === "json") return print(JSON.stringify({ version: 1, models }, null, 2));
  const width = Math.max(...models.map(({ name }) => name.length));
  for (const model of models) print(row(model, width));
  if (!models.some(({ chosen }) => chosen)) print("No model is chosen; run `review setup` or `review model use NAME`.");
  noteOverride();
}

export async function pullModel(name: string): Promise<void> {
  await printInstalled(await withProgress((report) => pull(reviewHome(), name, { report })));
}

export async function importModel(source: string, options: { name?: string; quant: Quant }): Promise<void> {
  const { name, quant } = options;
  await printInstalled(
    await withProgress((report) => importSafetensors(reviewHome(), source, { name, quant, report })),
  );
}

export async function useModel(name: string): Promise<void> {
  const model = await choose(reviewHome(), name);
  print(`${model.name} is now the chosen model.`);
  if (name !== process.env.REVIEW_MODEL) noteOverride();
}

export async function removeModel(name: string): Promise<void> {
  const removal = await withProgress((report) => remove(reviewHome(), name, report));
  print(removal.keptFile ? `Left your own file ${printable(removal.keptFile)} in place.` : `Removed ${removal.name}.`);
  if (removal.wasChosen) print("No model is chosen now; run `review setup` or `review model use NAME`.");
}

/** Gets and chooses a model. Only progress is printed; the caller reports the result. */
export function setUpModel(requested?: string): Promise<ModelFile> {
  return withProgress((report) => setUp(reviewHome(), requested, { report }));
}

async function printInstalled({ name, path }: ModelFile): Promise<void> {
  print(`${name} is installed: ${printable(path)} (${prettyBytes((await stat(path)).size)}).`);
  const chosen = (await readChoice(reviewHome())) === name;
  print(chosen ? "It is the chosen model." : `To review with it, run \`review model use ${name}\`.`);
}

function row({ chosen, name, bytes, state, role, source }: ListedModel, nameWidth: number): string {
  const size = bytes === null ? "" : prettyBytes(bytes);
  const columns = [name.padEnd(nameWidth), size.padStart(7), state.padEnd(10), printable(role ?? source ?? "")];
  return `${chosen ? "*" : " "} ${columns.join("  ")}`.trimEnd();
}

function noteOverride(): void {
  const override = process.env.REVIEW_MODEL;
  if (override) process.stderr.write(`REVIEW_MODEL=${printable(override)} overrides the chosen model.\n`);
}

function print(line: string): void {
  process.stdout.write(`${line}\n`);
}
