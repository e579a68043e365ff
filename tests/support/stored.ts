/** Every entry of the store, with its key and value also as one text to search. */
export function everythingIn(store) {
  const readable = (_name, part) => ArrayBuffer.isView(part) ? new TextDecoder().decode(part) : part;
  return Array.fromAsync(
    store.list({ prefix: [] }, { batchSize: 500 }),
    (entry) => ({ ...entry, text: JSON.stringify([entry.key, entry.value], readable) }),
  );
}

export const familiesOf = (entries) => [...new Set(entries.map(({ key }) => key[0]))];
