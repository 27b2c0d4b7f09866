/** The items whose names contain one of the filters, or all if there is none. A filter that matches nothing is an error. */
export function choose<Item>(
  items: readonly Item[],
  nameOf: (item: Item) => string,
  filters: readonly string[],
): Item[] {
  const unmatched = filters.find((filter) => !items.some((item) => nameOf(item).includes(filter)));
  if (unmatched !== undefined) throw new Error(`nothing has "${unmatched}" in its name`);
  return items.filter((item) => filters.length === 0 || filters.some((filter) => nameOf(item).includes(filter)));
}
