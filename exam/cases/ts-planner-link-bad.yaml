kind: seeded
language: typescript
twin: ts-planner-link-ok
split: report
labelledBy: model
defects:
  - path: src/links.ts
    lines: [4, 4]
    rubric: correctness
    summary: "Plain quotes are used instead of a template literal, so the id is never interpolated."
    keywords: ["template", "interpolated"]
before:
  src/links.ts: |
    export const HOME = "/";
after:
  src/links.ts: |
    export const HOME = "/";

    export function planLink(planId: string): string {
      return "/plans/${planId}";
    }
