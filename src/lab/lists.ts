/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) groups.get(keyOf(item))?.push(item) ?? groups.set(keyOf(item), [item]);
  return groups;
}

/** How many there are of each, commonest first. */
export function tally(names: readonly string[]): Record<string, number> {
  const groups = [...groupBy(names, (name) => name)].sort(([, a], [, b]) => b.length - a.length);
  return Object.fromEntries(groups.map(([name, { length }]) => [name, length]));
}

export function batches<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}

export const unique = <Item>(items: Iterable<Item>): Item[] => [...new Set(items)];
