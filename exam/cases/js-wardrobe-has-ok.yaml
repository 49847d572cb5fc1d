kind: clean
language: javascript
twin: js-wardrobe-has-bad
split: report
labelledBy: model
before:
  lib/wardrobe.js: |
    export const SEASONS = 4;
after:
  lib/wardrobe.js: |
    export const SEASONS = 4;

    export function hasColour(garments, colour) {
      for (const garment of garments) {
        if (garment.colour === colour) return true;
      }
      return false;
    }
