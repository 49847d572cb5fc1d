kind: seeded
language: typescript
twin: ts-greenhouse-mist-seconds-ok
split: report
labelledBy: model
defects:
  - path: src/irrigation.ts
    lines: [20, 25]
    rubric: simplicity
    blocking: false
    summary: "dryness repeats the body of moistureDeficit in soil.ts instead of calling it."
    keywords: ["moistureDeficit", "duplicate"]
before:
  src/soil.ts: |
    export interface Reading {
      probeId: string;
      moisture: number;
      temperature: number;
      humidity: number;
    }

    export function moistureDeficit(readings: Reading[], target: number): number {
      if (readings.length === 0) return 0;
      const total = readings.reduce((sum, reading) => sum + reading.moisture, 0);
      const mean = total / readings.length;
      return Math.max(0, target - mean);
    }

    export function compareMoisture(a: Reading, b: Reading): number {
      return a.moisture - b.moisture;
    }
  src/irrigation.ts: |
    import { compareMoisture, moistureDeficit, type Reading } from "./soil";

    const LITRES_PER_POINT = 0.4;

    export interface Bed {
      name: string;
      targetMoisture: number;
      probeIds: string[];
    }

    export function litresFor(bed: Bed, readings: Reading[]): number {
      return moistureDeficit(readings, bed.targetMoisture) * LITRES_PER_POINT;
    }

    export function driestFirst(readings: Reading[]): Reading[] {
      return [...readings].sort(compareMoisture);
    }
after:
  src/irrigation.ts: |
    import { compareMoisture, moistureDeficit, type Reading } from "./soil";

    const LITRES_PER_POINT = 0.4;
    const MIST_SECONDS_PER_POINT = 3;

    export interface Bed {
      name: string;
      targetMoisture: number;
      probeIds: string[];
    }

    export function litresFor(bed: Bed, readings: Reading[]): number {
      return moistureDeficit(readings, bed.targetMoisture) * LITRES_PER_POINT;
    }

    export function driestFirst(readings: Reading[]): Reading[] {
      return [...readings].sort(compareMoisture);
    }

    function dryness(samples: Reading[], wanted: number): number {
      if (samples.length === 0) return 0;
      const total = samples.reduce((sum, sample) => sum + sample.moisture, 0);
      const average = total / samples.length;
      return Math.max(0, wanted - average);
    }

    export function mistSeconds(bed: Bed, readings: Reading[]): number {
      return Math.ceil(dryness(readings, bed.targetMoisture) * MIST_SECONDS_PER_POINT);
    }
