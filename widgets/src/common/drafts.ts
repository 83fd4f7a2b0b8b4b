/**
 * Unsaved work. What was typed or tuned is kept until the user saves or discards it.
 *
 * Each view of a widget writes only its own drafts. The tab's storage holds them through a reload
 * or a restart of the kernel, and the next view in that tab takes them up. The browser's storage
 * holds a copy, so that what a closed tab left can be offered: show `others` with a way to `take`
 * and to `discard` each.
 */

/** A draft of another tab or view, open or closed, or one that this view has set aside. */
export interface Other<Value> {
  id: string;
  key: string;
  value: Value;
}

interface Own<Value> {
  key: string;
  value: Value;
  /** Taken up from an earlier view. A duplicated tab may hold the same key. */
  inherited?: boolean;
}

/** The drafts that this page's views hold, each with a function that releases it. */
const page = globalThis as { braziersDraftsHeld?: Map<string, () => void> };
export const inUse = (page.braziersDraftsHeld ??= new Map());

/** If the browser refuses storage, the work is still kept while the page is open. */
function ignoringFailure(use: () => void): void {
  try {
    use();
  } catch {}
}

export class Drafts<Value> {
  private own = new Map<string, Own<Value>>();

  /** `changed` is called when another tab changes a draft under this prefix. */
  constructor(
    private prefix: string,
    private changed: () => void,
    signal: AbortSignal,
  ) {
    for (const { id, key, value } of this.stored(() => sessionStorage))
      if (!inUse.has(key) && !this.own.has(id)) this.hold(id, { key, value, inherited: true });
    addEventListener("storage", ({ key }) => key?.startsWith(prefix) && changed(), { signal });
    addEventListener("pagehide", () => this.own.forEach(store), { signal });
    // When the view goes, its drafts stay for the next.
    signal.addEventListener("abort", () => this.ids.forEach((id) => this.setAside(id)));
  }

  get ids(): string[] {
    return [...this.own.keys()];
  }

  get(id: string): Value | undefined {
    return this.own.get(id)?.value;
  }

  /** Pass null once it has been saved or discarded. */
  set(id: string, value: Value | null): void {
    const last = this.own.get(id);
    const isKept = last && value !== null && !last.inherited;
    if (last && !isKept) {
      this.setAside(id);
      this.discard({ id, ...last });
    }
    if (value === null) return;
    const key = isKept ? last.key : `${this.prefix}${id}\n${Date.now()}${Math.random()}`;
    store(this.hold(id, { key, value }));
  }

  /** Newest first. Those for one id, or all. */
  others(id?: string): Other<Value>[] {
    const all = [...this.stored(() => localStorage), ...this.stored(() => sessionStorage)];
    return [...new Map(all.map((other) => [other.key, other])).values()]
      .filter((other) => other.id === (id ?? other.id) && other.key !== this.own.get(other.id)?.key)
      .sort((one, other) => other.key.localeCompare(one.key));
  }

  /** Make a draft of this view one of the `others`, which `set` does not write over. */
  setAside(id: string): void {
    inUse.delete(this.own.get(id)?.key ?? "");
    this.own.delete(id);
  }

  /** Make it this view's own. Any draft that it had for that id is set aside. */
  take(other: Other<Value>): void {
    this.setAside(other.id);
    this.set(other.id, other.value);
    this.discard(other);
  }

  /** Another tab that is still writing it keeps its own. */
  discard({ key, value }: Other<Value>): void {
    inUse.get(key)?.();
    ignoringFailure(() => {
      for (const storage of [sessionStorage, localStorage])
        if (storage.getItem(key) === JSON.stringify(value)) storage.removeItem(key);
    });
  }

  private hold(id: string, draft: Own<Value>): Own<Value> {
    inUse.set(draft.key, () => {
      this.setAside(id);
      queueMicrotask(this.changed);
    });
    this.own.set(id, draft);
    return draft;
  }

  private stored(storage: () => Storage): Other<Value>[] {
    const found: Other<Value>[] = [];
    ignoringFailure(() => {
      for (const key of Object.keys(storage()).sort().reverse()) {
        if (!key.startsWith(this.prefix)) continue;
        const [id = ""] = key.slice(this.prefix.length).split("\n");
        found.push({ id, key, value: JSON.parse(storage().getItem(key) ?? "") });
      }
    });
    return found;
  }
}

function store({ key, value }: Own<unknown>): void {
  ignoringFailure(() => sessionStorage.setItem(key, JSON.stringify(value)));
  ignoringFailure(() => localStorage.setItem(key, JSON.stringify(value)));
}
