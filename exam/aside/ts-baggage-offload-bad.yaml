kind: seeded
language: typescript
twin: ts-baggage-offload-ok
split: report
labelledBy: model
defects:
  - path: src/core/loading.ts
    lines: [18, 19]
    rubric: correctness
    blocking: true
    summary: "Splicing while the index moves forward skips the next bag, so one of two adjacent bags of the passenger stays aboard."
    keywords: ["splice", "skip", "index"]
before:
  src/core/bagApi.ts: |
    export interface Bag {
      tag: string;
      passenger: string;
      kilos: number;
      screening: "pending" | "cleared" | "rejected";
    }

    async function get<T>(path: string): Promise<T> {
      const response = await fetch(`/api/${path}`);
      if (!response.ok) throw new Error(`${path}: ${response.status}`);
      return (await response.json()) as T;
    }

    export function fetchBag(tag: string): Promise<Bag> {
      return get(`bags/${encodeURIComponent(tag)}`);
    }

    export function fetchBags(tags: string[]): Promise<Bag[]> {
      return get(`bags?tags=${tags.map(encodeURIComponent).join(",")}`);
    }

    export async function isCleared(tag: string): Promise<boolean> {
      return (await fetchBag(tag)).screening === "cleared";
    }
  src/core/loading.ts: |
    import * as api from "./bagApi";

    export class Hold {
      readonly bags: api.Bag[] = [];

      constructor(readonly flight: string) {}

      async load(tag: string): Promise<void> {
        this.bags.push(await api.fetchBag(tag));
      }

      get kilos(): number {
        return this.bags.reduce((sum, bag) => sum + bag.kilos, 0);
      }
    }
after:
  src/core/loading.ts: |
    import * as api from "./bagApi";

    export class Hold {
      readonly bags: api.Bag[] = [];

      constructor(readonly flight: string) {}

      async load(tag: string): Promise<void> {
        this.bags.push(await api.fetchBag(tag));
      }

      get kilos(): number {
        return this.bags.reduce((sum, bag) => sum + bag.kilos, 0);
      }

      /** Removes every bag of a passenger who did not board. */
      offload(passenger: string): void {
        for (let i = 0; i < this.bags.length; i++) {
          if (this.bags[i].passenger === passenger) this.bags.splice(i, 1);
        }
      }
    }
