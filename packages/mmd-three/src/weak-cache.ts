/** A value that may be collected between uses, and is then made again. */
export function weakCache<T extends object>(make: () => T): () => T {
  let kept: WeakRef<T> | undefined;
  return () => {
    let value = kept?.deref();
    if (value) return value;
    value = make();
    kept = new WeakRef(value);
    return value;
  };
}
