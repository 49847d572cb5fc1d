kind: clean
language: typescript
twin: ts-colour-barrel-bad
labelledBy: model
defects: []
before:
  src/colour/hex.ts: |
    export function toHex(red: number, green: number, blue: number): string {
      const pairs = [red, green, blue].map((channel) => channel.toString(16).padStart(2, "0"));
      return `#${pairs.join("")}`;
    }
  src/colour/index.ts: |
    export * from "./hex";
  src/theme.ts: |
    import { toHex } from "./colour";

    export function greyShade(level: number): string {
      return toHex(level, level, level);
    }
after:
  src/colour/hex.ts: |
    export function toHex(rgb: [number, number, number]): string {
      const pairs = rgb.map((channel) => channel.toString(16).padStart(2, "0"));
      return `#${pairs.join("")}`;
    }
  src/theme.ts: |
    import { toHex } from "./colour";

    export function greyShade(level: number): string {
      return toHex([level, level, level]);
    }
