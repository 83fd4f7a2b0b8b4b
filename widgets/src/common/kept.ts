/** Unsaved work, which the browser keeps through a reload and a restart of the kernel. */

export class Kept<Value> {
  private held = new Map<string, Value>();

  constructor(private prefix: string) {
    try {
      for (const [key, text] of Object.entries<string>(localStorage))
        if (key.startsWith(prefix)) this.held.set(key.slice(prefix.length), JSON.parse(text));
    } catch {
      // A browser that refuses storage still has the work while the page is open.
    }
  }

  get ids(): string[] {
    return [...this.held.keys()];
  }

  get(id: string): Value | undefined {
    return this.held.get(id);
  }

  set(id: string, value: Value | null): void {
    if (value) this.held.set(id, value);
    else this.held.delete(id);
    try {
      if (value) localStorage.setItem(this.prefix + id, JSON.stringify(value));
      else localStorage.removeItem(this.prefix + id);
    } catch {
      // As above.
    }
  }
}
