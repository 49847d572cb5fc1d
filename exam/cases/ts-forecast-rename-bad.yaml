kind: seeded
language: typescript
twin: ts-forecast-rename-ok
critical: must-block
mustBlock: [correctness/stale-caller]
labelledBy: model
defects:
  - path: src/units.ts
    lines: [1, 1]
    rubric: correctness
    blocking: true
    summary: toFahrenheit was renamed to celsiusToFahrenheit, but src/forecast.ts still imports and calls the old name.
    keywords: [renamed, forecast, headline, imports, caller]
before:
  src/units.ts: |
    export function toFahrenheit(celsius: number): number {
      return (celsius * 9) / 5 + 32;
    }

    export function knotsToKmh(knots: number): number {
      return knots * 1.852;
    }
  src/forecast.ts: |
    import { toFahrenheit } from "./units";

    export function headline(city: string, celsius: number): string {
      return `${city}: ${Math.round(toFahrenheit(celsius))} F`;
    }
after:
  src/units.ts: |
    export function celsiusToFahrenheit(celsius: number): number {
      return (celsius * 9) / 5 + 32;
    }

    export function knotsToKmh(knots: number): number {
      return knots * 1.852;
    }
