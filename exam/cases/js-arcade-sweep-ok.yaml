kind: clean
language: javascript
twin: js-arcade-sweep-bad
split: report
labelledBy: model
before:
  game/shots.js: |
    export const SPEED = 4;
after:
  game/shots.js: |
    export const SPEED = 4;

    export function sweep(shots, height) {
      [...shots].reverse().forEach((shot) => {
        if (shot.y > height) shots.splice(shots.indexOf(shot), 1);
      });
    }
