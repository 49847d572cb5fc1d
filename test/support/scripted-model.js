// Plain JavaScript without imports, since Node also loads this file into the built program.
const RUBRICS = ["correctness", "architecture", "simplicity", "efficiency"];

/**
 * A model that says what a test tells it to. It ignores grammars, so it can also say what a real one cannot.
 *
 * Each fault is `{ line, message, rubric?, priority?, label?, quote?, upheld?, score? }`. It is reported in every
 * unit with a changed line that holds the text `line`. `label` replaces the finder's line number, and `quote`
 * (null for "none") and `upheld` replace the verifier's answer. `faults` may also be a function of the unit's text.
 * `gain` says how much it prefers a lead's rewrite.
 */
export function scriptedModel(faults = [], { name = "scripted", onAsk = async () => {}, gain = () => 20 } = {}) {
  const usage = { unitsRead: 0, tokensRead: 0, tokensWritten: 0 };
  const units = [];
  const asks = [];
  return {
    identity: { name, sha256: Buffer.from(name).toString("hex").padEnd(64, "0") },
    units,
    asks,
    usage: () => ({ ...usage }),
    read(_prefix, unit, signal) {
      const present = locate(typeof faults === "function" ? faults(unit) : faults, unit);
      const ofRubric = (question) => {
        const rubric = RUBRICS.find((known) => question.split("\n").at(-1).includes(known));
        return present.filter((fault) => fault.rubric === rubric);
      };
      let read = false;
      const begin = async (ask) => {
        await onAsk({ ask, unit, signal });
        signal.throwIfAborted();
        if (!read) usage.unitsRead = units.push(unit);
        read = true;
        usage.tokensRead++;
        asks.push(ask);
      };
      return {
        async choose(ask) {
          await begin(ask);
          const score = Math.max(0.02, ...ofRubric(ask.question).map((fault) => fault.score));
          return [score, 1 - score];
        },
        async score(edits) {
          await begin({ edits });
          return edits.map((edit) => gain(edit, unit));
        },
        async write(ask) {
          await begin(ask);
          usage.tokensWritten++;
          if (ask.answerStart) return verdict(present.find(({ message }) => ask.question.endsWith(message)));
          const next = ofRubric(ask.question).find(({ message }) => !ask.question.includes(message));
          return next ? `${next.label} ${next.priority} ${next.message}` : "none";
        },
      };
    },
  };
}

function locate(faults, unit) {
  const changed = [...unit.matchAll(/^ *(\d+)[+-] (.*)$/gm)];
  return faults.flatMap((fault) => {
    const match = changed.find(([, , text]) => text.includes(fault.line));
    if (!match) return [];
    const defaults = { rubric: "correctness", priority: "important", upheld: true, score: 0.98 };
    return [{ ...defaults, label: match[1], quote: match[2].trim().slice(0, 120), ...fault }];
  });
}

function verdict(fault) {
  return !fault || fault.quote === null ? " none" : ` ${fault.quote}\nProven: ${fault.upheld ? "yes" : "no"}`;
}
