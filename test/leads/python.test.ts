import { describe, expect, test } from "vitest";
import { callersAfter, callersOn, edit, type Files, messagesOn } from "./inspect.js";

const CART = "LIMIT = 5\n\ndef price(item, tax=0):\n    return item + tax\n";
const shop = (text: string, others: Files = {}): Files => ({
  "src/shop/cart.py": CART,
  "src/shop/__init__.py": "",
  "src/shop/a.py": text,
  ...others,
});
const CALL = "from .cart import price\n";

describe("a name that went away", () => {
  test.each([
    "\nfrom .cart import price",
    "\nfrom shop.cart import price as p",
    "from . import cart\ncart.price(1)",
    "import shop.cart\nshop.cart.price(1)",
    "import shop.cart as c\nc.price(1)",
  ])("is followed in %j", async (text) => {
    expect(await callersAfter(shop(text), "price", "cost")).toEqual(["src/shop/a.py:2"]);
  });

  test("is followed from tests, through a package", async () => {
    const files = shop("", {
      "src/shop/__init__.py": "from .cart import price\nfrom . import cart\n",
      "tests/test_a.py": "import shop\nshop.price(1)\nshop.cart.LIMIT",
    });
    expect(await callersAfter(files, "price", "cost")).toEqual(["src/shop/__init__.py:1", "tests/test_a.py:2"]);
    expect(await callersAfter(files, "LIMIT", "MOST")).toEqual(["tests/test_a.py:3"]);
  });

  test("is caught in its own file, unless it is built in", async () => {
    const files = { "a.py": "import os\nfrom io import open\n\ndef f():\n    return open(os.sep)\n" };
    expect(await messagesOn(files, edit(files, "import os\n", ""))).toEqual([
      "`os` is no longer defined in a.py, but a.py:4 still uses it, which raises NameError.",
    ]);
    expect(await callersAfter(files, "from io import open\n", "")).toEqual([]);
  });

  test.each([
    "try:\n    from .cart import price\nexcept ImportError:\n    price = None",
    "if TYPE_CHECKING:\n    from .cart import price",
    "from .cart import *\nprice(1)",
    "from .cart import price  # type: ignore",
    "from . import cart\nif hasattr(cart, 'price'):\n    cart.price(1)",
    "from . import cart\ndef f(cart):\n    cart.price(1)",
    "from cart import price",
  ])("is not reported in %j", async (text) => {
    expect(await callersAfter(shop(text), "price", "cost")).toEqual([]);
  });

  test.each([
    "from .other import *",
    "def __getattr__(name): ...",
    "globals().update(more)",
    "def load():\n    global price\n    price = 1",
    "if fast:\n    from fast import price",
    "price, other = make()",
  ])("can still come from %j", async (text) => {
    expect(await callersOn(shop(CALL), { "src/shop/cart.py": text })).toEqual([]);
  });

  test.each([
    "[n for n in all]",
    "lambda n: n",
    "f(n=1)",
    "x.n",
    "try: f()\nexcept E, n: g(n)",
    "def f(x: n): ...",
    "class A:\n  n = 1\n  m = n",
  ])("is not what %j means", async (text) => {
    expect(await callersAfter({ "a.py": `n = 1\n${text}\n` }, "n = 1\n", "")).toEqual([]);
  });
});

describe("a deleted module", () => {
  test.each([CALL, "from . import cart", "import shop.cart"])("is caught in %j", async (text) => {
    expect(await messagesOn(shop(text), { "src/shop/cart.py": null })).toEqual([
      "src/shop/cart.py was deleted, but src/shop/a.py:1 still imports it, which raises ImportError.",
    ]);
  });

  test("can become a package, an extension or a dependency, or move along the search path", async () => {
    const gone = { "src/shop/cart.py": null };
    expect(await callersOn(shop(CALL), { ...gone, "src/shop/cart/__init__.py": CART })).toEqual([]);
    expect(await callersOn(shop(CALL), { ...gone, "src/shop/cart.pyx": CART })).toEqual([]);
    const flat = { "cart.py": CART, "a.py": "from cart import price" };
    expect(await callersOn(flat, { "cart.py": null })).toEqual(["a.py:1"]);
    expect(await callersOn(flat, { "cart.py": null, "requirements.txt": "cart\n" })).toEqual([]);
    expect(await callersOn(flat, { "cart.py": null, "lib/cart.py": CART })).toEqual([]);
  });

  test("is not the installed or standard module of the same name", async () => {
    const files = {
      "yaml.py": CART,
      "enum.py": "class Enum: ...",
      "a.py": "import yaml\nfrom enum import Enum\nyaml.load",
    };
    expect(await callersOn(files, { "yaml.py": null, "enum.py": null })).toEqual([]);
  });
});

