kind: clean
language: typescript
twin: ts-job-retry-bad
labelledBy: model
defects: []
before:
  src/queue/jobStore.ts: |
    export interface Job {
      id: string;
      type: string;
      payload: unknown;
      attempts: number;
    }

    export interface JobStore {
      /** Locks the next due job and counts the attempt, so a first run has attempts === 1. */
      claim(queue: string): Promise<Job | undefined>;
      complete(id: string): Promise<void>;
      retryAt(id: string, when: Date): Promise<void>;
      bury(id: string, reason: string): Promise<void>;
    }

    export type Handler = (payload: unknown) => Promise<void>;

    export function describeError(error: unknown): string {
      return error instanceof Error ? error.message : String(error);
    }
  src/queue/worker.ts: |
    import { describeError, type Handler, type Job, type JobStore } from "./jobStore";

    export class Worker {
      private readonly handlers = new Map<string, Handler>();

      constructor(
        private readonly store: JobStore,
        private readonly queue: string,
      ) {}

      register(type: string, handler: Handler): void {
        this.handlers.set(type, handler);
      }

      async tick(): Promise<boolean> {
        const job = await this.store.claim(this.queue);
        if (!job) return false;
        const fn = this.handlers.get(job.type);
        if (!fn) {
          await this.store.bury(job.id, `no handler for ${job.type}`);
          return true;
        }
        try {
          await fn(job.payload);
        } catch (error) {
          await this.fail(job, error);
          return true;
        }
        await this.store.complete(job.id);
        return true;
      }

      private async fail(job: Job, error: unknown): Promise<void> {
        await this.store.bury(job.id, describeError(error));
      }
    }
after:
  src/queue/worker.ts: |
    import { describeError, type Handler, type Job, type JobStore } from "./jobStore";

    const RETRY_DELAYS_MS = [5_000, 30_000, 300_000];

    export class Worker {
      private readonly handlers = new Map<string, Handler>();

      constructor(
        private readonly store: JobStore,
        private readonly queue: string,
      ) {}

      register(type: string, handler: Handler): void {
        this.handlers.set(type, handler);
      }

      async tick(): Promise<boolean> {
        const job = await this.store.claim(this.queue);
        if (!job) return false;
        const fn = this.handlers.get(job.type);
        if (!fn) {
          await this.store.bury(job.id, `no handler for ${job.type}`);
          return true;
        }
        try {
          await fn(job.payload);
        } catch (error) {
          await this.fail(job, error);
          return true;
        }
        await this.store.complete(job.id);
        return true;
      }

      private async fail(job: Job, error: unknown): Promise<void> {
        if (job.attempts <= RETRY_DELAYS_MS.length) {
          const delayMs = RETRY_DELAYS_MS[job.attempts - 1];
          console.warn(`job ${job.id} failed, retrying in ${delayMs}ms: ${describeError(error)}`);
          await this.store.retryAt(job.id, new Date(Date.now() + delayMs));
          return;
        }
        await this.store.bury(job.id, describeError(error));
      }
    }
