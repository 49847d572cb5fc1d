import { slips } from "./slips.js";

slips("import-cycle", [
  ["a.ts", 'import «¦type »{ B } from "./b";', { "a.ts": "export const a = 1;", "b.ts": 'import { a } from "./a";' }],
  [
    "a.js",
    'import { b } from "./«b¦d»";',
    { "a.js": "export const a = 1;", "b.js": 'import "./c";', "c.js": 'import "./a";', "d.js": "" },
  ],
  ["p/a.py", "«¦if TYPE_CHECKING:\n    »from p.b import B", { "p/a.py": "A = 1", "p/b.py": "from p.a import A" }],
  [
    "src/a.rs",
    "use crate::«b¦c»::B;",
    { "src/lib.rs": "", "src/a.rs": "pub struct A;", "src/b.rs": "use crate::a::A;", "src/c.rs": "" },
  ],
  ["p/A.java", "import static p.B.X;", { "p/A.java": "package p;", "p/B.java": "import static p.A.Y;" }],
]);

const LAYERS = { "web/v.js": 'import "../core/m.js";', "web/u.js": "", "core/m.js": "", "util/u.js": "" };

slips("against-the-grain", [
  ["core/n.js", 'import { u } from "../«web¦util»/u.js";', LAYERS],
  ["core/n.js", 'import { u } from "../web/u.js";', { ...LAYERS, "core/o.js": 'import "../web/u.js";' }],
]);

const SHOP = {
  "shop/repo.py": "def rows():\n    return []",
  "shop/service.py": "from shop import repo\ndef orders():\n    return repo.rows()",
  "shop/views.py": "from shop import service\ndef index():\n    return service.orders()",
};

slips("skipped-layer", [
  ["shop/views.py", "«from shop import repo¦»\ndef count():\n    return len(«repo.rows¦service.orders»())", SHOP],
  ["shop/service.py", "def count():\n    return len(repo.rows())", SHOP],
]);

const SLUG = { "util/text.js": 'export const slug = (s) => s.trim().toLowerCase().replace(/ +/g, "-");' };

slips("repeated-code", [
  [
    "a.py",
    "def f(rows):\n    return [str(row) for row in rows.all(1).first(2)]",
    {
      "a.py":
        "def g(xs):\n    def parse(x):\n        y = x.a(1).b(2)\n        return y\n    return [parse(x) for x in xs]",
    },
  ],
  ["a.js", "function f(post) { return post.title.trim().to«Lower¦Upper»Case().replace(/ +/g, '-'); }", SLUG],
  [
    "a.go",
    "func g(v int) int {\n n := v\n if n < 0 {\n return 0\n }\n if n > «100¦10» {\n return 100\n }\n return n\n}",
    {
      "a.go":
        "package a\nfunc clamp(x int) int {\n if x < 0 {\n return 0\n }\n if x > 100 {\n return 100\n }\n return x\n}",
    },
  ],
  ["a.js", "function f(a) { return a.length + 1; }", { "a.js": "function g(b) { return b.length + 1; }" }],
]);

slips("dead-code", [
  ["a.js", "function f() { return 1; «g();¦function g() {}» }"],
  ["a.rs", "fn f() -> bool {\n #[cfg(unix)]\n return true;\n #[cfg(not(unix))]\n return false;\n}"],
  [
    "a.go",
    "func f() error {\n err := g()\n if err != nil {\n return err\n }\n if err := h(); err != nil {\n return err\n }\n return nil\n}",
    { "a.go": "package a" },
  ],
]);

slips("loop-invariant", [
  ["a.js", 'function f(xs, p) { return xs.map((x) => x + readFileSync(«p¦x», "utf8")); }'],
  ["a.py", "def f(xs, ys):\n    for x in xs:\n        «¦ys.append(x); »use(x, sorted(ys))"],
  [
    "A.java",
    "class A { void f(List<String> xs) { for (String x : xs) { Pattern p = Pattern.compile(«RULE¦x»); g(p, x); } } }",
  ],
  ["a.js", "async function f(url) { for (let i = 0; i < 3; i++) { const r = await fetch(url); if (r.ok) return r; } }"],
]);

const STORE = {
  "s.go":
    "package a\ntype Store struct{}\nfunc (s *Store) User(id int) (U, error) {}\nfunc (s *Store) Users(ids []int) ([]U, error) {}",
};

slips("query-per-item", [
  ["a.go", "package a\nfunc f(s *Store, ids []int) {\n for _, id := range ids {\n s.User(«id¦1»)\n }\n}", STORE],
  [
    "a.ts",
    "async function f(r: Repo, ids: string[]) { return «Promise.all(ids.map((id) => r.findById(id)))¦r.findByIds(ids)»; }",
    { "a.ts": "interface Repo { findById(id: string): Promise<U>; findByIds(ids: string[]): Promise<U[]> }" },
  ],
]);

slips("nested-scan", [
  ["a.js", "function f(options, allowedNames) { return options.filter((name) => allowedNames.includes(name)); }"],
  ["a.ts", "function f(xs: X[], ids: «string[]¦Set<string>») { return xs.filter((x) => ids.«includes¦has»(x.id)); }"],
  ["a.js", "function f(xs, ids) { return xs.filter((x) => «ids¦KINDS».includes(x.id)); }"],
  ["A.java", "class A { void f(List<X> xs, «List¦Set»<X> ys) { for (X x : xs) { if (ys.contains(x.id)) g(x); } } }"],
  [
    "a.go",
    "func f(xs, ys []X) {\n for _, x := range xs {\n for _, y := range «ys¦x.Parts» {\n if x.ID == y.ID {\n g(x)\n }\n }\n }\n}",
    { "a.go": "package a" },
  ],
  ["a.py", "def f(xs, ys):\n    return [next(y for y in «ys¦x.parts» if y.id == x.id) for x in xs]"],
  ["a.rs", "fn f(xs: &[X], ys: &[X]) { for x in xs { g(«ys¦x.parts».iter().find(|y| y.id == x.id)); } }"],
]);
