kind: clean
language: javascript
twin: js-garage-night-rate-bad
split: report
labelledBy: model
defects: []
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
    const CENTS_PER_HOUR = 250;
    const NIGHT_CENTS_PER_HOUR = 100;
    const HOUR_MS = 3_600_000;

    function isNight(date) {
      const hour = date.getHours();
      return hour >= 22 || hour < 6;
    }

    export function priceOf(enteredAt, leftAt) {
      const hours = Math.ceil((leftAt - enteredAt) / HOUR_MS);
      return hours * (isNight(enteredAt) ? NIGHT_CENTS_PER_HOUR : CENTS_PER_HOUR);
    }
