import { Loader } from 'three';

/** A `THREE.Loader` for our own requests: its settings, its manager and its `abort` all count. */
export abstract class RequestLoader<T> extends Loader<T> {
  #abort = new AbortController();

  /** Stops every load that this loader has begun. They reject with an `AbortError`. */
  override abort(): this {
    this.#abort.abort();
    this.#abort = new AbortController();
    return this;
  }

  /** Fires when the loader, its manager or the caller aborts. */
  protected createSignal(own?: AbortSignal): AbortSignal {
    return AbortSignal.any([this.#abort.signal, this.manager.abortController.signal, ...(own ? [own] : [])]);
  }

  protected get request(): RequestInit {
    const { priority, cache } = this as Pick<RequestInit, 'priority' | 'cache'>;
    return {
      headers: { ...this.requestHeader },
      credentials: this.withCredentials ? 'include' : 'same-origin',
      priority,
      cache,
    };
  }

  /** Does some work as one of the manager's items. */
  protected async managed<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
    const { manager } = this;
    manager.itemStart(name);
    try {
      return await work();
    } catch (error) {
      manager.itemError(name);
      throw error;
    } finally {
      // A task later, so that `manager.onLoad` follows the caller's own callback, as with three's loaders.
      setTimeout(() => manager.itemEnd(name));
    }
  }
}
