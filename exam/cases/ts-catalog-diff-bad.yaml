kind: seeded
language: typescript
twin: ts-catalog-diff-ok
labelledBy: model
defects:
  - path: src/cart/pricing.ts
    lines: [27, 27]
    rubric: efficiency
    blocking: false
    summary: previous.find scans the whole old catalog for every product of the new one, which is quadratic where a Map by sku is linear.
    keywords: [previous, find, Map]
before:
  src/cart/pricing.ts: |
    export interface Product {
      sku: string;
      name: string;
      priceCents: number;
    }

    export interface CartLine {
      sku: string;
      quantity: number;
      unitCents: number;
    }

    export function subtotal(lines: CartLine[]): number {
      return lines.reduce((sum, line) => sum + line.unitCents * line.quantity, 0);
    }

    export function applyCredit(totalCents: number, creditCents: number): number {
      if (creditCents < 0) {
        throw new RangeError("credit must not be negative");
      }
      return Math.max(0, totalCents - creditCents);
    }
after:
  src/cart/pricing.ts: |
    export interface Product {
      sku: string;
      name: string;
      priceCents: number;
    }

    export interface CartLine {
      sku: string;
      quantity: number;
      unitCents: number;
    }

    export function subtotal(lines: CartLine[]): number {
      return lines.reduce((sum, line) => sum + line.unitCents * line.quantity, 0);
    }

    export function applyCredit(totalCents: number, creditCents: number): number {
      if (creditCents < 0) {
        throw new RangeError("credit must not be negative");
      }
      return Math.max(0, totalCents - creditCents);
    }

    export function priceDrops(previous: Product[], catalog: Product[]): Product[] {
      const drops: Product[] = [];
      for (const product of catalog) {
        const old = previous.find((candidate) => candidate.sku === product.sku);
        if (old && product.priceCents < old.priceCents) {
          drops.push(product);
        }
      }
      return drops;
    }