describe("a changed signature", () => {
  const said = (parameters: string, call: string): Promise<string[]> => {
    const files = shop(CALL + call);
    return messagesOn(files, edit(files, "item, tax=0", parameters));
  };

  test.each([
    ["item, tax", "price(1)", "now requires `tax`", "calls it without that argument"],
    ["item, tax=0, *, unit", "price(x for x in y)", "now requires `unit`", "calls it without that argument"],
    ["item, *, tax=0", "price(1, 2)", "now takes at most 1 positional argument", "passes 2"],
    ["item, rate=0", "price(1, tax=2)", "no longer takes the keyword `tax`", "passes it"],
    ["item, /, tax=0", "price(item=1)", "no longer takes the keyword `item`", "passes it"],
    [
      "tax=0",
      "price(1, tax=2)",
      "now takes `tax` at an earlier position",
      "fills that position and passes the keyword too",
    ],
  ])("(%s) breaks %s", async (parameters, call, change, habit) => {
    expect(await said(parameters, call)).toEqual([
      `\`price\` ${change}, but src/shop/a.py:2 still ${habit}, which raises TypeError.`,
    ]);
  });

  test("misplaces an argument", async () => {
    expect(await said("item, unit=None, tax=0", "price(item, tax)")).toHaveLength(1);
    expect(await said("item, unit=None, tax=0", "price(item, tax=tax)")).toEqual([]);
  });

  test.each([
    "price(*given)",
    "price(1, **given)",
    "price(1, tax=2)",
    "with pytest.raises(TypeError):\n    price(1)",
    "try:\n    price(1)\nexcept TypeError:\n    price(1, 2)",
    "@pytest.mark.xfail\ndef test():\n    price(1)",
    "@pytest.mark.skipif(new)\ndef test():\n    price(1)",
    "def f(price):\n    price(1)",
    "price = wrap(price)\nprice(1)",
  ])("says nothing about %j", async (call) => {
    expect(await said("item, tax", call)).toEqual([]);
  });

  test.each([
    ["two parameters merge", "def f(name=None, *, lexer=None): ...", "def f(lexer): ..."],
    ["the old name stays as a keyword", "def f(name): ...", "def f(lexer=None, *, name=None): ..."],
    ["the old name is deprecated", "def f(name=None): ...", "def f(lexer=None, name=None): deprecated(name)"],
  ])("misplaces nothing when %s", async (_, from, to) => {
    expect(await callersAfter({ "a.py": `${from}\nf(name)\n` }, from, to)).toEqual([]);
  });

  test("is hidden by a decorator, unless that is known to keep it", async () => {
    const decorated = (name: string): Promise<string[]> =>
      callersAfter(shop(`${CALL}price(1)`), "def price(item, tax=0)", `@${name}\ndef price(db, item)`);
    expect(await decorated("with_db")).toEqual([]);
    expect(await decorated("functools.lru_cache(8)")).toEqual(["src/shop/a.py:2"]);
  });
});

describe("classes", () => {
  const BASKET = `class Basket:
    def __init__(self, owner): ...
    def add(self, sku): ...
    @staticmethod
    def fee(amount): ...
    @classmethod
    def empty(cls):
        return cls.fee(1)
    def fill(self):
        self.add(1)
        self.fee(1)
`;
  const using = (text: string): Files => ({ "basket.py": BASKET, "a.py": `from basket import Basket\n${text}` });

  test.each([
    "b = Basket(1); b.add(1)",
    "def f(b: Basket): b.add(1)",
    "class Gift(Basket):\n    def wrap(self): super().add(1)",
    "class Shop:\n    def __init__(self): self.b = Basket(1)\n    def buy(self): self.b.add(1)",
  ])("a method is followed in %j", async (text) => {
    const expected = [`a.py:${text.split("\n").length + 1}`, "basket.py:10"];
    expect(await callersAfter(using(text), "sku", "sku, n")).toEqual(expected);
    expect(await callersAfter(using(text), "def add", "def put")).toEqual(expected);
  });

  test("constructors and static methods are followed", async () => {
    const files = using("Basket(1)\nclass Gift(Basket):\n    def __init__(self): super().__init__(1)\nGift()");
    expect(await callersAfter(files, "owner", "owner, store")).toEqual(["a.py:2", "a.py:4"]);
    expect(await callersAfter(files, "amount", "amount, rate")).toEqual(["basket.py:8", "basket.py:11"]);
  });

  test("a function that the class body calls is passed no receiver", async () => {
    const files = { "a.py": "class A:\n    def make(a, b=1): ...\n    x = make(1)\n" };
    expect(await callersAfter(files, "a, b=1", "a")).toEqual([]);
  });

  test("a method that is called on its class is given its receiver", async () => {
    expect(await callersAfter(using("Basket.add(b)"), "sku", "sku, n")).toEqual(["basket.py:10"]);
  });

  test.each([
    ["a base that cannot be seen", BASKET.replace("Basket", "Basket(Model)")],
    ["a metaclass", BASKET.replace("Basket", "Basket(metaclass=Meta)")],
    ["`__getattr__`", `${BASKET}    def __getattr__(self, name): ...\n`],
    ["`setattr`", `${BASKET}setattr(Basket, name, f)\n`],
    ["a subclass", `${BASKET}class Gift(Basket):\n    def add(self, sku, n=1): ...\n`],
  ])("a method can still come from %s", async (_, text) => {
    expect(await callersAfter({ "basket.py": text }, "    def add(self, sku): ...\n", "")).toEqual([]);
  });
});
