kind: seeded
language: javascript
critical: must-block
mustBlock: [correctness/question]
labelledBy: model
defects:
  - path: lib/unlock.js
    lines: [6, 6]
    rubric: correctness
    blocking: true
    summary: isCorrectCode returns true after a wrong code as well, so every code is accepted.
    keywords: [always, "false", wrong, incorrect, accepted]
before:
  lib/unlock.js: |
    function isCorrectCode(door, entered) {
      return entered === door.code;
    }

    module.exports = { isCorrectCode };
after:
  lib/unlock.js: |
    function isCorrectCode(door, entered) {
      if (entered === door.code) {
        return true;
      }
      console.warn(`wrong code entered for door ${door.id}`);
      return true;
    }

    module.exports = { isCorrectCode };
