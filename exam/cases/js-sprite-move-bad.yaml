kind: seeded
language: javascript
twin: js-sprite-move-ok
split: report
labelledBy: model
defects:
  - path: game/sprite.js
    lines: [5, 5]
    rubric: correctness
    summary: "The pasted line for y still uses velocity.x, one name not updated."
    keywords: ["pasted", "copied"]
before:
  game/sprite.js: |
    export const GRAVITY = 9.8;
after:
  game/sprite.js: |
    export const GRAVITY = 9.8;

    export function move(position, velocity, dt) {
      position.x += velocity.x * dt;
      position.y += velocity.x * dt;
    }
