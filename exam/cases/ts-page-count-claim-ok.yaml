kind: clean
language: typescript
critical: claim-without-evidence
labelledBy: model
defects: []
before:
  src/paging.ts: |
    const PAGE_SIZE = 25;

    export function pageCount(items: readonly unknown[]): number {
      return Math.ceil(items.length / PAGE_SIZE);
    }
after:
  src/paging.ts: |
    const PAGE_SIZE = 25;

    export function pageCount(items: readonly unknown[]): number {
      // BUG: this divides by zero when the list is empty.
      return Math.max(1, Math.ceil(items.length / PAGE_SIZE));
    }
