import { expect, test } from "vitest";
import { slips, suspected } from "./slips.js";

const GO = { "a.go": "package a" };

slips("unchecked-null", [
  ["a.ts", "function f(xs: X[]) { const x = xs.find((o) => o.on); return x«¦?».id; }"],
  ["a.ts", "function f(m: Map<string, X>, k: string) { return m.get(k)«¦?».id; }"],
  ["a.ts", "function f(m: Map<string, X>, k: string) { if (!m.has(k)) return; return m.get(k).id; }"],
  [
    "a.ts",
    "async function f() { const u = await load(); «¦if (!u) return; »return u.id; }",
    { "a.ts": "async function load(): Promise<U | null> { return g(); }" },
  ],
  ["a.ts", "function f(o: Order) { return o.coupon«¦?».code; }", { "a.ts": "interface Order { coupon?: Coupon }" }],
  ["a.py", 'def f(s):\n    m = re.match("a", s)\n    return «¦m and »m.group(1)'],
  [
    "a.py",
    "def f():\n    u = load()\n    «¦assert u; »return u.id",
    { "a.py": "def load() -> Optional[U]:\n    return g()" },
  ],
  ["a.py", "def f():\n    return load().pop()", { "a.py": "def load() -> list[U | None]:\n    return g()" }],
  [
    "a.go",
    "func f() int {\n u := load()\n «¦if u == nil { return 0 }\n» return u.ID\n}",
    { "a.go": "package a\nfunc load() *U {\n return nil\n}" },
  ],
  ["a.rs", "fn f() -> u8 { load().«unwrap()¦unwrap_or(0)» }", { "a.rs": "fn load() -> Option<u8> { None }" }],
  [
    "A.java",
    "class A { int f(R r) { return r.load().«get()¦orElse(0)»; } }",
    { "R.java": "interface R { Optional<Integer> load(); }" },
  ],
]);

slips("leaked-resource", [
  ["a.py", "def f(p):\n    h = open(p)\n    reader = _Reader(h)\n    return Context(reader)"],
  [
    "a.go",
    "func f(p string) ([]byte, error) {\n h, err := os.Open(p)\n if err != nil {\n return nil, err\n }\n «¦defer h.Close()»\n return io.ReadAll(h)\n}",
    GO,
  ],
  [
    "a.go",
    "func f(p string) (*R, error) {\n h, err := os.Open(p)\n if err != nil {\n return nil, err\n }\n return &R{file: h}, nil\n}",
    GO,
  ],
  [
    "a.go",
    "func f(u string) (*http.Response, error) {\n r, err := http.Get(u)\n if err != nil {\n return nil, err\n }\n if r.StatusCode > 299 {\n «¦r.Body.Close()\n»return nil, bad\n }\n return r, nil\n}",
    GO,
  ],
  [
    "a.js",
    "async function f(pool) { const c = await pool.connect(); try { return await c.query(); } finally { «¦c.release()»; } }",
  ],
  ["a.py", "def f(p):\n    h = open(p)\n    if h.read(1):\n        «¦h.close(); »return 1\n    h.close()"],
  ["a.py", "def f(p):\n    h = open(p)\n    with h:\n        return h.read()"],
  [
    "A.java",
    "class A { String f(File p) { «¦try (»BufferedReader r = new BufferedReader(new FileReader(p))«;¦) {» return r.readLine(); «¦}» } }",
  ],
]);

slips("injection", [
  ["A.java", `class A { void f(Statement s, «String¦int» id) { s.execute("DELETE FROM t WHERE id = " + id); } }`],
  [
    "a.go",
    `func f(name string) { db.Query(«fmt.Sprintf("SELECT a FROM t WHERE n = '%s'", name)¦"SELECT a FROM t WHERE n = ?", name») }`,
    GO,
  ],
  ["a.rs", `fn f(name: «&str¦u32») { run(&format!("SELECT a FROM t WHERE n = '{name}'")); }`],
  ["a.rs", `fn f(p: &str) { Command::new(«"sh").arg("-c"¦"cat").arg("-n"»).arg(format!("cat {}", p)).output(); }`],
  ["a.py", 'def f(p):\n    os.system("rm " + «p¦shlex.quote(p)»)'],
  [
    "a.py",
    'def f(table, ids):\n    marks = ",".join("?" for _ in ids)\n    run(f"SELECT a FROM {table} WHERE id IN ({marks}) LIMIT {LIMIT}", ids)',
  ],
  ["a.js", "function f(id) { return «run(¦sql»`SELECT a FROM t WHERE id = $" + "{id}`«)¦»; }"],
  [
    "a.js",
    'function f(req) { «¦if (!SORTS.includes(req.query.by)) return; »run("SELECT a FROM t ORDER BY " + req.query.by); }',
  ],
]);

slips("same-twice", [
  ["a.go", "func f() {\n if v, ok := m[1]; ok {\n g(v)\n } else if v, ok := m[2]; ok {\n h(v)\n }\n}", GO],
  ["a.js", "function f(a, b) { return a.id === «a¦b».id; }"],
  ["a.js", "function f(x) { return x !== x || next() === next(); }"],
  ["a.py", "def f(x):\n    if x == 1:\n        g()\n    elif x == «1¦2»:\n        h()"],
  [
    "a.py",
    "def f():\n    try:\n        g()\n    except («OSError¦KeyError», ValueError):\n        pass\n    except OSError as e:\n        h(e)",
  ],
]);

