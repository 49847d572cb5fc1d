import { describe, expect, test } from "vitest";
import { callersAfter, callersOn, edit, type Files, messagesOn } from "./inspect.js";

/** What is said when `f` changes from one text to another, and `call` stays. */
function said(extension: string, from: string, to: string, call: string): Promise<string[]> {
  const files = { [`f.${extension}`]: `export ${from}\n`, [`a.${extension}`]: `import { f } from "./f";\n${call}\n` };
  return messagesOn(files, { [`f.${extension}`]: `export ${to}\n` });
}

describe("TypeScript", () => {
  const [one, two] = ["function f(a: number) {}", "function f(a: number, b: string) {}"];

  test("counts arguments", async () => {
    expect(await said("ts", one, two, "f(1);")).toEqual([
      "`f` now requires `b`, but a.ts:2 still calls it without that argument, which fails the type check.",
    ]);
    expect(await said("tsx", two, one, 'f(1, "x");')).toEqual([
      "`f` now takes at most 1 positional argument, but a.tsx:2 still passes 2, which fails the type check.",
    ]);
    expect(await said("ts", "const f = (a = 1) => a;", "const f = (a: number) => a;", "f();")).toHaveLength(1);
  });

  test.each([
    ["is optional", "function f(a: number, b?: string) {}"],
    ["has a default", "function f(a: number, b = 1) {}"],
    ["takes the rest", "function f(a: number, ...b: string[]) {}"],
    ["is void", "function f(a: number, b: void) {}"],
    ["is `this`", "function f(this: Cart, a: number) {}"],
    ["is in one overload", "function f(a: number): void;\nexport function f(a: number, b: string) {}"],
    ["is hidden by a wrapper", "const f = curry((a: number, b: string) => {});"],
    ["is hidden by a declared type", "const f: Handler = (a, b) => {};"],
  ])("accepts a new parameter that %s", async (_, to) => {
    expect(await said("ts", one, to, "f(1);")).toEqual([]);
  });

  test.each([
    "f(...all);",
    "f();",
    "// @ts-expect-error\nf(1);",
    "expect(() => f(1)).toThrow();",
    "assert.throws(() => f(1));",
    'it.skip("x", () => f(1));',
    "function g(f) { f(1); }",
    "function g() { const { f } = other; f(1); }",
    "for (const f of all) f(1);",
    "other.f(1);",
  ])("says nothing about %j", async (call) => {
    expect(await said("ts", one, two, call)).toEqual([]);
  });

  test("follows a barrel that renames", async () => {
    const files = {
      "f.ts": `export ${one}`,
      "index.ts": 'export { f as g } from "./f";',
      "a.ts": 'import { g } from "./index";\ng(1);',
    };
    expect(await callersAfter(files, one, two)).toEqual(["a.ts:2"]);
  });
});

describe("JavaScript", () => {
  const adds = (body: string): Promise<string[]> =>
    said("js", "function f(a) {}", `function f(a, b) { ${body} }`, "f(1);");

  test.each([
    "return b.size;",
    "b();",
    "return a * (1 + b);",
    "return a.map((x) => x * b);",
    "for (const x of b) g(x);",
  ])("needs a new parameter in %j", async (body) => {
    expect(await adds(body)).toEqual([
      "`f` now requires `b`, but a.js:2 still calls it without that argument, which leaves it undefined.",
    ]);
  });

  test.each([
    "return g(b);",
    "return b?.size;",
    "b?.();",
    "if (b) b();",
    "b ??= {}; return b.size;",
    "return a > 1 ? b.size : 0;",
    "if (a) return 0; return b.size;",
    "if (a) { return b.size; }",
    "return () => b.size;",
    "return a.map((b) => b.size);",
    "try { b(); } catch {}",
    "if (arguments.length < 2) fill(); b();",
  ])("can do without it in %j", async (body) => {
    expect(await adds(body)).toEqual([]);
  });

  test("ignores a surplus argument at the end", async () => {
    expect(await said("js", "function f(a, b) {}", "function f(a) {}", "f(1, 2);")).toEqual([]);
  });

  test("follows a function that is the whole module", async () => {
    const files = {
      "get-size.js": "module.exports = function (a) {};",
      "a.js": 'const s = require("./get-size");\ns(1);',
    };
    expect(await callersAfter(files, "(a)", "(a, { unit })")).toEqual(["a.js:2"]);
  });
});

