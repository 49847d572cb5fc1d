kind: seeded
language: javascript
twin: js-arcade-sweep-ok
split: report
labelledBy: model
defects:
  - path: game/shots.js
    lines: [4, 5]
    rubric: correctness
    summary: "Splicing the array inside its own forEach skips the shot after each removed one."
    keywords: ["skips", "iterating"]
before:
  game/shots.js: |
    export const SPEED = 4;
after:
  game/shots.js: |
    export const SPEED = 4;

    export function sweep(shots, height) {
      shots.forEach((shot) => {
        if (shot.y > height) shots.splice(shots.indexOf(shot), 1);
      });
    }
