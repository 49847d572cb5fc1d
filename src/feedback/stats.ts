import type { Repository } from "../git/repository.js";
import { type Fate, fatesOf } from "./fate.js";
import { allEvents, byFinding } from "./journal.js";
import { readFeedback } from "./store.js";

/** Each finding counts once, however often it was shown, and has one fate. `accepted` counts beside that. */
export interface CheckStats extends Record<Fate, number> {
  check: string;
  shown: number;
  accepted: number;
  /** Most of what it shows gets dismissed. */
  noisy: boolean;
}

export interface Stats {
  /** Busiest first. */
  checks: CheckStats[];
  /** The line of configuration that switches the noisy checks off. */
  setting: string | null;
  unreadable: string[];
}

const MIN_DISMISSALS = 3;

/** This clone's findings, and those that teammates dismissed for everyone. */
export async function gatherStats(repository: Repository): Promise<Stats> {
  const { records, unreadable } = await readFeedback(repository);
  const events = allEvents(repository);
  const idsWith = (verdict: string): Set<string> =>
    new Set(records.filter((record) => record.verdict === verdict).map(({ finding }) => finding.id));
  const [dismissed, accepted] = [idsWith("dismissed"), idsWith("accepted")];
  const undecided = [...byFinding(events)].filter(([id]) => !dismissed.has(id));
  const fates = await fatesOf(
    repository,
    undecided.map(([, history]) => history),
  );
  const fateOf = new Map(undecided.map(([id], index) => [id, fates[index]]));

  const checks = new Map<string, CheckStats>();
  for (const [id, check] of new Map([...events, ...records].map(({ finding }) => [finding.id, finding.check]))) {
    const row = checks.get(check) ?? {
      check,
      shown: 0,
      fixed: 0,
      dismissed: 0,
      bypassed: 0,
      open: 0,
      accepted: 0,
      noisy: false,
    };
    row.shown++;
    row[dismissed.has(id) ? "dismissed" : (fateOf.get(id) ?? "open")]++;
    if (accepted.has(id)) row.accepted++;
    row.noisy = row.dismissed >= MIN_DISMISSALS && row.dismissed * 2 > row.shown;
    checks.set(check, row);
  }
  const rows = [...checks.values()].sort((a, b) => b.shown - a.shown || a.check.localeCompare(b.check));
  const noisy = rows.filter((row) => row.noisy).map(({ check }) => check);
  return { checks: rows, setting: noisy.length > 0 ? `off: [${noisy.join(", ")}]` : null, unreadable };
}
