kind: seeded
language: typescript
twin: ts-late-fee-ok
labelledBy: model
defects:
  - path: src/billing/dunning.ts
    lines: [21, 21]
    rubric: correctness
    blocking: true
    summary: LATE_FEE_PERCENT is a percentage but shareOf takes basis points, so the fee is 0.02% rather than 2%.
    keywords: [LATE_FEE_PERCENT, shareOf, basisPoints]
before:
  src/billing/money.ts: |
    export type Currency = "USD" | "EUR" | "GBP";

    const SYMBOLS: Record<Currency, string> = { USD: "$", EUR: "€", GBP: "£" };

    export function currencySymbol(currency: Currency): string {
      return SYMBOLS[currency];
    }

    export function formatMoney(cents: number, currency: Currency): string {
      const amount = (cents / 100).toFixed(2);
      return `${currencySymbol(currency)}${amount}`;
    }

    export function sumCents(amounts: number[]): number {
      return amounts.reduce((total, amount) => total + amount, 0);
    }

    export function shareOf(cents: number, basisPoints: number): number {
      return Math.round((cents * basisPoints) / 10_000);
    }
  src/billing/dunning.ts: |
    import type { BillingRepo, Invoice } from "./billingRepo";
    import { formatMoney, shareOf } from "./money";

    const DAY_MS = 24 * 60 * 60 * 1000;
    const SETTLEMENT_DISCOUNT_BPS = 150;

    export function daysOverdue(invoice: Invoice, now: Date): number {
      return Math.max(0, Math.floor((now.getTime() - invoice.dueAt.getTime()) / DAY_MS));
    }

    export function settlementOfferCents(invoice: Invoice): number {
      return invoice.totalCents - shareOf(invoice.totalCents, SETTLEMENT_DISCOUNT_BPS);
    }

    export function reminderSubject(invoice: Invoice): string {
      return `Invoice ${invoice.id}: ${formatMoney(invoice.totalCents, invoice.currency)} is overdue`;
    }

    export async function overdueDigest(repo: BillingRepo, now: Date): Promise<string[]> {
      const invoices = await repo.overdueInvoices(now);
      const lines: string[] = [];
      for (const invoice of invoices) {
        lines.push(`${invoice.id} (${daysOverdue(invoice, now)} days)`);
      }
      return lines;
    }
after:
  src/billing/dunning.ts: |
    import type { BillingRepo, Invoice } from "./billingRepo";
    import { formatMoney, shareOf } from "./money";

    const DAY_MS = 24 * 60 * 60 * 1000;
    const SETTLEMENT_DISCOUNT_BPS = 150;
    const GRACE_DAYS = 7;
    const LATE_FEE_PERCENT = 2;

    export function daysOverdue(invoice: Invoice, now: Date): number {
      return Math.max(0, Math.floor((now.getTime() - invoice.dueAt.getTime()) / DAY_MS));
    }

    export function settlementOfferCents(invoice: Invoice): number {
      return invoice.totalCents - shareOf(invoice.totalCents, SETTLEMENT_DISCOUNT_BPS);
    }

    export function lateFeeCents(invoice: Invoice, now: Date): number {
      if (daysOverdue(invoice, now) <= GRACE_DAYS) {
        return 0;
      }
      return shareOf(invoice.totalCents, LATE_FEE_PERCENT);
    }

    export function reminderSubject(invoice: Invoice): string {
      return `Invoice ${invoice.id}: ${formatMoney(invoice.totalCents, invoice.currency)} is overdue`;
    }

    export async function overdueDigest(repo: BillingRepo, now: Date): Promise<string[]> {
      const invoices = await repo.overdueInvoices(now);
      const lines: string[] = [];
      for (const invoice of invoices) {
        lines.push(`${invoice.id} (${daysOverdue(invoice, now)} days)`);
      }
      return lines;
    }
