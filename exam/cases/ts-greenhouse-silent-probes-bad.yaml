kind: seeded
language: typescript
twin: ts-greenhouse-silent-probes-ok
split: report
labelledBy: model
defects:
  - path: src/irrigation.ts
    lines: [22, 22]
    rubric: efficiency
    blocking: false
    summary: "readings.some scans the whole season's readings for every probe, where a Set of probe ids is linear."
    keywords: ["some", "Set", "quadratic", "readings"]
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

    /** Probes across the whole site that sent nothing this season. */
    export function silentProbes(beds: Bed[], seasonReadings: Reading[]): string[] {
      const installed = beds.flatMap((bed) => bed.probeIds);
      return installed.filter((id) => !seasonReadings.some((reading) => reading.probeId === id));
    }
