/** Counts runs of rounds. */

/** How many items in a row, counting back from the last, pass the test. */
export function runAtEnd<Item>(items: Item[], test: (item: Item) => boolean): number {
  return items.length - 1 - items.map(test).lastIndexOf(false);
}
