kind: seeded
language: javascript
twin: js-podcast-runtime-rename-ok
split: report
labelledBy: model
defects:
  - path: lib/episodes.js
    lines: [5, 5]
    rubric: correctness
    blocking: true
    summary: "formatLength was renamed to formatRuntime, but lib/feed.js still calls episodes.formatLength, which throws a TypeError."
    keywords: ["formatLength", "feed.js", "renamed", "caller"]
before:
  lib/episodes.js: |
    "use strict";

    const DEFAULT_INTRO_SECONDS = 15;

    function formatLength(seconds) {
      const minutes = Math.floor(seconds / 60);
      return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
    }

    function caption(episode) {
      return `${episode.title} (${formatLength(episode.seconds)})`;
    }

    function startAt(episode) {
      return Math.min(DEFAULT_INTRO_SECONDS, episode.seconds);
    }

    module.exports = { caption, formatLength, startAt };
  lib/feed.js: |
    "use strict";

    const episodes = require("./episodes");

    function feedItems(show) {
      return show.episodes.map((episode) => ({
        guid: episode.id,
        title: episode.title,
        duration: episodes.formatLength(episode.seconds),
      }));
    }

    module.exports = { feedItems };
after:
  lib/episodes.js: |
    "use strict";

    const DEFAULT_INTRO_SECONDS = 15;

    function formatRuntime(seconds) {
      const minutes = Math.floor(seconds / 60);
      return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
    }

    function caption(episode) {
      return `${episode.title} (${formatRuntime(episode.seconds)})`;
    }

    function startAt(episode) {
      return Math.min(DEFAULT_INTRO_SECONDS, episode.seconds);
    }

    module.exports = { caption, formatRuntime, startAt };
