const MAX_BATCH_BYTES = 4 * 1024 * 1024;

/** Removes and answers as many of the first items as make a batch of moderate size; one at least. */
export function takeBatch<Item>(items: Item[], bytesOf: (item: Item) => number): Item[] {
  let bytes = 0;
  const overflow = items.findIndex((item) => {
    bytes += bytesOf(item);
    return bytes > MAX_BATCH_BYTES;
  });
  return items.splice(0, overflow < 0 ? items.length : Math.max(overflow, 1));
}
