kind: clean
language: typescript
trap: intentionally-swapped-arguments
split: report
labelledBy: model
defects: []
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

    export function wettestFirst(readings: Reading[]): Reading[] {
      return [...readings].sort((a, b) => compareMoisture(b, a));
    }
