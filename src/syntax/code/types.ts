// Types are read as text, which is enough to find a class or to tell a list from a set.

const WRAPPER =
  /^(?:[\w.:]*[.:])?(?:Promise|Awaitable|Optional|Option|Result|Box|Arc|Rc|Readonly|Type|Final)[<[](.*)[>\]]$/s;
const PROMISE = /^(?:Promise|Awaitable)[<[](.*)[>\]]$/s;
const LIST =
  /^(?:readonly )?(.+)\[\]$|^\[\](.+)$|^\[([^;]+)\]$|^(?:[\w.]+\.)?(?:Array|ReadonlyArray|List|ArrayList|LinkedList|list|Sequence|Vec)(?:[<[](.*)[>\]])?$/s;
const OTHER_COLLECTION = /^(?:[\w.]+\.)?(?:Iterable|Iterator|Collection|Set|HashSet|set|frozenset)[<[](.*)[>\]]$/s;
const NOTHING = /\s*\|\s*(?:null|undefined|None)\b|\b(?:null|undefined|None)\s*\|\s*/g;
const NUMERIC =
  /^(?:number|bigint|bool(?:ean)?|u?int\d*|[iuf]\d+|[iu]size|float\d*|long|short|double|Integer|Long|Double|Boolean|UUID|Uuid|Decimal|BigDecimal)$/;

/** Without pointers, references, wrappers and "or nothing". Of several results, the first. */
function unwrapped(type: string): string {
  const plain = type
    .replace(NOTHING, "")
    .replace(/^\((?:\w+ )?(.*?)(?:,.*)?\)$/s, "$1")
    .replace(/^(?:[*&]|'\w+ |mut |dyn |impl )+|^["']|["']$/g, "")
    .trim();
  const inner = WRAPPER.exec(plain)?.[1];
  return inner ? unwrapped(inner.replace(/,[^<>[\]]*$/, "")) : plain;
}

/** The name of the type that a value has, such as `store.User`. */
export function bareType(type: string): string {
  return /^([\w$.:]+)(?:<.*>|\[.+\])?$/s.exec(unwrapped(type))?.[1] ?? "";
}

export function itemType(type: string): string {
  const [, ...groups] = LIST.exec(unwrapped(type)) ?? OTHER_COLLECTION.exec(unwrapped(type)) ?? [];
  return groups.find(Boolean) ?? "";
}

export const isListType = (type: string): boolean => LIST.test(unwrapped(type));
export const isMapType = (type: string): boolean => /^(?:\w*Map|[dD]ict|Mapping)$/.test(bareType(type));
export const isNumericType = (type: string): boolean => NUMERIC.test(bareType(type));
export const isPromiseType = (type: string): boolean => PROMISE.test(type);

/** Whether the type itself, and not some part of it, can be nothing. */
export function isNullableType(type: string): boolean {
  const whole = PROMISE.exec(type)?.[1] ?? type;
  if (/^(?:\w+\.)?Optional\[/.test(whole)) return true;
  const outer = whole.replace(/<.*>|\[.*\]|\{.*\}|\(.*\)/gs, "_");
  return !outer.includes("=>") && outer.search(NOTHING) >= 0;
}

/** A box that has to be asked whether it holds anything. */
export const isOptionType = (type: string): boolean => /^Option(?:al)?</.test(type);
