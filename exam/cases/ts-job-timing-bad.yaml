kind: seeded
language: typescript
twin: ts-job-timing-ok
labelledBy: model
defects:
  - path: src/queue/worker.ts
    lines: [24, 24]
    rubric: correctness
    blocking: true
    summary: this.timed(...) is not awaited, so the job is completed before its handler finishes and a rejection escapes the catch.
    keywords: [timed, await]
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
          this.timed(job, fn);
        } catch (error) {
          await this.fail(job, error);
          return true;
        }
        await this.store.complete(job.id);
        return true;
      }

      private async timed(job: Job, fn: Handler): Promise<void> {
        const startedAt = performance.now();
        try {
          await fn(job.payload);
        } finally {
          const elapsedMs = Math.round(performance.now() - startedAt);
          console.info(`[${this.queue}] ${job.type} ${job.id} took ${elapsedMs}ms`);
        }
      }

      private async fail(job: Job, error: unknown): Promise<void> {
        await this.store.bury(job.id, describeError(error));
      }
    }