describe("an argument that now means something else", () => {
  const SEND = "function f(to, text) { post(to, text); }";
  const WHOLE = "function f(user) { return user.id + 1; }";
  const PART = "function f(id) { return id + 1; }";

  test("is caught when parameters swap or close up", async () => {
    expect(await said("js", SEND, "function f(text, to) { post(to, text); }", "f(mail.to, body);")).toEqual([
      "`f` now takes `(text, to)`, but a.js:2 still passes `mail.to` in the old place of `to`, which hands it to `text`.",
    ]);
    expect(await said("js", SEND, "function f(text) { post(text); }", 'f(1, "x");')).toHaveLength(1);
    expect(await said("js", SEND, "function f(to, cc, text) { post(to, cc, text); }", 'f(1, "x");')).toHaveLength(1);
  });

  test("is caught when a value becomes the object that holds it, or the reverse", async () => {
    expect(await said("js", PART, WHOLE, "f(row.id);")).toEqual([
      "`f` now takes `user` where it took `id`, but a.js:2 still passes `row.id`, which has no `id` of its own to read.",
    ]);
    expect(await said("js", PART, "function f({ id, name }) { return id; }", "f(7);")).toHaveLength(1);
    expect(await said("js", WHOLE, PART, "f(user);")).toHaveLength(1);
  });

  test.each([
    ["a rename", SEND, "function f(address, body) { post(address, body); }", "f(to, text);"],
    ["a swap of names alone", SEND, "function f(text, to) { post(text, to); }", "f(to, text);"],
    ["a swap that suits the caller", SEND, "function f(text, to) { post(to, text); }", "f(text, to);"],
    ["a swap with nothing to go by", SEND, "function f(text, to) { post(to, text); }", "f(x, y);"],
    ["a shuffled argument", SEND, "function f(to, cc, text) { if (!text) text = cc; }", "f(to, text);"],
    ["both forms", PART, 'function f(user) { return typeof user === "number" ? user : user.id; }', "f(id);"],
    ["an object that can hold itself", "function f(res) { res.end(); }", "function f(e) { e.res.end(); }", "f(res);"],
    ["a value of unknown kind", PART, WHOLE, "f(current);"],
  ])("is not seen in %s", async (_, from, to, call) => {
    expect(await said("js", from, to, call)).toEqual([]);
  });
});

describe("classes", () => {
  const CART = `export class Cart {
  constructor(id: string) {}
  add(sku: string) {}
  #log() {}
  static empty() {}
  fill() { [1].forEach(() => this.add("x")); this.#log(); }
}
`;
  const using = (text: string): Files => ({ "cart.ts": CART, "a.ts": `import { Cart } from "./cart";\n${text}` });

  test.each([
    'new Cart("1").add("x");',
    'const cart = new Cart("1"); cart.add("x");',
    'function g(cart: Cart) { cart.add("x"); }',
    'class Gift extends Cart { wrap() { this.add("x"); } }',
    'class Shop { constructor(private cart: Cart) {} buy() { this.cart.add("x"); } }',
    'class Shop { cart = new Cart("1"); buy() { this.cart.add("x"); } }',
  ])("a method is followed in %j", async (text) => {
    expect(await callersAfter(using(text), "sku: string", "sku: string, n: number")).toEqual(["a.ts:2", "cart.ts:6"]);
    expect(await callersAfter(using(text), "add(sku", "put(sku")).toEqual(["a.ts:2", "cart.ts:6"]);
  });

  test("constructors, static and private methods are followed", async () => {
    const files = using('new Cart("1");\nclass Gift extends Cart { constructor() { super("1"); } }\nCart.empty();');
    expect(await callersAfter(files, "id: string", "id: string, user: User")).toEqual(["a.ts:2", "a.ts:3"]);
    expect(await callersAfter(files, "empty", "blank")).toEqual(["a.ts:4"]);
    expect(await callersAfter(files, "#log() {}", "#note() {}")).toEqual(["cart.ts:6"]);
  });

  test("a shared instance is followed into files that never name its class", async () => {
    const files = {
      "cart.ts": CART.replace('this.add("x")', "1"),
      "state.ts": 'import { Cart } from "./cart";\nexport const basket = new Cart("1");',
      "a.ts": 'import { basket } from "./state";\nbasket.add("x");',
    };
    expect(await callersAfter(files, "add(sku", "put(sku")).toEqual(["a.ts:2"]);
  });

  test.each([
    ["a base that cannot be seen", CART.replace("Cart", "Cart extends Emitter")],
    ["a decorator", `@Mixed\n${CART}`],
    ["a merged interface", `${CART}export interface Cart extends Adder {}\n`],
    ["a prototype", `${CART}Object.assign(Cart.prototype, adder);\n`],
    ["an assignment", CART.replace("string) {}", "string) { this.add = adder; }")],
  ])("a method can still come from %s", async (_, text) => {
    expect(await callersAfter({ "cart.ts": text }, "  add(sku: string) {}\n", "")).toEqual([]);
  });

  test("a method can move to a base or a subclass", async () => {
    const without = edit({ "cart.ts": CART }, "  add(sku: string) {}\n", "")["cart.ts"] ?? "";
    const below = `${without}class Gift extends Cart { add(sku: string) {} }`;
    expect(await callersOn({ "cart.ts": CART }, { "cart.ts": below })).toEqual([]);
    const above = `class Base { add(sku: string) {} }\n${without.replace("Cart", "Cart extends Base")}`;
    expect(await callersOn({ "cart.ts": CART }, { "cart.ts": above })).toEqual([]);
  });

  test("`this` in a plain function, and a decorated method, are not the class's", async () => {
    const inner = { "cart.ts": CART.replace('() => this.add("x")', 'function () { this.add("x"); }') };
    expect(await callersAfter(inner, "sku: string", "sku: string, n: number")).toEqual([]);
    expect(await callersAfter({ "cart.ts": CART }, "add(sku: string)", "@inject add(sku: string, n: N)")).toEqual([]);
  });
});
