import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import type { Finding } from "../domain/report.js";
import { splitLines } from "../domain/text.js";
import type { Repository } from "../git/repository.js";
import { journalFolder, journalName } from "./places.js";
import { ANCHOR, FINDING, parsed } from "./record.js";

const EVENT = z.object({
  version: z.literal(1),
  /** `cleared` and `ignored` say that the same change was reviewed again, and why the finding was gone. */
  event: z.enum(["shown", "cleared", "ignored"]),
  at: z.iso.datetime(),
  finding: FINDING,
  anchor: ANCHOR,
});

export type Event = Omit<z.infer<typeof EVENT>, "finding"> & { finding: Finding };

/** What happened to the findings in one file, oldest first. A damaged line costs only itself. */
export function eventsAt(repository: Repository, path: string): Event[] {
  return eventsIn(join(journalFolder(repository), journalName(path)));
}

/** The same for every file. */
export function allEvents(repository: Repository): Event[] {
  const folder = journalFolder(repository);
  return (existsSync(folder) ? readdirSync(folder) : []).flatMap((name) => eventsIn(join(folder, name)));
}

/** Only ever appends, so two processes lose nothing. */
export function append(
  repository: Repository,
  event: Event["event"],
  { finding, anchor }: Pick<Event, "finding" | "anchor">,
): void {
  const folder = journalFolder(repository);
  const line = JSON.stringify({ version: 1, event, at: new Date().toISOString(), finding, anchor } satisfies Event);
  mkdirSync(folder, { recursive: true });
  // The break comes first, to end a line that a full disk cut short.
  appendFileSync(join(folder, journalName(finding.path)), `\n${line}`);
}

/** The events of each finding, in order. */
export function byFinding(events: readonly Event[]): Map<string, Event[]> {
  const groups = new Map<string, Event[]>();
  for (const event of events) groups.set(event.finding.id, [...(groups.get(event.finding.id) ?? []), event]);
  return groups;
}

function eventsIn(file: string): Event[] {
  try {
    return splitLines(readFileSync(file, "utf8")).flatMap((line) => parsed(EVENT, line) ?? []);
  } catch {
    return [];
  }
}
