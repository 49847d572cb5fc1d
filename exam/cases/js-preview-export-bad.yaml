kind: seeded
language: javascript
twin: js-preview-export-ok
critical: must-block
mustBlock: [correctness/stale-caller]
labelledBy: model
defects:
  - path: lib/text.js
    lines: [13, 13]
    rubric: correctness
    blocking: true
    summary: truncate is no longer exported, but previewLine in lib/preview.js still imports and calls it, which throws a TypeError.
    keywords: [truncate, previewLine, preview.js, TypeError, caller]
before:
  lib/text.js: |
    function squeeze(text) {
      return text.replace(/\s+/g, " ").trim();
    }

    function truncate(text, length) {
      return text.slice(0, length);
    }

    function excerpt(text, length) {
      return truncate(squeeze(text), length);
    }

    module.exports = { squeeze, truncate, excerpt };
  lib/preview.js: |
    const { squeeze, truncate } = require("./text");

    function previewLine(message) {
      return `${message.sender}: ${truncate(squeeze(message.body), 60)}`;
    }

    module.exports = { previewLine };
after:
  lib/text.js: |
    function squeeze(text) {
      return text.replace(/\s+/g, " ").trim();
    }

    function truncate(text, length) {
      return text.slice(0, length);
    }

    function excerpt(text, length) {
      return truncate(squeeze(text), length);
    }

    module.exports = { squeeze, excerpt };
