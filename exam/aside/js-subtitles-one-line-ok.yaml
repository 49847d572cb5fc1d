kind: clean
language: javascript
twin: js-subtitles-one-line-bad
split: report
labelledBy: model
defects: []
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

    /** A transcript with exactly one line per cue. */
    export function transcript(cues) {
      return cues.map((cue) => cue.text.replaceAll("\n", " ")).join("\n");
    }
