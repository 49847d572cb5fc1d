import { describe, expect, test } from "vitest";
import { callersAfter, callersOn, edit, type Files, messagesOn } from "./inspect.js";

const ESM = "export function price(item) {\n  return item.cost;\n}\nexport const TAX = 2;\n";
const CJS = "function price(item) {\n  return item.cost;\n}\nmodule.exports = {\n  price,\n  tax: 2,\n};\n";
const renamed = (others: Files): Promise<string[]> => callersAfter({ "src/cart.js": ESM, ...others }, "price", "cost");
const dropped = (text: string): Promise<string[]> => callersAfter({ "cart.js": CJS, "a.js": text }, "  price,\n", "");

describe("an export that went away", () => {
  test("is named with its first caller and the total", async () => {
    const files = { "cart.js": ESM, "a.js": 'import { price } from "./cart.js";\nprice(1);\n' };
    expect(await messagesOn(files, edit(files, "export function", "function"))).toEqual([
      "`price` is no longer exported from cart.js, but a.js:1 still imports it, which fails to load (2 stale uses in all).",
    ]);
  });

  test.each([
    ["an alias", 'import { price as p } from "./cart";\np(1);', [1, 2]],
    ["a namespace", 'import * as cart from "./cart.js";\ncart.price(1);\ncart.TAX;', [2]],
    ["a re-export", 'export { price as p } from "./cart.js";', [1]],
    ["a dynamic import", 'const { price } = await import("./cart.js");\nprice(1);', [2]],
  ])("is followed through %s", async (_, text, lines) => {
    expect(await renamed({ "src/a.js": text })).toEqual(lines.map((line) => `src/a.js:${line}`));
  });

  test("is followed through a barrel", async () => {
    const others = { "src/index.js": 'export * from "./cart.js";', "a.js": 'import { price } from "./src";' };
    expect(await renamed(others)).toEqual(["a.js:1"]);
  });

  test("is caught when the barrel drops it", async () => {
    const files = {
      "index.js": 'export * from "./cart.js";\nexport const v = 1;\n',
      "cart.js": ESM,
      "a.js": 'import { TAX } from "./index.js";',
    };
    expect(await callersAfter(files, 'export * from "./cart.js";\n', "")).toEqual(["a.js:1"]);
  });

  test("can be the default, or a type", async () => {
    const files = {
      "my-cart.ts": "export default class Cart {}\nexport interface Line {}\n",
      "a.ts": 'import Basket from "./my-cart.js";',
      "b.ts": 'import type { Line } from "./my-cart.js";',
    };
    expect(await callersAfter(files, "default ", "")).toEqual(["a.ts:1"]);
    expect(await callersAfter(files, "Line", "Row")).toEqual(["b.ts:1"]);
  });

  test.each<[string, Files]>([
    ["another module has the same name", { "src/b.js": ESM, "src/a.js": 'import { price } from "./b.js";' }],
    ["a package has the same name", { "src/a.js": 'import { price } from "cart";' }],
    ["the caller was already broken", { "src/a.js": 'import { price } from "./b.js";', "src/b.js": "export {};" }],
    ["the namespace is shadowed", { "src/a.js": 'import * as c from "./cart.js";\nconst f = (c) => c.price();' }],
    ["the caller tests for it", { "src/a.js": 'import * as c from "./cart.js";\nif (c.price) c.price();' }],
    ["the caller does not parse", { "src/a.js": 'import { price } from "./cart.js";\nif (' }],
    ["the caller is a fixture", { "fixtures/a.js": 'import { price } from "../src/cart.js";' }],
    ["the error is expected", { "src/a.ts": '// @ts-expect-error\nimport { price } from "./cart.js";' }],
    [
      "the barrel also passes on a package",
      { "src/index.js": 'export * from "./cart.js";\nexport * from "x";', "a.js": 'import { price } from "./src";' },
    ],
  ])("is not reported when %s", async (_, others) => {
    expect(await renamed(others)).toEqual([]);
  });

  test("is not reported when it moved behind a re-export, or its caller followed", async () => {
    const files = { "cart.js": ESM, "a.js": 'import { price } from "./cart.js";' };
    expect(await callersOn(files, { "cart.js": 'export * from "./b.js";', "b.js": ESM })).toEqual([]);
    const followed = { ...edit(files, "price", "cost"), "a.js": 'import { cost } from "./cart.js";' };
    expect(await callersOn(files, followed)).toEqual([]);
  });
});

