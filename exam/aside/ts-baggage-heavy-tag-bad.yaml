kind: seeded
language: typescript
twin: ts-baggage-heavy-tag-ok
split: report
labelledBy: model
defects:
  - path: src/core/loading.ts
    lines: [1, 1]
    rubric: architecture
    blocking: false
    summary: "core/loading.ts imports from screens/, although every other import between the two folders runs from screens to core."
    keywords: ["import", "screens", "core", "direction"]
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
  src/screens/badges.ts: |
    export const HEAVY_KILOS = 23;

    export function weightBadge(kilos: number): string {
      return kilos > HEAVY_KILOS ? "HEAVY" : "";
    }
  src/screens/ramp.ts: |
    import type { Hold } from "../core/loading";
    import { weightBadge } from "./badges";

    export function rampRows(hold: Hold): string[] {
      return hold.bags.map((bag) => `${bag.tag} ${weightBadge(bag.kilos)}`);
    }
  src/screens/enquiry.ts: |
    import { fetchBag } from "../core/bagApi";

    export async function enquiryText(tag: string): Promise<string> {
      const bag = await fetchBag(tag);
      return `${bag.passenger}: ${bag.screening}`;
    }
  src/screens/gate.ts: |
    import { Hold } from "../core/loading";

    export function openGate(flight: string) {
      return { heading: `Loading ${flight}`, hold: new Hold(flight) };
    }
after:
  src/core/loading.ts: |
    import { HEAVY_KILOS } from "../screens/badges";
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

      twoPersonLifts(): api.Bag[] {
        return this.bags.filter((bag) => bag.kilos > HEAVY_KILOS);
      }
    }
