kind: seeded
language: typescript
twin: ts-address-check-ok
labelledBy: model
defects:
  - path: src/cart/checkout.ts
    lines: [26, 26]
    rubric: correctness
    blocking: true
    summary: The billing postcode check tests shipping.postcode again, so an empty billing postcode passes validation.
    keywords: [billing, shipping.postcode]
before:
  src/cart/checkout.ts: |
    import { subtotal, type CartLine } from "./pricing";

    export interface Address {
      street: string;
      postcode: string;
      country: string;
    }

    export interface Checkout {
      lines: CartLine[];
      shipping: Address;
      billing: Address;
    }

    const FLAT_SHIPPING_CENTS = 495;

    export function validate(checkout: Checkout): string[] {
      const problems: string[] = [];
      if (checkout.lines.length === 0) {
        problems.push("cart is empty");
      }
      return problems;
    }

    export function amountDue(checkout: Checkout): number {
      return subtotal(checkout.lines) + FLAT_SHIPPING_CENTS;
    }
after:
  src/cart/checkout.ts: |
    import { subtotal, type CartLine } from "./pricing";

    export interface Address {
      street: string;
      postcode: string;
      country: string;
    }

    export interface Checkout {
      lines: CartLine[];
      shipping: Address;
      billing: Address;
    }

    const FLAT_SHIPPING_CENTS = 495;

    export function validate(checkout: Checkout): string[] {
      const problems: string[] = [];
      if (checkout.lines.length === 0) {
        problems.push("cart is empty");
      }
      const { shipping, billing } = checkout;
      if (shipping.street.trim() === "") problems.push("shipping street is required");
      if (shipping.postcode.trim() === "") problems.push("shipping postcode is required");
      if (billing.street.trim() === "") problems.push("billing street is required");
      if (shipping.postcode.trim() === "") problems.push("billing postcode is required");
      return problems;
    }

    export function amountDue(checkout: Checkout): number {
      return subtotal(checkout.lines) + FLAT_SHIPPING_CENTS;
    }
