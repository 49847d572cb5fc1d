import { hashOf } from "../../domain/hash.js";
import { unique } from "../lists.js";
import { familiesOf, kinOf } from "./families.js";
import { type ClaimRecord, type Split, setAside } from "./record.js";

const DRAW: Split[] = ["train", "train", "train", "dev", "test"];

/** Gives each admitted record a split. One that had a split keeps it, and a new one follows its kin. */
export function assignSplits(fresh: readonly ClaimRecord[], earlier: readonly ClaimRecord[]): ClaimRecord[] {
  const frozen = new Map(earlier.flatMap(({ id, split }) => (split ? [[id, split] as const] : [])));
  const ids = new Set(fresh.map(({ id }) => id));
  const withdrawn = earlier.filter(({ id, split }) => split && !ids.has(id));
  const records = [
    ...fresh.map((record) => ({ ...record, split: frozen.get(record.id) ?? null })),
    ...withdrawn.map((record) => setAside(record, "excluded", "its source no longer gives it")),
  ];
  const placed = records.filter(({ state, split }) => split || state === "admitted");
  const kin = kinOf(placed);
  const assigned = new Map<ClaimRecord, ClaimRecord>();
  for (const family of familiesOf(
    placed.filter(({ split }) => !split),
    kin,
  )) {
    const sides = unique(family.flatMap((member) => [...(kin.get(member) ?? [])].flatMap(({ split }) => split ?? [])));
    const draw = Number.parseInt(hashOf(family.map(({ id }) => id).sort()[0]).slice(0, 8), 16);
    const split = sides[0] ?? DRAW[draw % DRAW.length] ?? "train";
    for (const member of family) {
      assigned.set(
        member,
        sides.length > 1 ? setAside(member, "excluded", "it would join two frozen splits") : { ...member, split },
      );
    }
  }
  return records.map((record) => assigned.get(record) ?? record);
}
