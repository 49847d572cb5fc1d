kind: clean
language: typescript
trap: test-file-with-bad-looking-code
labelledBy: model
defects: []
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
  src/cart/pricing.test.ts: |
    import assert from "node:assert/strict";
    import { test } from "node:test";
    import { applyCredit, subtotal, type CartLine } from "./pricing";

    test("a negative credit is refused", () => {
      assert.throws(() => applyCredit(1000, -1), RangeError);
    });

    test("a credit larger than the total leaves nothing to pay", () => {
      assert.equal(applyCredit(500, 999_999), 0);
    });

    test("a missing cart is an error, not a free order", () => {
      assert.throws(() => subtotal(null as unknown as CartLine[]), TypeError);
    });

    test("the sku has no effect on the subtotal", () => {
      const line = { sku: "'; DROP TABLE carts; --", quantity: 3, unitCents: 250 };
      assert.equal(subtotal([line]), 750);
    });
