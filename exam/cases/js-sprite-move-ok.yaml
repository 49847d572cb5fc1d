kind: clean
language: javascript
twin: js-sprite-move-bad
split: report
labelledBy: model
before:
  game/sprite.js: |
    export const GRAVITY = 9.8;
after:
  game/sprite.js: |
    export const GRAVITY = 9.8;

    export function move(position, velocity, dt) {
      position.x += velocity.x * dt;
      position.y += velocity.y * dt;
    }
