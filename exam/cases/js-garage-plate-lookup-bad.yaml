kind: seeded
language: javascript
twin: js-garage-plate-lookup-ok
split: report
labelledBy: model
defects:
  - path: src/stays.js
    lines: [28, 28]
    rubric: correctness
    blocking: true
    summary: "findStay returns null for a plate that is not parked, so stay.level throws a TypeError."
    keywords: ["findStay", "null", "stay"]
before:
  src/tariff.js: |
    const CENTS_PER_HOUR = 250;
    const HOUR_MS = 3_600_000;

    export function priceOf(enteredAt, leftAt) {
      const hours = Math.ceil((leftAt - enteredAt) / HOUR_MS);
      return hours * CENTS_PER_HOUR;
    }
  src/stays.js: |
    import { priceOf } from "./tariff.js";

    const BAYS = 420;
    const stays = new Map();

    export function enter(plate, level, now) {
      stays.set(plate, { plate, level, enteredAt: now });
    }

    /** @returns {{plate: string, level: number, enteredAt: Date} | null} */
    export function findStay(plate) {
      return stays.get(plate) ?? null;
    }

    export function occupancy() {
      return stays.size / BAYS;
    }

    export function leave(plate, now) {
      const stay = findStay(plate);
      if (!stay) throw new Error(`${plate} is not parked here`);
      stays.delete(plate);
      return priceOf(stay.enteredAt, now);
    }
after:
  src/stays.js: |
    import { priceOf } from "./tariff.js";

    const BAYS = 420;
    const stays = new Map();

    export function enter(plate, level, now) {
      stays.set(plate, { plate, level, enteredAt: now });
    }

    /** @returns {{plate: string, level: number, enteredAt: Date} | null} */
    export function findStay(plate) {
      return stays.get(plate) ?? null;
    }

    export function occupancy() {
      return stays.size / BAYS;
    }

    export function leave(plate, now) {
      const stay = findStay(plate);
      if (!stay) throw new Error(`${plate} is not parked here`);
      stays.delete(plate);
      return priceOf(stay.enteredAt, now);
    }

    export function kioskDirections(typedPlate) {
      const stay = findStay(typedPlate.trim().toUpperCase());
      return `Your car is on level ${stay.level}.`;
    }
