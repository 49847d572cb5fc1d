import { splitLines } from "../domain/text.js";
import { commitsSince, currentVersions, remoteTipsWith, textsNamed } from "../git/afterwards.js";
import type { Repository } from "../git/repository.js";
import type { Event } from "./journal.js";
import type { Anchor } from "./record.js";
import { textOnDisk } from "./store.js";
import { isSameWork } from "./track.js";

export type Fate = "fixed" | "dismissed" | "bypassed" | "open";

/** What became of findings that have no recorded dismissal, from their events and from what git holds now. */
export async function fatesOf(repository: Repository, histories: readonly Event[][]): Promise<Fate[]> {
  const { git, root } = repository;
  const current = await currentVersions(git);
  const standing = histories.map(unanswered);
  const wentThrough = new Map<Event, string[]>();
  for (const event of standing.flat()) wentThrough.set(event, await versionsPastTheHook(repository, event));
  const named = (versions: readonly string[], { path }: Anchor): string[] => versions.map((at) => `${at}:${path}`);
  const texts = await textsNamed(
    git,
    [...wentThrough].flatMap(([{ anchor }, versions]) => [
      ...[anchor.oldBlob, anchor.blob].flatMap((id) => id ?? []),
      ...named([...current, ...versions], anchor),
    ]),
  );

  const fates = histories.map(async (history, index): Promise<Fate> => {
    const events = standing[index] ?? [];
    const standsIn = (versions: readonly string[], { anchor }: Event): boolean =>
      named(versions, anchor).some((name) => standsTest(anchor, texts)(texts.get(name)));
    const last = history.at(-1);
    if (last?.event === "ignored") return "dismissed";
    if (events.some((event) => standsIn(wentThrough.get(event) ?? [], event))) return "bypassed";
    if (last?.event !== "shown") return "fixed";
    const working = await textOnDisk(root, last.anchor.path);
    return standsIn(current, last) || standsTest(last.anchor, texts)(working) ? "open" : "fixed";
  });
  return Promise.all(fates);
}

/** The showings that no later review of the same work followed up. */
function unanswered(history: readonly Event[]): Event[] {
  return history.filter(
    ({ event, anchor }, index) =>
      event === "shown" && !history.slice(index + 1).some((later) => isSameWork(later.anchor, anchor)),
  );
}

/** `--no-verify` runs no hook, so a bypass shows only in what was committed or pushed after a block. */
async function versionsPastTheHook({ git }: Repository, { finding, anchor, at }: Event): Promise<string[]> {
  if (!finding.blocking) return [];
  if (anchor.selection === "staged") return commitsSince(git, at, anchor.base, anchor.path);
  return anchor.selection === "push" && anchor.head ? remoteTipsWith(git, anchor.head) : [];
}

/** Whether a version of the file still has the added line, or still lacks the removed one. */
function standsTest(anchor: Anchor, texts: ReadonlyMap<string, string>): (text: string | undefined) => boolean {
  const { side, line, quote, blob, oldBlob } = anchor;
  const reviewed = texts.get(blob ?? "");
  // The quote may be redacted, so the line itself is used for as long as git has it.
  const source = side === "new" ? reviewed : texts.get(oldBlob ?? "");
  const code = splitLines(source ?? "")[line - 1]?.trim() ?? quote;
  const copiesIn = (text = ""): number => splitLines(text).filter((other) => other.trim() === code).length;
  if (side === "new") return (text) => copiesIn(text) >= Math.max(1, copiesIn(reviewed));
  return (text) => (text === undefined ? blob === null : copiesIn(text) <= copiesIn(reviewed));
}
