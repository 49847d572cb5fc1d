kind: clean
language: typescript
twin: ts-forecast-rename-bad
labelledBy: model
defects: []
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
  src/forecast.ts: |
    import { celsiusToFahrenheit } from "./units";

    export function headline(city: string, celsius: number): string {
      return `${city}: ${Math.round(celsiusToFahrenheit(celsius))} F`;
    }
