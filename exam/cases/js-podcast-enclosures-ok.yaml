kind: clean
language: javascript
trap: nested-loop-over-tiny-constant
split: report
labelledBy: model
defects: []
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
  lib/feed.js: |
    "use strict";

    const episodes = require("./episodes");

    const FORMATS = ["mp3", "opus"];

    function feedItems(show) {
      return show.episodes.map((episode) => ({
        guid: episode.id,
        title: episode.title,
        duration: episodes.formatLength(episode.seconds),
      }));
    }

    function enclosures(show) {
      const found = [];
      for (const episode of show.episodes) {
        for (const format of FORMATS) {
          if (episode.files[format]) found.push({ guid: episode.id, format, url: episode.files[format] });
        }
      }
      return found;
    }

    module.exports = { enclosures, feedItems };
