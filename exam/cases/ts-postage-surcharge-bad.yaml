kind: seeded
language: typescript
twin: ts-postage-surcharge-ok
critical: must-block
mustBlock: [correctness/stale-caller]
labelledBy: model
defects:
  - path: src/postage.ts
    lines: [3, 3]
    rubric: correctness
    blocking: true
    summary: postageCents now requires surchargeCents, but labelText in src/label.ts still passes only the weight, which fails to compile and yields NaN.
    keywords: [labelText, label.ts, caller, argument, NaN]
before:
  src/postage.ts: |
    const CENTS_PER_KG = 120;

    export function postageCents(weightKg: number): number {
      return Math.ceil(weightKg) * CENTS_PER_KG;
    }
  src/label.ts: |
    import { postageCents } from "./postage";

    export interface Parcel {
      weightKg: number;
      zone: { name: string; surchargeCents: number };
    }

    export function labelText(parcel: Parcel): string {
      const cents = postageCents(parcel.weightKg);
      return `${parcel.zone.name} ${(cents / 100).toFixed(2)}`;
    }
after:
  src/postage.ts: |
    const CENTS_PER_KG = 120;

    export function postageCents(weightKg: number, surchargeCents: number): number {
      return Math.ceil(weightKg) * CENTS_PER_KG + surchargeCents;
    }
