kind: clean
language: typescript
twin: ts-planner-link-bad
split: report
labelledBy: model
before:
  src/links.ts: |
    export const HOME = "/";
after:
  src/links.ts: |
    export const HOME = "/";

    export function planLink(planId: string): string {
      return `/plans/${planId}`;
    }
