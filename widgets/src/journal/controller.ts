/** What the journal is showing, and what its controls do. */

import { Kept } from "../common/kept";
import { Link, type Model } from "../common/link";
import { download, messageOf } from "../common/page";
import type { Draft, Entry, Listed, Traits, Words } from "./types";

const MAX_UPLOAD_MB = 100;
const PIECE_BYTES = 1e6;

export class Controller {
  readonly link: Link<Traits>;
  readonly drafts: Kept<Draft>;
  text = "";
  tags: string[] = [];
  entry: Entry | null = null;
  error = "";
  notice = "";
  /** The control that takes the focus when it is next drawn. */
  focusNext = "";
  private found: Set<string> | null = null;
  private chosen = "";
  private reading = "";

  constructor(
    private model: Model<Traits>,
    readonly repaint: () => void,
  ) {
    this.link = new Link(model, repaint);
    this.drafts = new Kept(`braziers-journal:${this.listing.folder}:`);
    this.chosen = this.drafts.ids[0] ?? "";
    this.link.listen("change:_listing", () => this.search(this.text, this.tags));
    this.link.listen("change:_rerun", repaint);
  }

  get listing(): Traits["_listing"] {
    return this.model.get("_listing");
  }

  get rerun(): Traits["_rerun"] {
    return this.model.get("_rerun");
  }

  /** The entries that match, and any unsaved edit whose entry has gone. */
  get shown(): Listed[] {
    const { entries } = this.listing;
    const orphans = this.drafts.ids
      .filter((id) => !entries.some((entry) => entry.id === id))
      .map((id) => ({ id, heading: id, kind: "gone", stamp: "", verdict: "", recorded: "" }))
      .map((orphan) => ({ ...orphan, tags: [] }));
    return [...orphans, ...entries.filter(({ id }) => this.found?.has(id) ?? true)];
  }

  get current(): Listed | undefined {
    const { shown } = this;
    return shown.find(({ id }) => id === this.chosen) ?? shown[0];
  }

  async ask<Result>(command: string, args: object = {}): Promise<Result | undefined> {
    try {
      return await this.link.ask<Result>(command, args);
    } catch (failure) {
      this.error = messageOf(failure);
      this.repaint();
      return undefined;
    }
  }

  /** Something that the user asked for, which replaces the last message. */
  act<Result>(command: string, args: object = {}): Promise<Result | undefined> {
    this.error = this.notice = "";
    this.repaint();
    return this.ask(command, args);
  }

  choose(id: string): void {
    this.chosen = id;
    this.error = this.notice = this.reading = "";
    void this.read();
  }

  /** Fetch the current entry, unless this version of it has been asked for already. */
  async read(): Promise<void> {
    const { current } = this;
    this.repaint();
    const wanted = `${current?.id} ${current?.stamp}`;
    if (!current?.stamp || wanted === this.reading) return;
    this.reading = wanted;
    const entry = await this.ask<Entry>("read", { id: current.id });
    if (entry && wanted === this.reading) this.entry = entry;
    this.repaint();
  }

  async search(text: string, tags: string[]): Promise<void> {
    [this.text, this.tags] = [text, tags];
    this.repaint();
    const ids =
      text.trim() || tags.length ? await this.ask<string[]>("search", { text, tags }) : null;
    if (text !== this.text || tags !== this.tags || ids === undefined) return;
    this.found = ids && new Set(ids);
    await this.read();
  }

  draft(id: string, draft: Draft | null, focus = ""): void {
    this.drafts.set(id, draft);
    [this.chosen, this.focusNext] = [id, focus];
    this.repaint();
  }

  async save(id: string): Promise<void> {
    const sent = this.drafts.get(id);
    if (!sent) return;
    const { words } = sent;
    const seen = { ...sent.seen, ...sent.theirs };
    const theirs = await this.act<Partial<Words> | null>("save", { id, seen, words });
    const now = this.drafts.get(id);
    if (theirs === undefined || !now) return;
    if (theirs) this.drafts.set(id, { ...now, seen, theirs });
    else if (now.words !== words) this.drafts.set(id, { seen: words, words: now.words });
    else {
      this.drafts.set(id, null);
      [this.notice, this.focusNext] = ["Saved.", id === this.chosen ? "edit" : ""];
    }
    this.repaint();
  }

  async export(suffix: string, type: string): Promise<void> {
    const text = await this.act<string>("export", { suffix });
    if (text === undefined) return;
    download(`journal${suffix}`, text, type);
    if (this.listing.faults.length) this.notice = "What can't be read was left out of the file.";
    this.repaint();
  }

  async upload(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    input.value = "";
    if (!file) return;
    this.error = this.notice = "";
    try {
      if (file.size > MAX_UPLOAD_MB * 1e6)
        throw new Error(`it is larger than the limit of ${MAX_UPLOAD_MB} MB.`);
      const decoder = new TextDecoder("utf-8", { fatal: true });
      for (let start = 0, last = false; !last; start += PIECE_BYTES) {
        last = start + PIECE_BYTES >= file.size;
        const bytes = await file.slice(start, start + PIECE_BYTES).arrayBuffer();
        const text = decoder.decode(bytes, { stream: !last });
        const said = await this.ask<string>("upload", {
          file: file.name,
          text,
          first: !start,
          last,
        });
        if (said === undefined) break;
        this.notice = said;
      }
    } catch (failure) {
      const reason = failure instanceof TypeError ? "it is not UTF-8 text." : messageOf(failure);
      this.error = `${file.name}: ${reason}`;
    }
    this.repaint();
  }
}
