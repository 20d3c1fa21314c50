/** A value that may be collected between uses, and is then made again. `kept` is one that is made already. */
export function weakCache<T extends object>(make: () => T, kept?: WeakRef<T>): () => T {
  return () => {
    let value = kept?.deref();
    if (value) return value;
    value = make();
    kept = new WeakRef(value);
    return value;
  };
}
