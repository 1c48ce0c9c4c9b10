/** Works through the items, this many at a time. After a failure, no more are begun. */
export async function eachAtOnce<Item>(
  items: Iterable<Item>,
  atOnce: number,
  work: (item: Item) => Promise<void>,
): Promise<void> {
  // All lanes draw on one generator, which a loop closes when it throws.
  const queue = (function* () {
    yield* items;
  })();
  async function lane() {
    for (const item of queue) await work(item);
  }
  const endings = await Promise.allSettled(Array.from({ length: atOnce }, lane));
  for (const ending of endings) if (ending.status === 'rejected') throw ending.reason;
}
