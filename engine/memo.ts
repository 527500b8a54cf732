/** What a map has for a key, found first if need be. Past `most` keys the map starts afresh. */
export function remembered<K, T>(kept: Map<K, T>, key: K, most: number, find: (key: K) => T): T {
  let found = kept.get(key);
  if (found === undefined) {
    if (kept.size >= most) kept.clear();
    kept.set(key, found = find(key));
  }
  return found;
}

/** Keeps what a function gives for each key, up to `most` of them. */
export function memo<K, T>(most: number, find: (key: K) => T): (key: K) => T {
  const kept = new Map<K, T>();
  return (key) => remembered(kept, key, most, find);
}
