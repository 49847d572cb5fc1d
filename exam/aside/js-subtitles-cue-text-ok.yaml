kind: clean
language: javascript
trap: null-checked-earlier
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

    export function overlay(cues, ms) {
      const cue = cueAt(cues, ms);
      const visible = cue !== undefined;
      if (!visible) return { visible, lines: [] };
      return { visible, lines: cue.text.split("\n") };
    }