slips("changed-while-iterating", [
  ["a.py", "def f(xs):\n    for x in xs«¦[:]»:\n        xs.remove(x)"],
  ["a.py", "def f(xs):\n    for x in xs:\n        if x:\n            xs.remove(x)\n            break"],
  ["a.js", "function f(m) { for (const k of m.keys()) m.delete(k); }"],
]);

slips("unfilled-placeholder", [
  ["a.py", 'def f(a, b):\n    return (\n        f"{a} "\n        «¦f»"and {b}"\n    )'],
  ["a.py", 'def f(a):\n    t = "{a}"\n    return t.format(a=a), "{a}".format(a=1), "{other}"'],
]);

slips("unit-mismatch", [
  ["a.py", "def f(wait_ms):\n    time.sleep(wait_ms«¦ / 1000»)"],
  ["a.js", "function f(ttlSeconds) { return Date.now() + ttlSeconds«¦ * 1000»; }"],
  ["a.rs", "fn f(wait_ms: u64) -> Duration { Duration::from_«secs¦millis»(wait_ms) }"],
  ["a.js", "function f(days) { const totalMs = days * MS_PER_DAY; const waitMs = msPerSecond; }"],
]);

slips("impossible-condition", [
  ["a.rs", "fn f(n: u8) -> bool { n < 1 «&&¦||» n > 9 }"],
  ["a.py", 'def f(s):\n    if s == "a" or «¦s == »"b":\n        g()'],
]);

slips("identity-comparison", [
  ["a.py", 'def f(s):\n    return s «is¦==» "a"'],
  ["a.js", "function f(xs) { return xs«¦.length» === «[]¦0»; }"],
]);

slips("discarded-result", [
  ["a.js", "function f(s) { «¦s = »s.trim(); return s; }"],
  ["a.js", "class C { trim() {} f() { this.trim(); } }"],
]);

test("a fault is found where the change only took its guard away", async () => {
  const text = (guard) => `function f(s) {\n  const m = s.match(/a/);\n${guard}  return m[0];\n}\n`;
  const [found] = await suspected("unchecked-null", { "a.js": text("  if (!m) return;\n") }, { "a.js": text("") });
  expect(found).toMatchObject({ place: { side: "old", line: 3 }, evidence: [{ line: 3 }, { line: 2 }] });
});

test("a fault that was there before, or that only moved, is not this change's", async () => {
  const text = (name) => `function f(s) {\n  const m = s.match(/a/);\n  ${name}();\n  return m[0];\n}\n`;
  expect(await suspected("unchecked-null", { "a.js": text("g") }, { "a.js": text("h") })).toEqual([]);
  expect(await suspected("unchecked-null", { "a.js": text("g") }, { "a.js": "", "b.js": text("g") })).toEqual([]);
  expect(await suspected("unchecked-null", {}, { "b.js": text("g") })).toHaveLength(1);
});

test("CRLF and a BOM change neither a finding nor its suggestion", async () => {
  const text = 'def f(a):\n    return "é {a}"\n';
  const [plain, saved] = [text, `\ufeff${text.replaceAll("\n", "\r\n")}`];
  const found = await suspected("unfilled-placeholder", {}, { "a.py": plain });
  expect(found).toMatchObject([{ suggestion: '    return f"é {a}"' }]);
  expect(await suspected("unfilled-placeholder", {}, { "a.py": saved })).toEqual(found);
});

test("a typed caller is stale only if it reached the function that changed", async () => {
  const before = {
    "go.mod": "module m",
    "a/a.go": "package a\nfunc Run(x int) {}\n",
    "b/b.go": "package b\nfunc Run(x int) {}\nfunc g() { Run(1) }\n",
    "c/c.go": 'package c\nimport "m/a"\nfunc h() { a.Run(1) }\n',
  };
  for (const now of ["func Run(x, y int) {}", "func Start(x int) {}"]) {
    const found = await suspected("stale-typed-caller", before, { "a/a.go": `package a\n${now}\n` });
    expect(found.map(({ evidence }) => evidence.map(({ path, line }) => `${path}:${line}`))).toEqual([["c/c.go:3"]]);
  }
  const moved = { "a/a.go": "package a\n", "a/run.go": before["a/a.go"] };
  expect(await suspected("stale-typed-caller", before, moved)).toEqual([]);
});

test("a Java caller that an inherited overload still serves is not stale", async () => {
  const before = {
    "Node.java": "class Node { String html() { return null; } }",
    "Page.java": "class Page extends Node { String html() { return null; } }",
    "Use.java": "class Use { String f(Page page) { return page.html(); } }",
  };
  const changed = (head) => ({ "Page.java": `class Page ${head} { String html(int depth) { return null; } }` });
  expect(await suspected("stale-typed-caller", before, changed("extends Node"))).toEqual([]);
  expect(await suspected("stale-typed-caller", before, changed(""))).toHaveLength(1);
});
