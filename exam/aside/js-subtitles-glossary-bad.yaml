kind: seeded
language: javascript
twin: js-subtitles-glossary-ok
split: report
labelledBy: model
defects:
  - path: src/cues.js
    lines: [18, 18]
    rubric: efficiency
    blocking: false
    summary: "The glossary file is read and parsed again for every cue."
    keywords: ["readFileSync", "glossary", "every cue"]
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
    import { readFileSync } from "node:fs";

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

    export function applyGlossary(cues, glossaryFile) {
      return cues.map((cue) => {
        const glossary = new Map(JSON.parse(readFileSync(glossaryFile, "utf8")));
        const text = cue.text.replace(/\p{Letter}+/gu, (word) => glossary.get(word) ?? word);
        return { ...cue, text };
      });
    }
