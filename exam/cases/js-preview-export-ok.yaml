kind: clean
language: javascript
twin: js-preview-export-bad
labelledBy: model
defects: []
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
  lib/preview.js: |
    const { excerpt } = require("./text");

    function previewLine(message) {
      return `${message.sender}: ${excerpt(message.body, 60)}`;
    }

    module.exports = { previewLine };
