import { readdirSync, rmSync } from "node:fs";
import { describe, expect } from "vitest";
import { test } from "../support/sandbox.js";
import { commitOn, compiled, FIX_MESSAGE, fn, jsonl, shop } from "./support.js";

describe("fixes", () => {
  test("a fix is traced to the commit that brought the fault, and the answer is kept apart", async ({ sandbox }) => {
    const { repo, root, faulty, clean, fix } = shop(sandbox);
    const { answered, at } = await compiled(repo);
    expect(answered).toHaveLength(2);
    expect(at(faulty).task).toMatchObject({ base: root, scope: ["src/total.js"] });
    expect(Date.parse(at(faulty).task.cutoff)).toBe(Date.UTC(2020, 0, 2));
    expect(at(faulty).reference.faults).toMatchObject([
      { text: FIX_MESSAGE, fixedBy: fix, evidence: "plain", places: [{ path: "src/total.js", lines: [2, 2] }] },
    ]);
    expect(at(clean).reference.faults).toEqual([]);
    expect(repo.read(".git/review/lab/tasks/shop/tasks.jsonl")).not.toMatch(new RegExp(`${fix}|levy|fault|clean`));
  });

  test("the trail survives a rename, a shift, reindenting, CRLF, an odd name and the user's settings", async ({
    sandbox,
  }) => {
    const { repo } = shop(sandbox);
    const text = (body, indent = "  ") => fn("net", body).replace("  ", indent).replaceAll("\n", "\r\n");
    const faulty = commitOn(repo, 201, { "src/né t.js": text("return price * tax;") }, "Add net");
    repo.git("mv", "src/né t.js", "src/net.js");
    commitOn(repo, 202, { "src/net.js": `// Net.\r\n${text("return price * tax;", "    ")}` }, "Move net");
    const fixed = { "src/net.js": `// Net.\r\n${text("return price / tax;", "    ")}`, "test/net.test.js": "net();\n" };
    commitOn(repo, 203, fixed, "fix: the rate inflates the net amount");
    repo.git("config", "blame.ignoreRevsFile", "absent");
    repo.git("config", "diff.noprefix", "true");
    expect((await compiled(repo)).at(faulty).reference.faults).toMatchObject([
      { evidence: "strong", accepted: ["    return price / tax;"], places: [{ path: "src/né t.js", lines: [2, 2] }] },
    ]);
  });

  test("a fix that only adds is traced through the lines around it", async ({ sandbox }) => {
    const { repo } = shop(sandbox);
    const faulty = commitOn(repo, 201, { "src/rate.js": fn("rate", "return tax / price;") }, "Add rate");
    commitOn(
      repo,
      202,
      { "src/rate.js": fn("rate", "if (!price) return 0;\n  return tax / price;") },
      "Fix division by zero",
    );
    expect((await compiled(repo)).at(faulty).reference.faults[0].places[0].lines).toEqual([1, 2]);
  });

  test("ambiguous fixes are excluded, each with its reason", async ({ sandbox }) => {
    const { repo } = shop(sandbox);
    let day = 200;
    const edit = (name, body, message) => commitOn(repo, ++day, { [`src/${name}.js`]: fn(name, body) }, message);
    const expected = {};
    const fixOf = (name, versions, message, reason) => {
      for (const body of versions.slice(0, -1)) edit(name, body, "Work");
      expected[edit(name, versions.at(-1), message)] = reason;
    };
    const why = "Fix refunds that were doubled";
    fixOf("a", ["go(1);", "go(2);"], "Fix lint in a", "the message is not about behaviour");
    fixOf("b", ["go(1);", "go(2);"], "Fix bug #12", "the message gives no reason");
    fixOf("c", ["go(1); // one", "go(1); // two"], why, "it changes only comments, imports, layout or wording");
    fixOf("d", ["one(1);", "one(1);\n  two(2);", "one(3);\n  two(4);"], why, "its lines do not come from one commit");
    fixOf(
      "e",
      ["log(price - tax, 1);", "show(price - tax, 1);", "show(price + tax, 1);"],
      why,
      "the faulty code is older than the commit that last touched it",
    );
    fixOf(
      "f",
      ["go(1);", Array.from({ length: 13 }, (_, n) => `step(${n});`).join("\n  ")],
      why,
      "the fix is too large to point at one fault",
    );
    fixOf("h", ["int n = size(tax);", "size_t n = size(tax);"], why, "it changes only declared types");
    edit("g", "go(1);", "Work");
    day += 800;
    fixOf("g", ["go(2);"], why, "the fix came more than two years later");
    const result = await compiled(repo);
    expect(Object.fromEntries(Object.keys(expected).map((id) => [id, result.why(id)]))).toEqual(expected);
    expect(result.answered.filter(({ reference }) => reference.faults.length > 0)).toHaveLength(1);
  });

  test("a fix that was made on two branches is one fault", async ({ sandbox }) => {
    const { repo, faulty, clean } = shop(sandbox);
    repo.git("switch", "-c", "release", clean);
    const again = commitOn(repo, 201, { "src/total.js": fn("total", "return price + tax;") }, FIX_MESSAGE);
    repo.git("merge", "main");
    const { at, why } = await compiled(repo);
    expect([at(faulty).reference.faults.length, why(again)]).toEqual([1, "it repeats another fix"]);
  });

  test("a revert makes a task only if it says why", async ({ sandbox }) => {
    const { repo } = shop(sandbox);
    const revertOf = (day, why) => {
      const change = commitOn(repo, day, { "src/total.js": fn("total", `return round(price, ${day});`) }, "Round");
      const message = `Revert "Round"\n\nThis reverts commit ${change}.\n\n${why}Signed-off-by: Test <test@example.invalid>`;
      return [change, commitOn(repo, day + 1, { "src/total.js": fn("total", "return price + tax;") }, message)];
    };
    const [explained] = revertOf(210, "Rounding loses cents on refunds.\n\n");
    const [, bare] = revertOf(220, "");
    const { at, why } = await compiled(repo);
    expect(at(explained).reference.faults).toMatchObject([
      { origin: "revert", summary: "Rounding loses cents on refunds." },
    ]);
    expect(why(bare)).toBe("the message gives no reason");
  });

  test("the edge of a shallow clone and a commit with a missing file are excluded", async ({ sandbox }) => {
    const { repo, fix } = shop(sandbox);
    const shallow = sandbox.folder("shallow");
    shallow.git("clone", "--depth=2", `file://${repo.path}`, ".");
    expect((await compiled(shallow)).why(fix)).toBe("its lines come from a merge or from the oldest commit");
    shallow.git("fetch", "--unshallow");
    expect((await compiled(shallow)).answered).toHaveLength(2);

    const holed = commitOn(repo, 201, { "big.bin": "gone" }, "Add data");
    const blob = repo.git("rev-parse", "HEAD:big.bin");
    commitOn(repo, 202, { "big.bin": "here" }, "Write");
    commitOn(repo, 203, { "README.md": "more\n" }, "Write");
    rmSync(repo.at(`.git/objects/${blob.slice(0, 2)}/${blob.slice(2)}`));
    const { why, answered } = await compiled(repo);
    expect([why(holed), answered.length]).toEqual(["the clone lacks one of its files", 2]);
  });
});

