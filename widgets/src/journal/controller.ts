/** What the journal is showing, and what its controls do. */

import { aboveBoards } from "common/boards_beneath";
import { Drafts, type Other } from "common/drafts";
import type { Context } from "common/link";
import { WidgetController } from "common/widget";
import { Files } from "./files";
import {
  changedIn,
  type Draft,
  type Entry,
  FIELDS,
  type Listed,
  NEW_NOTE,
  type Traits,
  type Words,
} from "./types";

const PAGE = 50;
const NO_WORDS = { hypothesis: "", verdict: "", tags: "", notes: "" };

export class Controller extends WidgetController<Traits, Controller> {
  readonly surface = aboveBoards(this.context);
  readonly drafts: Drafts<Draft>;
  readonly files: Files = new Files(this);
  text = "";
  tags: string[] = [];
  /** How many entries the list has room for. */
  listLength = PAGE;
  showsDeleted = false;
  entry: Entry | null = null;
  notice = "";
  /** The setting or card whose history is asked for, as it is typed. */
  subject = "";
  /** The history that is shown in place of an entry. `html` is made by the kernel. */
  history: { subject: string; html: string } | null = null;
  /** The control that takes the focus when it is next drawn. */
  focusNext = "";
  private found: Set<string> | null = null;
  private chosen = "";
  private reading = "";
  private isAddingNote = false;

  constructor(context: Context<Traits>, repaint: () => void) {
    super(context, repaint);
    this.drafts = new Drafts(`braziers-journal:${this.listing.folder}:`, repaint, context.signal);
    this.chosen = this.drafts.ids[0] ?? "";
    this.watch("_listing", () => {
      void this.search(this.text, this.tags);
      if (this.history) void this.refreshHistory(this.history.subject);
    });
    this.watch("_rerun");
    this.watch("_export", () => this.files.collect());
    queueMicrotask(() => this.read()); // It repaints, which it cannot do until it is mounted.
  }

  get listing(): Traits["_listing"] {
    return this.trait("_listing");
  }

  /** The entries that match, after any unsaved edit whose entry has gone. */
  get shown(): Listed[] {
    const { entries, deleted } = this.listing;
    if (this.showsDeleted) return deleted;
    const blank = { kind: "gone", title: "", stamp: "", verdict: "", recorded: "", tags: [] };
    const orphans = [...new Set([...this.drafts.ids, ...this.drafts.others().map(({ id }) => id)])]
      .filter((id) => !entries.some((entry) => entry.id === id))
      .map((id) =>
        id === NEW_NOTE
          ? { ...blank, id, heading: "New note", kind: "note" }
          : (deleted.find((entry) => entry.id === id) ?? { id, heading: id, ...blank }),
      );
    return [...orphans, ...entries.filter(({ id }) => this.found?.has(id) ?? true)];
  }

  /** How many entries the search and the tags have found, or null if there are neither. */
  get matches(): number | null {
    return this.showsDeleted ? null : (this.found?.size ?? null);
  }

  /** One that was just deleted stays in view, with the way to undo that. */
  get current(): Listed | undefined {
    const { shown } = this;
    const isChosen = ({ id }: Listed) => id === this.chosen;
    return shown.find(isChosen) ?? this.listing.deleted.find(isChosen) ?? shown[0];
  }

  isDeleted(entry: Listed): boolean {
    return this.listing.deleted.includes(entry);
  }

  isEdited(id: string): boolean {
    const draft = this.drafts.get(id);
    return draft !== undefined && changedIn(draft).length > 0;
  }

  /** Unsaved edits in other tabs and views. Those of one entry, or all. */
  editsElsewhere(id?: string): Other<Draft>[] {
    return this.drafts.others(id).filter(({ value }) => changedIn(value).length);
  }

  /** Send a command of the user's, after clearing the last error and notice. */
  act<Result>(command: string, args: object = {}): Promise<Result | undefined> {
    this.update({ error: "", notice: "" });
    return this.ask(command, args);
  }

  choose(id: string): void {
    this.chosen = id;
    this.history = null;
    this.error = this.notice = this.reading = "";
    void this.read();
  }

  /** Clear the search, and choose this entry. */
  reveal(id: string): Promise<void> {
    this.chosen = id;
    this.showsDeleted = false;
    this.history = null;
    return this.search("", []);
  }

  async showHistory(): Promise<void> {
    const { subject } = this;
    const html = subject.trim() ? await this.act<string>("history", { subject }) : undefined;
    this.update({ history: html === undefined ? null : { subject, html } });
  }

