import { slips } from "./slips.js";

const SAVE = { "a.ts": "async function save(x: number) { await put(x); }" };

slips("dropped-promise", [
  ["a.ts", "async function f() { «¦await »save(1); }", SAVE],
  ["a.ts", "async function f() { const r = «¦await »save(1); return r.id; }", SAVE],
  ["a.ts", "async function f() { const r = «¦await »save(1); if (!r) throw new Error(); return r; }", SAVE],
  ["a.ts", "async function f() { const p = save(1); other(); await p; void save(2); save(3).catch(log); }", SAVE],
  ["a.ts", "async function f(save: () => void) { save(); }", SAVE],
  ["a.ts", "async function f(xs) { «xs.forEach¦await xs.reduce»(async (x) => { await save(x); }); }", SAVE],
  [
    "a.ts",
    "async function f(r: Repo) { «¦await »r.put(1); }",
    { "a.ts": "interface Repo { put(x: number): Promise<void> }" },
  ],
  ["a.js", 'import { writeFile } from "node:fs/promises";\nasync function f(p) { «¦await »writeFile(p, ""); }'],
  ["a.js", "async function log() { try { await put(); } catch {} }\nasync function f() { log(); }"],
  [
    "a.js",
    "async function f(userStore) { «¦await »userStore.persist(1); }",
    { "user-store.js": "export class S { async persist(x) { await x; } }" },
  ],
  [
    "a.js",
    'const db = require("./db");\nasync function f() { «¦await »db.wipe(); }',
    { "db.js": "exports.wipe = async () => { await 1; };" },
  ],
  ["a.py", "from b import go\nasync def f():\n    «¦await »go()", { "b.py": "async def go():\n    pass" }],
  ["a.py", "from b import go\ndef f():\n    go()", { "b.py": "@background\nasync def go():\n    pass" }],
  ["src/lib.rs", "async fn go() {}\nasync fn f() { go()«¦.await»; }"],
]);

slips("crossed-arguments", [
  [
    "a.py",
    "class A:\n    def f(self, link, name):\n        pass\n    def g(self, link, name):\n        A.f(self, link, name)",
  ],
  [
    "a.ts",
    "function f(t: T) { move(«t.toId, t.fromId¦t.fromId, t.toId»); }",
    { "a.ts": "function move(source: string, target: string) {}" },
  ],
  [
    "a.py",
    "def f(lat, lon):\n    return Point(«lon, lat¦lat, lon»)",
    { "a.py": "class Point:\n    def __init__(self, latitude, longitude):\n        pass" },
  ],
  [
    "a.py",
    "def f(lat, lon):\n    return Point(«lon, lat¦lat, lon»)",
    { "a.py": "@dataclass\nclass Point:\n    lat: float\n    lon: float" },
  ],
  [
    "A.java",
    "class A { Size f(int width, int height) { return new Size(«height, width¦width, height»); } }",
    { "Size.java": "record Size(int width, int height) {}" },
  ],
  [
    "src/a.rs",
    "use crate::b::cut;\nfn f(start: u8, end: u8) { cut(«end, start¦start, end»); }",
    { "src/lib.rs": "", "src/b.rs": "pub fn cut(start: u8, end: u8) {}" },
  ],
  ["a.go", 'func f(s string) bool { return strings.HasPrefix(«"x", s¦s, "x"») }', { "a.go": "package a" }],
  [
    "a.js",
    "function rotate(width, height) { return size(height, width); }",
    { "a.js": "function size(width, height) {}" },
  ],
  ["a.js", "function gcd(a, b) { return b ? gcd(b, a) : a; }"],
]);

slips("pasted-line", [
  ["a.js", "function f(url, path) {\n o.url = url\n o.path = url\n o.event.event = 0\n o.event.id = 0\n o.id = 1\n}"],
  [
    "a.js",
    "function f(homeTeam, awayTeam) {\n const homeGoals = goals(homeTeam);\n const awayGoals = goals(«home¦away»Team);\n}",
  ],
  [
    "a.py",
    'def f(b):\n    return {\n        "width": b.width * 2,\n        "height": b.«width¦height» * 2,\n        "h": b.height,\n    }',
  ],
  ["a.go", "func f(a, b P) bool {\n return a.X == b.X &&\n a.Y == b.«X¦Y»\n}", { "a.go": "package a" }],
  ["a.js", "function f(line) {\n let fieldLength = line.length\n let valueStart = line.length\n line.start\n}"],
]);

