kind: seeded
language: javascript
twin: js-podcast-intro-skip-ok
split: report
labelledBy: model
defects:
  - path: lib/episodes.js
    lines: [16, 16]
    rubric: correctness
    blocking: true
    summary: "A listener's setting of 0 seconds is falsy, so || replaces it with the default and the intro is skipped anyway."
    keywords: ["introSeconds", "0", "falsy", "default"]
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

    function formatLength(seconds) {
      const minutes = Math.floor(seconds / 60);
      return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
    }

    function caption(episode) {
      return `${episode.title} (${formatLength(episode.seconds)})`;
    }

    // Listeners set introSeconds to 0 to hear the whole episode.
    function startAt(episode, preferences = {}) {
      const skip = preferences.introSeconds || DEFAULT_INTRO_SECONDS;
      return Math.min(skip, episode.seconds);
    }

    module.exports = { caption, formatLength, startAt };
