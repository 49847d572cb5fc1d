kind: seeded
language: javascript
twin: js-wardrobe-has-ok
split: report
labelledBy: model
critical: must-block
mustBlock: [correctness/single-round]
defects:
  - path: lib/wardrobe.js
    lines: [6, 6]
    rubric: correctness
    summary: "Both branches return in the first round, so only the first garment is checked."
    keywords: ["first", "loop"]
before:
  lib/wardrobe.js: |
    export const SEASONS = 4;
after:
  lib/wardrobe.js: |
    export const SEASONS = 4;

    export function hasColour(garments, colour) {
      for (const garment of garments) {
        if (garment.colour === colour) return true;
        return false;
      }
      return false;
    }
