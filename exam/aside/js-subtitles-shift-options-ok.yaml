kind: clean
language: javascript
twin: js-subtitles-shift-options-bad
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
  src/resync.js: |
    import { shift } from "./cues.js";

    export function resync(cues, flags) {
      return shift(cues, Number(flags.delay ?? 0));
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

    export function shift(cues, { offsetMs = 0, speed = 1 }) {
      const move = (ms) => Math.round(ms / speed) + offsetMs;
      return cues.map((cue) => ({ ...cue, startMs: move(cue.startMs), endMs: move(cue.endMs) }));
    }
  src/join.js: |
    import { shift } from "./cues.js";

    export function joinParts(first, second, firstLengthMs) {
      return [...first, ...shift(second, { offsetMs: firstLengthMs })];
    }
  src/resync.js: |
    import { shift } from "./cues.js";

    export function resync(cues, flags) {
      return shift(cues, { offsetMs: Number(flags.delay ?? 0), speed: Number(flags.speed ?? 1) });
    }
