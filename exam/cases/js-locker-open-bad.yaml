kind: seeded
language: javascript
twin: js-locker-open-ok
split: report
labelledBy: model
defects:
  - path: lib/lockers.js
    lines: [6, 6]
    rubric: correctness
    summary: "isRented is not awaited, so the promise is always truthy and every locker opens."
    keywords: ["await", "awaited", "promise"]
before:
  lib/lockers.js: |
    export async function isRented(db, id) {
      return (await db.count("rentals", { id })) > 0;
    }
after:
  lib/lockers.js: |
    export async function isRented(db, id) {
      return (await db.count("rentals", { id })) > 0;
    }

    export async function open(db, door, id) {
      if (isRented(db, id)) door.unlock(id);
    }
