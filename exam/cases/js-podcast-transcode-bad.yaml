kind: seeded
language: javascript
twin: js-podcast-transcode-ok
split: report
labelledBy: model
defects:
  - path: lib/uploads.js
    lines: [16, 16]
    rubric: correctness
    blocking: true
    summary: "The request's episode title is interpolated into a shell command, so quotes or $(...) in it run commands."
    keywords: ["exec", "shell", "injection", "title"]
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
  lib/uploads.js: |
    "use strict";

    const path = require("node:path");

    const MEDIA_DIR = "/srv/media";

    function mediaPath(episodeId) {
      return path.join(MEDIA_DIR, `${Number(episodeId)}.mp3`);
    }

    module.exports = { mediaPath };
after:
  lib/uploads.js: |
    "use strict";

    const childProcess = require("node:child_process");
    const path = require("node:path");
    const { promisify } = require("node:util");

    const MEDIA_DIR = "/srv/media";

    function mediaPath(episodeId) {
      return path.join(MEDIA_DIR, `${Number(episodeId)}.mp3`);
    }

    async function publishUpload(req, res) {
      const target = mediaPath(req.params.id);
      const { title } = req.body;
      await promisify(childProcess.exec)(`ffmpeg -y -i "${req.file.path}" -metadata title="${title}" ${target}`);
      res.status(201).json({ file: path.basename(target) });
    }

    module.exports = { mediaPath, publishUpload };
