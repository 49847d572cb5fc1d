kind: clean
language: typescript
twin: ts-sprint-median-bad
split: report
labelledBy: model
before:
  src/sprint.ts: |
    export const LANES = 8;
after:
  src/sprint.ts: |
    export const LANES = 8;

    export function median(times: number[]): number {
      const ordered = [...times].sort((a, b) => a - b);
      return ordered[Math.floor(ordered.length / 2)] ?? 0;
    }