slips("success-on-error", [
  [
    "a.go",
    "func f() (int, error) {\n n, err := g()\n if err != nil {\n return 0, «nil¦err»\n }\n return n, nil\n}",
    { "a.go": "package a" },
  ],
  [
    "a.go",
    "func f() (int, error) {\n n, err := g()\n if err != nil {\n return 8080, nil\n }\n return n, nil\n}",
    { "a.go": "package a" },
  ],
  ["a.rs", "fn f() -> Result<(), E> { match g() { Ok(_) => Ok(()), Err(e) => { log(&e); «Ok(())¦Err(e)» } } }"],
  ["a.rs", "fn f() -> Result<(), E> { if let Err(e) = g() { return «Ok(())¦Err(e)»; } Ok(()) }"],
  ["a.py", "def f():\n    try:\n        g()\n    except OSError:\n        return «True¦False»\n    return True"],
  ["a.py", "def is_gone():\n    try:\n        g()\n    except OSError:\n        return True\n    return False"],
  ["A.java", "class A { boolean f() { try { g(); return true; } catch (E e) { return «true¦false»; } } }"],
]);

slips("inverted-guard", [
  ["a.js", 'function f(body, mode) { if (body != null && mode == null) throw new Error("mode is required"); }'],
  ["a.js", "function f(user) { if («¦!»user) return null; return user.name; }"],
  ["a.js", 'function f(seats, id) { if («¦!»seats.has(id)) throw new Error("unknown seat"); }'],
  ["a.py", 'def f(name, names):\n    if name «not in¦in» names:\n        raise ValueError("already taken")'],
  ["a.py", 'def f(user):\n    if «¦not »user.is_admin:\n        raise PermissionError("no")'],
  ["a.rs", "fn f(xs: &[u8]) -> Result<u8, E> { if «!¦»xs.is_empty() { return Err(E::Empty); } Ok(1) }"],
  ["A.java", 'class A { void f(int n) { if (n «<¦>» MAX_SEATS) { throw new E("too many"); } } }'],
  ["A.java", 'class A { void f(Q q) { if (!q.isEmpty()) throw new E("unexpected token"); } }'],
  ["A.java", "class A { B b; void f() { if (b != null) { g(); } else { start(); b.add(); } } }"],
  ["a.js", 'function f(n) { if (this.maxSize > 0 && n > this.maxSize) throw new Error("large"); }'],
  [
    "a.go",
    'func f(m map[string]error) error {\n if err, ok := m[k]; ok {\n return fmt.Errorf("failed: %w", err)\n }\n return nil\n}',
    { "a.go": "package a" },
  ],
]);

slips("off-by-one", [
  ["a.js", "function f(xs) { for (let i = 0; i < xs.length; i += 2) out[xs[i]] = xs[i + 1].trim(); }"],
  ["a.js", "function f(xs) { for (let i = 0; i «<=¦<» xs.length; i++) use(xs[i].id); }"],
  ["a.js", "function f(xs) { for (let i = xs.length«¦ - 1»; i >= 0; i--) use(xs[i].id); }"],
  ["a.js", "function f(xs) { for (let i = «0¦1»; i < xs.length; i++) use(xs[i] - xs[i - 1]); }"],
  ["a.js", "function f(xs) { return xs[xs.length«¦ - 1»]; }"],
  ["a.js", 'function f(s) { for (let i = 0; i < s.length; i++) if (s[i + 1] === "/") return i; }'],
  ["a.py", "def f(xs):\n    for i, x in enumerate(xs):\n        if «x¦i + 1 < len(xs)»:\n            use(xs[i + 1])"],
  ["a.py", "def f(xs):\n    i = 0\n    while i «<=¦<» len(xs):\n        use(xs[i])\n        i += 1"],
  [
    "a.go",
    "func f(xs []int, i int) int {\n if i < 0 || i «>¦>=» len(xs) {\n return 0\n }\n return xs[i]\n}",
    { "a.go": "package a" },
  ],
  ["a.rs", "fn f(xs: &[u8]) { let n = xs.len(); for i in 0«..=¦..»n { g(xs[i]); } }"],
  ["A.java", "class A { void f(List<X> xs) { for (int i = 0; i < xs.size()«¦ - 1»; i++) g(xs.get(i + 1)); } }"],
]);
