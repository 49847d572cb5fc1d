// The Markdown for docs/performance.md. A ratio uses only the commits that both of its sides were measured on.
import { SIZES } from "./commits.js";

export const nameOf = ({ size, repository, id }) => `${size} ${repository}@${id.slice(0, 8)}`;

export function markdown(head, rows) {
  return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

const sum = (runs, field) => runs.reduce((total, run) => total + (run[field] ?? 0), 0);
const times = (ratio) => `${ratio.toFixed(ratio < 3 ? 2 : 1)}x`;
const atMost = (limit) => ({ text: `at most ${limit}x`, isMet: (ratio) => ratio <= limit });
const atLeast = (limit) => ({ text: `at least ${limit}x`, isMet: (ratio) => ratio >= limit });

/** `pairs` holds `{ size, over, under, capped }`. A capped run was stopped, so its ratio is only a lower bound. */
function ratioRow(label, target, pairs) {
  const ratioOf = (some) => sum(some, "over") / sum(some, "under");
  const isBound = (some) => some.some(({ capped }) => capped);
  const cell = (some) => (some.length === 0 ? "not run" : `${isBound(some) ? "over " : ""}${times(ratioOf(some))}`);
  const bySize = Object.keys(SIZES).map((name) => cell(pairs.filter(({ size }) => size === name)));
  const verdict = target.isMet(ratioOf(pairs)) ? "yes" : isBound(pairs) ? "not shown" : "no";
  return [label, ...bySize, cell(pairs), target.text, pairs.length === 0 ? "" : verdict];
}

function ratios(results, commits, peers) {
  const run = (commit, name) => results.get(`${nameOf(commit)}: ${name}`);
  const against = (over, under, field = "seconds") =>
    commits.flatMap((commit) => {
      const [a, b] = [run(commit, over), run(commit, under)];
      return a && b ? { size: commit.size, over: a[field], under: b[field], capped: a.capped } : [];
    });
  const overNode = (pick) =>
    commits.flatMap((commit) => {
      const timing = pick((name) => run(commit, name));
      return timing ? { size: commit.size, over: timing.seconds, under: timing.nodeSeconds } : [];
    });
  const cachedRow = (label, pick) => ratioRow(`${label}, against \`node -e 0\``, atMost(8), overNode(pick));
  const slower = (label, name, target) => [
    ratioRow(`${label}, against review as shipped`, target, against(name, "shipped")),
    ratioRow(`${label}, against review with four questions`, target, against(name, "questions")),
  ];
  return [
    ratioRow("As shipped, against the floor", atMost(1.25), against("shipped", "floor")),
    ratioRow("Four questions taken as no, against the floor", atMost(1.25), against("questions", "floor")),
    ratioRow("The same with one finding, against the floor", atMost(2), against("finding", "floor")),
    ...slower("The plain panel", "panel", atLeast(4)),
    ...peers.flatMap((name) => slower(name, `peer ${name}`, atLeast(3))),
    cachedRow("A retry", (get) => get("repeats")?.retry),
    cachedRow("An amend", (get) => get("repeats")?.amend),
    cachedRow("The push after the commit", (get) => get("repeats")?.push),
    cachedRow("The push after a rebase over documents", (get) => get("repeats")?.rebase),
    cachedRow("The push after a rebase over a real source commit", (get) => get("repeats")?.realRebase),
    cachedRow("A retry with four questions", (get) => get("retry with questions")),
    cachedRow("A commit after `watch`, with four questions", (get) => get("after watch")),
    ratioRow(
      "Peak memory with four questions, against the floor",
      atMost(1.15),
      against("questions", "floor", "peakKib"),
    ),
  ];
}

function fixedCases(results) {
  const { help, nothing, hook } = results.get("start-up") ?? {};
  const { first, second } = results.get("one of ten") ?? {};
  const startRow = (label, { seconds, nodeSeconds }) => {
    const [ratio, target] = [seconds / nodeSeconds, atMost(5)];
    const figure = `${times(ratio)} \`node -e 0\` (${Math.round(seconds * 1000)} ms)`;
    return [label, figure, target.text, target.isMet(ratio) ? "yes" : "no"];
  };
  const rows = help
    ? [
        ["`--help`", help],
        ["Nothing to review", nothing],
        ["The same as a hook", hook],
      ].map((row) => startRow(...row))
    : [];
  if (!second) return rows;
  const read = second.units - second.cachedUnits;
  const figure = `${read} of ${second.units} units read again (${second.seconds.toFixed(1)} s after ${first.seconds.toFixed(1)} s)`;
  return [...rows, ["One function edited after a blocked commit of ten", figure, "1", read === 1 ? "yes" : "no"]];
}

function contenders(results, commits, peers) {
  const labels = {
    floor: "The floor",
    shipped: "As shipped",
    questions: "Four questions",
    finding: "With one finding",
    panel: "The plain panel",
    ...Object.fromEntries(peers.map((name) => [`peer ${name}`, name])),
  };
  return Object.entries(labels).map(([name, label]) => {
    const runsOf = (some) => some.flatMap((commit) => results.get(`${nameOf(commit)}: ${name}`) ?? []);
    const bySize = Object.keys(SIZES).map((wanted) => {
      const runs = runsOf(commits.filter(({ size }) => size === wanted));
      if (runs.length === 0) return "not run";
      const memory = runs[0].peakKib ? `, ${Math.round(sum(runs, "peakKib") / runs.length / 1024)} MiB` : "";
      return `${(sum(runs, "seconds") / runs.length).toFixed(1)} s${memory}`;
    });
    const runs = runsOf(commits);
    const totals = ["tokensRead", "tokensWritten", "cappedReplies"].map((field) => sum(runs, field));
    return [label, ...bySize, ...totals, `${sum(runs, "capped")} of ${runs.length}`];
  });
}

export function report(results, commits, peers) {
  const sizes = ["Small", "Usual", "Large"];
  const isStale = commits.some((commit) => results.get(`${nameOf(commit)}: shipped`)?.unmeasured);
  return [
    markdown(["Case", ...sizes, "In total", "Target", "Met"], ratios(results, commits, peers)),
    markdown(["Case", "Result", "Target", "Met"], fixedCases(results)),
    markdown(
      ["Mean of a run", ...sizes, "Tokens read in all", "Tokens written", "Capped replies", "Runs stopped"],
      contenders(results, commits, peers),
    ),
    `Commits: ${commits.map((commit) => `${nameOf(commit)} (${commit.lines} lines)`).join(", ")}.`,
    ...(isStale ? ["Some checks have no current scorecard for this model, so as shipped they all ran."] : []),
  ].join("\n\n");
}
