kind: seeded
language: javascript
twin: js-subtitles-reading-speed-ok
split: report
labelledBy: model
defects:
  - path: src/cues.js
    lines: [15, 15]
    rubric: simplicity
    blocking: false
    summary: "The sorted copy is computed and never used."
    keywords: ["byStart", "unused"]
before:
  src/cues.js: |
    export function duration(cue) {
      return cue.endMs - cue.startMs;
    }

    /** @returns the cue on screen at `ms`, or undefined between cues */
    export function cueAt(cues, ms) {
      return cues.find((cue) => cue.startMs <= ms && ms < cue.endMs);
    }

    export function shift(cues, offsetMs) {
      return cues.map((cue) => ({ ...cue, startMs: cue.startMs + offsetMs, endMs: cue.endMs + offsetMs }));
    }
  src/join.js: |
    import { shift } from "./cues.js";

    export function joinParts(first, second, firstLengthMs) {
      return [...first, ...shift(second, firstLengthMs)];
    }
after:
  src/cues.js: |
    export function duration(cue) {
      return cue.endMs - cue.startMs;
    }

    /** @returns the cue on screen at `ms`, or undefined between cues */
    export function cueAt(cues, ms) {
      return cues.find((cue) => cue.startMs <= ms && ms < cue.endMs);
    }

    export function shift(cues, offsetMs) {
      return cues.map((cue) => ({ ...cue, startMs: cue.startMs + offsetMs, endMs: cue.endMs + offsetMs }));
    }

    export function readingSpeed(cues) {
      const byStart = [...cues].sort((a, b) => a.startMs - b.startMs);
      const characters = cues.reduce((sum, cue) => sum + cue.text.length, 0);
      const shownMs = cues.reduce((sum, cue) => sum + duration(cue), 0);
      return shownMs === 0 ? 0 : (characters * 1000) / shownMs;
    }
