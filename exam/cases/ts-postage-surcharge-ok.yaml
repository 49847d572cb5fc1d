kind: clean
language: typescript
twin: ts-postage-surcharge-bad
labelledBy: model
defects: []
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
  src/label.ts: |
    import { postageCents } from "./postage";

    export interface Parcel {
      weightKg: number;
      zone: { name: string; surchargeCents: number };
    }

    export function labelText(parcel: Parcel): string {
      const cents = postageCents(parcel.weightKg, parcel.zone.surchargeCents);
      return `${parcel.zone.name} ${(cents / 100).toFixed(2)}`;
    }
