/** Unsaved edits. The browser keeps them through a reload and a restart of the kernel. */

import type { Words } from "./types";

export interface Draft {
  /** The entry as it was when the edit began. */
  seen: Words;
  words: Words;
  /** What someone else saved in the meantime, in fields that this edit also changes. */
  theirs?: Partial<Words>;
}

export class Drafts {
  private held = new Map<string, Draft>();
  private prefix: string;

  constructor(folder: string) {
    this.prefix = `braziers-journal:${folder}:`;
    try {
      for (const [key, text] of Object.entries<string>(localStorage))
        if (key.startsWith(this.prefix))
          this.held.set(key.slice(this.prefix.length), JSON.parse(text));
    } catch {
      // A browser that refuses storage still has the drafts while the page is open.
    }
  }

  get ids(): string[] {
    return [...this.held.keys()];
  }

  get(id: string): Draft | undefined {
    return this.held.get(id);
  }

  set(id: string, draft: Draft | null): void {
    if (draft) this.held.set(id, draft);
    else this.held.delete(id);
    try {
      if (draft) localStorage.setItem(this.prefix + id, JSON.stringify(draft));
      else localStorage.removeItem(this.prefix + id);
    } catch {
      // As above.
    }
  }
}
