/**
 * Keeps what is costly to work out about a board, such as passages and distance fields. The key
 * must name everything that the value depends on. The oldest value makes way for a new one.
 */
export function memo<Owner extends object, Value>(
  capacity: number,
): (owner: Owner, key: string | number, make: () => Value) => Value {
  const stores = new WeakMap<Owner, Map<string | number, Value>>();
  return (owner, key, make) => {
    let store = stores.get(owner);
    if (!store) {
      store = new Map();
      stores.set(owner, store);
    }
    const known = store.get(key);
    if (known !== undefined) return known;
    const value = make();
    if (store.size >= capacity) store.delete(store.keys().next().value ?? key);
    store.set(key, value);
    return value;
  };
}
