import type { Change, Side } from "../../domain/change.js";
import { UnitTooLargeError } from "../../domain/errors.js";
import { splitLines } from "../../domain/text.js";
import type { Unit } from "../../domain/unit.js";
import { Definitions } from "../../lookup/code/definitions.js";
import { Project } from "../../lookup/code/project.js";
import type { Code } from "../../syntax/code/code.js";
import { isInlineTest } from "../../syntax/code/functions.js";
import type { Kind } from "../../syntax/code/kinds.js";
import { movedLines } from "./moved.js";

type LinesByPath = Map<string, Set<number>>;

const scenes = { old: new WeakMap<Unit, Scene>(), new: new WeakMap<Unit, Scene>() };
const changedIn = { old: new WeakMap<Change, LinesByPath>(), new: new WeakMap<Change, LinesByPath>() };
const definitions = new WeakMap<Project, Definitions>();
const lastSeen: Partial<Record<Side, Unit>> = {};

/** One unit as code, on one side of the change, with the means to look things up. */
export class Scene {
  readonly definitions: Definitions;
  readonly #shown: Set<number>;
  readonly #first: number;
  readonly #last: number;
  #statements?: Code[];

  private constructor(
    readonly unit: Unit,
    readonly change: Change,
    readonly side: Side,
    readonly project: Project,
    readonly root: Code,
    /** The lines that the change wrote, without those that it only moved. */
    readonly written: ReadonlySet<number>,
  ) {
    this.definitions = definitions.get(project) ?? new Definitions(project);
    definitions.set(project, this.definitions);
    const shown =
      side === "new" ? unit.lines.filter(({ kind }) => kind !== "removed").map(({ line }) => line) : oldLines(unit);
    this.#shown = new Set(shown);
    [this.#first, this.#last] = [Math.min(...shown), Math.max(...shown)];
  }

  /** Nothing where that side has no such file. */
  static async of(unit: Unit, change: Change, side: Side, signal: AbortSignal): Promise<Scene | undefined> {
    const known = scenes[side].get(unit);
    if (known) return known;
    const { diff, before, after } = unit.file;
    if (unit.lines.length === 0 || diff.status === (side === "new" ? "deleted" : "added")) return undefined;
    const project = Project.of(side === "new" ? change.after : change.before, signal);
    const parsed = await (side === "new" ? project.parse(diff.path, after) : project.parse(diff.oldPath, before));
    if (!parsed) return undefined;
    const changed = unit.lines
      .filter(({ kind }) => kind === (side === "new" ? "added" : "removed"))
      .map(({ line }) => line);
    if (
      side === "new" &&
      parsed.errors.some(([first, last]) => changed.some((line) => line >= first && line <= last))
    ) {
      throw new UnitTooLargeError("its syntax could not be read");
    }
    const moved = side === "new" ? await movedLines(change, diff, after) : undefined;
    const scene = new Scene(
      unit,
      change,
      side,
      project,
      parsed.root,
      new Set(changed.filter((line) => !moved?.has(line))),
    );
    // Units are inspected in turn, so an earlier scene would only hold on to its file.
    scenes[side].delete(lastSeen[side] ?? unit);
    lastSeen[side] = unit;
    scenes[side].set(unit, scene);
    return scene;
  }

  get path(): string {
    return this.root.source.path;
  }

  /** The code of these kinds that the change wrote some of. */
  fresh(...kinds: Kind[]): Code[] {
    return this.#near(kinds).filter((code) => this.isFresh(code));
  }

  /** The code of these kinds that starts in the unit. A fault can come from what was taken away around it. */
  shown(...kinds: Kind[]): Code[] {
    const isWrittenOrOld = (line: number): boolean => this.written.has(line) || !this.#isAdded(line);
    return this.#near(kinds).filter(({ line }) => this.#shown.has(line) && isWrittenOrOld(line));
  }

  isFresh(code: Code): boolean {
    if (code.root !== this.root) return false;
    for (let line = code.line, last = code.endLine; line <= last; line++) if (this.written.has(line)) return true;
    return false;
  }

  /** Whether the line that some code starts on, in any file, was there before the change. */
  isOld({ source, line }: Code): boolean {
    const index = changedIn[this.side].get(this.change) ?? changedLinesByPath(this.change, this.side);
    changedIn[this.side].set(this.change, index);
    return !index.get(source.path)?.has(line);
  }

  #isAdded(line: number): boolean {
    return this.side === "new" && this.unit.lines.some((other) => other.line === line && other.kind === "added");
  }

  #near(kinds: readonly Kind[]): Code[] {
    const overlaps = (code: Code): boolean => code.line <= this.#last && code.endLine >= this.#first;
    // Every lead asks, and a long file has many statements to pass over.
    this.#statements ??= this.root.children.filter(overlaps);
    const inside = this.#statements.flatMap((statement) => statement.collect(kinds, overlaps));
    return [...(this.root.is(...kinds) ? [this.root] : []), ...inside].filter((code) => !isInlineTest(code));
  }
}

/** The old numbers of a unit's lines. */
function oldLines({ lines, file }: Unit): number[] {
  const [added, removed] = [new Set(file.diff.added), new Set(file.diff.removed)];
  const kept = splitLines(file.before).flatMap((_, index) => (removed.has(index + 1) ? [] : index + 1));
  const positions = splitLines(file.after).flatMap((_, index) => (added.has(index + 1) ? [] : index + 1));
  const oldOf = new Map(positions.map((line, index) => [line, kept[index]]));
  return lines.flatMap(({ kind, line }) =>
    kind === "removed" ? line : kind === "added" ? [] : (oldOf.get(line) ?? []),
  );
}

function changedLinesByPath({ files }: Change, side: Side): LinesByPath {
  return new Map(
    files.map((diff) => (side === "new" ? [diff.path, new Set(diff.added)] : [diff.oldPath, new Set(diff.removed)])),
  );
}
