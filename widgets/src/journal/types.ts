/** What `journal.py` sends. */

import type { BeneathTraits } from "common/boards_beneath";

export const FIELDS = ["hypothesis", "verdict", "tags", "notes"] as const;
export type Field = (typeof FIELDS)[number];
export type Words = Record<Field, string>;

/** The id under which a note is drafted, until it is first saved. No file can have it. */
export const NEW_NOTE = ".new note";

export interface Listed {
  id: string;
  stamp: string;
  heading: string;
  title: string;
  verdict: string;
  tags: string[];
  kind: string;
  recorded: string;
  /** Its question was stopped early. */
  unfinished?: boolean;
}

export interface Entry extends Listed {
  words: Words;
  /** HTML, made by the kernel from checked data. So is `result`. */
  notes: string;
  result: string;
  /** Other versions of this entry, each with what it says differently. */
  versions: { id: string; differs: Partial<Words> }[];
  designs: [label: string, name: string][];
  reruns: boolean;
}

export interface Traits extends BeneathTraits {
  _listing: { folder: string; entries: Listed[]; deleted: Listed[]; faults: string[] };
  _export: {
    ticket?: string;
    status?: "running" | "ready" | "failed";
    done?: number;
    total?: number;
    reason?: string;
  };
  _rerun: {
    id?: string;
    status?:
      "running" | "failed" | "identical" | "within the intervals" | "unconfirmed" | "changed";
    sentence?: string;
    now?: string;
    differences?: string[];
  };
}

/** An edit that is not saved yet. */
export interface Draft {
  /** The entry as it was when the edit began. */
  seen: Words;
  words: Words;
  /** What someone else saved in the meantime, in fields that this edit also changes. */
  theirs?: Partial<Words>;
}

export function changedIn({ seen, words }: Draft): Field[] {
  return FIELDS.filter((field) => words[field] !== seen[field]);
}
