import { groupBy, unique } from "../lists.js";
import { tokensIn } from "../tokens.js";
import type { ClaimRecord } from "./record.js";

const SHINGLE_TOKENS = 4;
const MIN_SIMILARITY = 0.6;

/** For each record, those that share a link with it or whose code is nearly the same. */
export function kinOf(records: readonly ClaimRecord[]): Map<ClaimRecord, Set<ClaimRecord>> {
  const kin = new Map(records.map((record) => [record, new Set<ClaimRecord>()]));
  const shingles = new Map(records.map((record) => [record, shinglesOf(record.code)]));
  const [byLink, byShingle] = [new Map<string, ClaimRecord[]>(), new Map<string, ClaimRecord[]>()];
  for (const [record, own] of shingles) {
    const sharing = groupBy(
      own.flatMap((shingle) => enter(byShingle, shingle, record)),
      (other) => other,
    );
    // Jaccard's index: what the two share, over all that either has.
    const alike = [...sharing].flatMap(([other, { length: shared }]) =>
      shared / (own.length + (shingles.get(other)?.length ?? 0) - shared) >= MIN_SIMILARITY ? other : [],
    );
    for (const other of [...alike, ...unique(record.links).flatMap((link) => enter(byLink, link, record))]) {
      kin.get(record)?.add(other);
      kin.get(other)?.add(record);
    }
  }
  return kin;
}

/** Lists a record under a key, and gives those that were there before it. */
function enter(index: Map<string, ClaimRecord[]>, key: string, record: ClaimRecord): ClaimRecord[] {
  const earlier = index.get(key) ?? [];
  index.set(key, [...earlier, record]);
  return earlier;
}

function shinglesOf(code: readonly string[]): string[] {
  const tokens = tokensIn(code);
  return unique(tokens.slice(SHINGLE_TOKENS - 1).map((_, at) => tokens.slice(at, at + SHINGLE_TOKENS).join(" ")));
}

/** The groups that kinship joins, among `records` alone. */
export function familiesOf(
  records: readonly ClaimRecord[],
  kin: ReadonlyMap<ClaimRecord, Set<ClaimRecord>>,
): ClaimRecord[][] {
  const left = new Set(records);
  const families: ClaimRecord[][] = [];
  for (const first of left) {
    left.delete(first);
    const family = [first];
    for (const member of family) family.push(...[...(kin.get(member) ?? [])].filter((other) => left.delete(other)));
    families.push(family);
  }
  return families;
}
