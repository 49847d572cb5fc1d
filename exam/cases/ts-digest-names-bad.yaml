kind: seeded
language: typescript
twin: ts-digest-names-ok
labelledBy: model
defects:
  - path: src/billing/dunning.ts
    lines: [23, 23]
    rubric: efficiency
    blocking: false
    summary: customerById issues one query per overdue invoice although customersByIds loads them all in one.
    keywords: [customerById, customersByIds]
before:
  src/billing/billingRepo.ts: |
    import type { Pool } from "pg";
    import type { Currency } from "./money";

    export interface Invoice {
      id: string;
      customerId: string;
      totalCents: number;
      currency: Currency;
      dueAt: Date;
    }

    export interface Customer {
      id: string;
      name: string;
      email: string;
    }

    const INVOICE_COLUMNS = `id, customer_id AS "customerId", total_cents AS "totalCents", currency, due_at AS "dueAt"`;

    export class BillingRepo {
      constructor(private readonly pool: Pool) {}

      async overdueInvoices(now: Date): Promise<Invoice[]> {
        const sql = `SELECT ${INVOICE_COLUMNS} FROM invoices WHERE paid_at IS NULL AND due_at < $1`;
        return (await this.pool.query<Invoice>(sql, [now])).rows;
      }

      async customerById(id: string): Promise<Customer | undefined> {
        const sql = "SELECT id, name, email FROM customers WHERE id = $1";
        return (await this.pool.query<Customer>(sql, [id])).rows[0];
      }

      async customersByIds(ids: string[]): Promise<Map<string, Customer>> {
        const sql = "SELECT id, name, email FROM customers WHERE id = ANY($1)";
        const { rows } = await this.pool.query<Customer>(sql, [ids]);
        return new Map(rows.map((row) => [row.id, row]));
      }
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
        const customer = await repo.customerById(invoice.customerId);
        const who = customer ? `${customer.name} <${customer.email}>` : "unknown customer";
        const amount = formatMoney(invoice.totalCents, invoice.currency);
        lines.push(`${invoice.id} ${who} ${amount} (${daysOverdue(invoice, now)} days)`);
      }
      return lines;
    }
