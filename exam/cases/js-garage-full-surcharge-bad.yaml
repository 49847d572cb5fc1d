kind: seeded
language: javascript
twin: js-garage-full-surcharge-ok
split: report
labelledBy: model
defects:
  - path: src/tariff.js
    lines: [1, 1]
    rubric: architecture
    blocking: false
    summary: "tariff.js now imports stays.js, which imports tariff.js, closing an import cycle."
    keywords: ["cycle", "stays.js", "import"]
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
  src/tariff.js: |
    import { occupancy } from "./stays.js";

    const CENTS_PER_HOUR = 250;
    const HOUR_MS = 3_600_000;

    export function priceOf(enteredAt, leftAt) {
      const hours = Math.ceil((leftAt - enteredAt) / HOUR_MS);
      return hours * CENTS_PER_HOUR;
    }

    export function advertisedRate() {
      return occupancy() > 0.9 ? CENTS_PER_HOUR * 2 : CENTS_PER_HOUR;
    }