test("a control is old, unchanged since, and not suspected", async ({ sandbox }) => {
  const { repo, faulty } = shop(sandbox);
  const changed = commitOn(repo, 201, { "src/x.js": fn("x", "return 1;") }, "Add x");
  const stands = commitOn(repo, 202, { "src/x.js": fn("x", "return 2;") }, "Count two");
  const young = commitOn(repo, 300, { "src/y.js": fn("y", "return 3;") }, "Add y");
  const { at, why } = await compiled(repo);
  expect(at(stands).reference.faults).toEqual([]);
  expect([faulty, changed, young].map(why)).toEqual([
    "a fix or a comment points at it",
    "its lines were changed later",
    "it is less than 90 days older than the tip",
  ]);
});

describe("review comments", () => {
  const comment = (id, commit, line, body, more = {}) => ({
    id,
    pull_request_url: "https://example.invalid/repos/o/shop/pulls/7",
    user: { type: "User" },
    created_at: `2021-01-${10 + id}T00:00:00Z`,
    path: "src/fee.js",
    original_commit_id: commit,
    original_line: line,
    side: "RIGHT",
    body,
    ...more,
  });

  function pullRequest(sandbox) {
    const { repo, fix: fork } = shop(sandbox);
    repo.git("switch", "-c", "topic");
    const version = (day, first, second) =>
      commitOn(repo, day, { "src/fee.js": fn("fee", `${first}\n  check();\n  ${second}`) }, "Fees");
    const one = version(201, "const base = price * 2;", "return base - tax;");
    const two = version(202, "const base = price;", "return base - tax;");
    version(203, "const base = price;", "return base + tax;");
    repo.git("switch", "main");
    commitOn(repo, 204, { "README.md": "other work\n" }, "Write");
    const comments = [
      comment(1, one, 2, "This charges the customer twice over."),
      comment(2, two, 4, 'The levy {is} "deducted" rather than charged.'),
      comment(3, two, 1, "I would call this function something else."),
      comment(4, two, 4, "Yes, that is quite right.", { in_reply_to_id: 2 }),
      comment(5, "f".repeat(40), 2, "This one was force-pushed away."),
      comment(6, two, 4, "nit: a blank line would be nice here"),
    ];
    return { repo, fork, one, two, comments };
  }

  test.for(["merged", "open"])("each round of a pull request that is %s is a task", async (state, { sandbox }) => {
    const { repo, fork, one, two, comments } = pullRequest(sandbox);
    if (state === "merged") repo.git("merge", "--no-ff", "topic");
    else repo.git("update-ref", "refs/pull/7/head", "topic");
    const file = sandbox
      .folder("export")
      .write({ "c.json": JSON.stringify(comments, null, 2) })
      .at("c.json");
    await compiled(repo, { comments: file });
    // They were imported, so the file is no longer needed.
    rmSync(file);
    const { at, why } = await compiled(repo);
    expect([one, two].map((head) => at(head).task.base)).toEqual([fork, fork]);
    expect(at(one).reference.faults).toMatchObject([{ id: "c1", fixedBy: two, accepted: ["  const base = price;"] }]);
    expect(at(two).reference.faults).toMatchObject([{ text: comments[1].body, places: [{ lines: [4, 4] }] }]);
    expect([3, 4, 5, 6].map((id) => why(`comment ${id}`))).toEqual([
      "no later version in this clone changed its lines",
      "it is a reply",
      "its commit or its base is not in this clone",
      "it is praise or a nit",
    ]);
  });

  test("every way of saving the export reads the same, and a bad row is named by its line", async ({ sandbox }) => {
    const { repo, comments } = pullRequest(sandbox);
    const folder = sandbox.folder("export");
    const from = async (text) => {
      rmSync(repo.at(".git/review/lab"), { recursive: true, force: true });
      return (await compiled(repo, { comments: folder.write({ c: text }).at("c") })).answered;
    };
    const pages = [comments.slice(0, 1), comments.slice(1)];
    const plain = await from(JSON.stringify(comments));
    expect(plain.flatMap(({ reference }) => reference.faults.map(({ id }) => id))).toContain("c1");
    for (const text of [
      JSON.stringify(pages),
      Buffer.from(`\ufeff${jsonl(comments)}`, "utf16le"),
      jsonl(...pages),
      `\ufeff${jsonl(...comments).replaceAll("\n", "\r\n")}`,
    ]) {
      expect(await from(text)).toEqual(plain);
    }
    await expect(from(jsonl(comments[0], { ...comments[1], path: 3 }))).rejects.toThrow(/c:2 has a wrong "path"/);
    await expect(from(jsonl(...comments).slice(0, -9))).rejects.toThrow(/c:6 starts an object that never ends/);
    await expect(from("")).rejects.toThrow("c is empty");
    expect(readdirSync(repo.at(".git/review/lab"))).toEqual(["lab.json"]);
  });
});