  private async refreshHistory(subject: string): Promise<void> {
    const html = await this.ask<string>("history", { subject });
    if (html && this.history?.subject === subject) this.update({ history: { subject, html } });
  }

  /** Start a note with the chosen tags, or go back to the one that is being written. */
  newNote(): void {
    const words = { ...NO_WORDS, tags: this.tags.join(", ") };
    this.showsDeleted = false;
    this.history = null;
    this.draft(NEW_NOTE, this.drafts.get(NEW_NOTE) ?? { seen: words, words }, "notes");
  }

  showMore(): void {
    this.update({
      focusNext: this.shown[this.listLength]?.id ?? "",
      listLength: this.listLength + PAGE,
    });
  }

  toggleDeleted(): void {
    this.showsDeleted = !this.showsDeleted;
    this.choose("");
  }

  async delete(id: string): Promise<void> {
    this.chosen = id;
    if ((await this.act("delete", { id })) !== undefined) this.update({ focusNext: "restore" });
  }

  async restore(id: string): Promise<void> {
    const restored = await this.act<string>("restore", { id });
    if (restored === undefined) return;
    this.notice = "Restored.";
    this.focusNext = "edit";
    await this.reveal(restored);
  }

  /** Fetch the current entry, unless this version of it has been asked for already. */
  async read(): Promise<void> {
    const { current } = this;
    this.repaint();
    const wanted = `${current?.id} ${current?.stamp} ${this.versionsOf(current)}`;
    if (!current?.stamp || wanted === this.reading) return;
    this.reading = wanted;
    const command = this.isDeleted(current) ? "read_deleted" : "read";
    const entry = await this.ask<Entry>(command, { id: current.id });
    if (entry && wanted === this.reading) this.update({ entry });
  }

  private versionsOf(entry?: Listed): string[] {
    const versions = this.listing.entries.filter(({ recorded }) => recorded === entry?.recorded);
    return versions.map(({ stamp }) => stamp);
  }

  /** Search the entries that are not deleted. */
  filter(text: string, tags: string[]): void {
    if (this.current && this.isDeleted(this.current)) this.chosen = "";
    this.showsDeleted = false;
    this.listLength = PAGE;
    this.history = null;
    void this.search(text, tags);
  }

  private async search(text: string, tags: string[]): Promise<void> {
    this.update({ text, tags });
    const ids =
      text.trim() || tags.length ? await this.ask<string[]>("search", { text, tags }) : null;
    if (text !== this.text || tags !== this.tags || ids === undefined) return;
    this.found = ids && new Set(ids);
    await this.read();
  }

  draft(id: string, draft: Draft | null, focus = ""): void {
    this.drafts.set(id, draft);
    this.chosen = id;
    this.focusNext = focus;
    void this.read();
  }

  async save(id: string): Promise<void> {
    const sent = this.drafts.get(id);
    if (!sent) return;
    const { words } = sent;
    if (id === NEW_NOTE) return this.addNote(words);
    const seen = { ...sent.seen, ...sent.theirs };
    const overrules = FIELDS.some(
      (field) => sent.theirs?.[field] !== undefined && sent.theirs[field] !== words[field],
    );
    const theirs = await this.act<Partial<Words> | null>("save", { id, seen, words, overrules });
    const now = this.drafts.get(id);
    if (theirs === undefined || !now) return;
    if (theirs) this.drafts.set(id, { ...now, theirs: { ...sent.theirs, ...theirs } });
    else if (now.words !== words) this.drafts.set(id, { seen: words, words: now.words });
    else {
      this.drafts.set(id, null);
      this.notice = overrules ? "Saved. The version that it replaced is under Deleted." : "Saved.";
      this.focusNext = id === this.chosen ? "edit" : "";
    }
    this.repaint();
  }

  /** What is typed while the kernel saves it becomes an edit of the saved note. */
  private async addNote(words: Words): Promise<void> {
    if (this.isAddingNote) return;
    this.isAddingNote = true;
    const id = await this.act<string>("note", { words });
    this.isAddingNote = false;
    if (id === undefined) return;
    const now = this.drafts.get(NEW_NOTE)?.words ?? words;
    this.drafts.set(NEW_NOTE, null);
    if (now !== words) this.drafts.set(id, { seen: words, words: now });
    this.notice = "Saved.";
    this.focusNext = now === words ? "edit" : "notes";
    await this.reveal(id);
  }
}
