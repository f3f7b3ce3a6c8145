/**
 * A map whose entries come and go with every request. V8 links each table that a `Map` discards to
 * the next, so one table in the old heap keeps all the later ones from being collected young.
 * Starting afresh whenever it is empty cuts that chain.
 */
export class BusyMap<Key, Value> {
  #map: Map<Key, Value> | undefined;

  get size(): number {
    return this.#map?.size ?? 0;
  }

  get(key: Key): Value | undefined {
    return this.#map?.get(key);
  }

  set(key: Key, value: Value): void {
    this.#map ??= new Map();
    this.#map.set(key, value);
  }

  delete(key: Key): void {
    if (this.#map?.size === 1 && this.#map.has(key)) this.#map = undefined;
    else this.#map?.delete(key);
  }

  values(): Value[] {
    return [...(this.#map?.values() ?? [])];
  }
}
