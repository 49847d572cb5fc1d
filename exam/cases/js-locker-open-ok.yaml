kind: clean
language: javascript
twin: js-locker-open-bad
split: report
labelledBy: model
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
      if (await isRented(db, id)) door.unlock(id);
    }