describe("CommonJS", () => {
  test.each([
    'const { price } = require("./cart");\nprice(1);',
    'const { price: p } = require("./cart");\np(1);',
    'const cart = require("./cart");\ncart.price(1);',
    '\nrequire("./cart").price(1);',
    'import cart from "./cart.js";\ncart.price(1);',
  ])("catches %j", async (text) => {
    expect(await dropped(text)).toEqual(["a.js:2"]);
  });

  test("is not put off by a prototype elsewhere in the file", async () => {
    const files = { "cart.js": `${CJS}Object.prototype.toString;`, "a.js": 'require("./cart").price(1);' };
    expect(await callersAfter(files, "  price,\n", "")).toEqual(["a.js:1"]);
  });

  test("catches a property of `exports`", async () => {
    const files = { "b.js": "exports.max = 1;\nexports.min = 0;\n", "a.js": 'f(require("./b").max);' };
    expect(await messagesOn(files, edit(files, "exports.max = 1;\n", ""))).toEqual([
      "`max` is no longer exported from b.js, but a.js:1 still uses it, which gives undefined.",
    ]);
  });

  test.each([
    ["taken but never used", 'const { price } = require("./cart");'],
    ["optional", 'try { var cart = require("./cart"); cart.price(1); } catch {}'],
    ["put back by the caller", 'const cart = require("./cart");\ncart.price = f;\ncart.price(1);'],
  ])("ignores a name that is %s", async (_, text) => {
    expect(await dropped(text)).toEqual([]);
  });

  test.each([
    "module.exports = { ...more };",
    "Object.assign(exports, more);",
    "module.exports = build();",
    "const all = {};\nfor (const k of keys) all[k] = f;\nmodule.exports = all;",
  ])("ignores a module that says %s", async (text) => {
    expect(await callersOn({ "cart.js": CJS, "a.js": 'require("./cart").price(1);' }, { "cart.js": text })).toEqual([]);
  });
});

describe("a name in the same file", () => {
  const file = (name: string, use = `${name}(1)`): Files => ({
    "a.jsx": `function ${name}(x) {}\nexport const run = () => ${use};\n`,
  });
  const removed = (name: string, files: Files): Promise<string[]> =>
    callersAfter(files, `function ${name}(x) {}\n`, "");

  test("is caught when its definition or its import goes", async () => {
    expect(await removed("tidy", file("tidy"))).toEqual(["a.jsx:1"]);
    expect(await removed("Row", file("Row", "<Row></Row>"))).toEqual(["a.jsx:1"]);
    const files = { "a.js": 'import { price } from "./cart.js";\nexport const p = price(1);\n', "cart.js": ESM };
    expect(await callersAfter(files, 'import { price } from "./cart.js";\n', "")).toEqual(["a.js:1"]);
  });

  test.each<[string, string, Files]>([
    ["the runtime has it", "fetch", file("fetch")],
    ["it is an HTML tag", "footer", file("footer", "<footer />")],
    ["it is probed", "tidy", file("tidy", 'typeof tidy === "function" && tidy()')],
    ["a parameter has its name", "tidy", file("tidy", "(tidy) => tidy()")],
    ["another file makes it global", "tidy", { ...file("tidy"), "b.js": "globalThis.tidy = f;" }],
    ["it is declared as global", "tidy", { ...file("tidy"), "b.d.ts": "declare function tidy(): void;" }],
    ["imports are automatic", "tidy", { ...file("tidy"), "nuxt.config.ts": "export default {};" }],
    ["the file is a plain script", "tidy", { "a.js": "function tidy(x) {}\ntidy(1);\n" }],
  ])("is not reported when %s", async (_, name, files) => {
    expect(await removed(name, files)).toEqual([]);
  });
});

describe("a deleted file", () => {
  const files = { "cart.js": ESM, "a.js": 'import { price, TAX } from "./cart.js";', "b.js": 'require("./cart");' };

  test("is one finding", async () => {
    expect(await messagesOn(files, { "cart.js": null })).toEqual([
      "cart.js was deleted, but a.js:1 still imports it, which fails to load (2 stale uses in all).",
    ]);
  });

  test.each<[string, Files]>([
    ["became TypeScript", { "cart.ts": ESM }],
    ["became a form that a bundler resolves", { "cart.native.js": ESM, "a.js": 'import "./cart";' }],
    ["is now generated", { ".gitignore": "cart.js\n" }],
  ])("is not reported when it %s", async (_, written) => {
    expect(await callersOn(files, { "cart.js": null, ...written })).toEqual([]);
  });
});

describe("an import that is not relative", () => {
  const json = JSON.stringify;
  const importing = (specifier: string): string => `import { price } from "${specifier}";`;

  test.each<[string, string, Files]>([
    ["paths", "@/cart", { "tsconfig.json": '{ // ours\n"compilerOptions": { "paths": { "@/*": ["./src/*"], } } }' }],
    [
      "an inherited baseUrl",
      "cart",
      { "app/tsconfig.json": json({ extends: "../base" }), "base.json": json({ compilerOptions: { baseUrl: "src" } }) },
    ],
    ["package imports", "#cart", { "package.json": json({ imports: { "#cart": "./src/cart.js" } }) }],
    ["its own package", "shop/cart", { "package.json": json({ name: "shop", exports: { "./*": "./src/*.js" } }) }],
    [
      "a workspace",
      "@shop/cart",
      {
        "src/package.json": json({ name: "@shop/cart", main: "cart.js" }),
        "app/package.json": json({ dependencies: { "@shop/cart": "workspace:*" } }),
      },
    ],
  ])("is resolved through %s", async (_, specifier, settings) => {
    expect(await renamed({ ...settings, "app/a.ts": importing(specifier) })).toEqual(["app/a.ts:1"]);
  });

  test("is left alone when it asks for a published version, or the settings are broken", async () => {
    const published = {
      "package.json": json({ workspaces: ["*"] }),
      "src/package.json": json({ name: "cart", version: "2.0.0", main: "cart.js" }),
      "app/package.json": json({ dependencies: { cart: "^1.0.0" } }),
    };
    expect(await renamed({ ...published, "app/a.ts": importing("cart") })).toEqual([]);
    expect(await renamed({ "tsconfig.json": "{", "package.json": "[", "a.ts": importing("@/cart") })).toEqual([]);
  });
});
