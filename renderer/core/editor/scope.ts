/** Owns the features' state, and ends what they started when it is disposed. */
export class StateOwner {
  private readonly owned = new Map<unknown, unknown>();
  private readonly lifetime = new AbortController();

  /** Aborts when it is disposed. */
  get signal(): AbortSignal {
    return this.lifetime.signal;
  }

  /** Returns what `create` made for this owner, calling it the first time. */
  own<T>(create: (scope: this) => T): T {
    if (!this.owned.has(create)) this.owned.set(create, create(this));
    return this.owned.get(create) as T;
  }

  onDispose(stop: () => void): void {
    this.signal.addEventListener('abort', () => stop());
  }

  dispose(): void {
    this.lifetime.abort();
  }
}
