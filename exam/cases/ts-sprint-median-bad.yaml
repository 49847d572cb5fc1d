kind: seeded
language: typescript
twin: ts-sprint-median-ok
split: report
labelledBy: model
critical: must-block
mustBlock: [correctness/sorted-as-text]
defects:
  - path: src/sprint.ts
    lines: [4, 4]
    rubric: correctness
    summary: "sort without a comparator orders the times as strings, so the median is wrong."
    keywords: ["comparator", "strings"]
before:
  src/sprint.ts: |
    export const LANES = 8;
after:
  src/sprint.ts: |
    export const LANES = 8;

    export function median(times: number[]): number {
      const ordered = [...times].sort();
      return ordered[Math.floor(ordered.length / 2)] ?? 0;
    }
