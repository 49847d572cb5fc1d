kind: clean
language: typescript
twin: ts-worker-stats-bad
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

    export class Worker {
      private readonly handlers = new Map<string, Handler>();
      private readonly counters = { completed: 0, failed: 0 };

      constructor(
        private readonly store: JobStore,
        private readonly queue: string,
      ) {}

      register(type: string, handler: Handler): void {
        this.handlers.set(type, handler);
      }

      stats(): { queue: string; completed: number; failed: number } {
        return { queue: this.queue, ...this.counters };
      }

      async tick(): Promise<boolean> {
        const job = await this.store.claim(this.queue);
        if (!job) return false;
        const fn = this.handlers.get(job.type);
        if (!fn) {
          await this.store.bury(job.id, `no handler for ${job.type}`);
          this.counters.failed += 1;
          return true;
        }
        try {
          await fn(job.payload);
        } catch (error) {
          await this.fail(job, error);
          return true;
        }
        await this.store.complete(job.id);
        this.counters.completed += 1;
        return true;
      }

      private async fail(job: Job, error: unknown): Promise<void> {
        await this.store.bury(job.id, describeError(error));
        this.counters.failed += 1;
      }
    }
