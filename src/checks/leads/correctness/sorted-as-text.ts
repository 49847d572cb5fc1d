import type { Code } from "../../../syntax/code/code.js";
import { constantValueOf } from "../../../syntax/code/scopes.js";
import { itemType } from "../../../syntax/code/types.js";
import { cite, gather, type Lead } from "../lead.js";
import type { Scene } from "../scene.js";

/** Numbers are sorted without a comparator, which JavaScript does by their text. */
export const sortedAsText: Lead = {
  rubric: "correctness",
  name: "sorted-as-text",
  families: ["script"],
  find: (scene) =>
    gather(scene.fresh("call"), async (call) => {
      const list = /^(?:sort|toSorted)$/.test(call.name) && !call.one("argument") ? call.one("object") : undefined;
      if (!list || !(await holdsNumbers(list, scene))) return undefined;
      const message = `${cite(call.name)} without a comparator orders numbers as strings, so 10 comes before 2; pass a numeric one.`;
      return {
        at: call.one("name") ?? call,
        message,
        fixes: [{ start: call.end - 1, end: call.end - 1, text: "(a, b) => a - b" }],
      };
    }),
};

async function holdsNumbers(list: Code, scene: Scene): Promise<boolean> {
  const { definitions } = scene;
  const type = await definitions.typeOf(list);
  if (type) return itemType(type.text) === "number";
  const copied = list.is("list")
    ? list.children[0]?.children[0]
    : /^(?:slice|filter)$/.test(list.name)
      ? list.one("object")
      : undefined;
  const source = copied ?? constantValueOf(list);
  if (source) return !source.contains(list) && holdsNumbers(source, scene);
  const mapper = list.name === "map" ? list.one("argument") : undefined;
  const item = mapper?.one("body") ?? mapper;
  return (
    !!item &&
    (/^(?:Number|parseInt|parseFloat|length)$/.test(item.name) || (await definitions.typeOf(item))?.text === "number")
  );
}
