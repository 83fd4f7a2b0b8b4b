/** The files that go out of the journal, and the one that comes in. */

import { download, messageOf } from "../common/page";
import type { Controller } from "./controller";
import { changedIn } from "./types";

const MAX_UPLOAD_MB = 100;
const PIECE_BYTES = 1e6;
const TYPES = { ".html": "text/html", ".csv": "text/csv", ".jsonl": "text/plain" };
export type Suffix = keyof typeof TYPES;

export class Files {
  /** The export that waits for word on the unsaved edits. */
  asked: Suffix | null = null;
  private awaited: { ticket: string; suffix: Suffix } | null = null;

  constructor(private journal: Controller) {}

  /** The entries with an unsaved edit in this view, and those with one elsewhere. */
  get unsaved(): { own: string[]; elsewhere: string[] } {
    const { drafts } = this.journal;
    const own = drafts.ids.filter((id) => this.journal.isEdited(id));
    const others = drafts.others().filter(({ value }) => changedIn(value).length);
    return { own, elsewhere: [...new Set(others.map(({ id }) => id))] };
  }

  async export(suffix: Suffix, knowingly = false): Promise<void> {
    const { journal } = this;
    const { own, elsewhere } = this.unsaved;
    this.asked = !knowingly && own.length + elsewhere.length ? suffix : null;
    if (this.asked) {
      journal.focusNext = "unsaved";
      return journal.repaint();
    }
    this.awaited = { ticket: String(Math.random()), suffix };
    await journal.act("export", this.awaited);
  }

  /** An edit that cannot be saved stops the export, and is shown. */
  async saveAndExport(suffix: Suffix): Promise<void> {
    const { journal } = this;
    this.asked = null;
    for (const id of this.unsaved.own) {
      await journal.save(id);
      if (!journal.isEdited(id)) continue;
      const { error } = journal;
      await journal.reveal(id);
      journal.error = `Nothing was downloaded, since this edit is not saved. ${error}`;
      return journal.repaint();
    }
    await this.export(suffix);
  }

  async collect(): Promise<void> {
    const { journal, awaited } = this;
    const { ticket, status, reason } = journal.exporting;
    journal.repaint();
    if (!awaited || awaited.ticket !== ticket || status === "running") return;
    this.awaited = null;
    if (status === "failed") journal.error = reason ?? "";
    else {
      const text = await journal.ask<string>("collect", { ticket });
      if (text === undefined) return;
      download(`journal${awaited.suffix}`, text, TYPES[awaited.suffix]);
      if (journal.listing.faults.length)
        journal.notice = "What can't be read was left out of the file.";
    }
    journal.repaint();
  }

  async upload(input: HTMLInputElement): Promise<void> {
    const { journal } = this;
    const file = input.files?.[0];
    input.value = "";
    if (!file) return;
    journal.error = journal.notice = "";
    try {
      if (file.size > MAX_UPLOAD_MB * 1e6)
        throw new Error(`it is larger than the limit of ${MAX_UPLOAD_MB} MB.`);
      const decoder = new TextDecoder("utf-8", { fatal: true });
      for (let start = 0, last = false; !last; start += PIECE_BYTES) {
        last = start + PIECE_BYTES >= file.size;
        const bytes = await file.slice(start, start + PIECE_BYTES).arrayBuffer();
        const text = decoder.decode(bytes, { stream: !last });
        const said = await journal.ask<string>("upload", {
          file: file.name,
          text,
          first: !start,
          last,
        });
        if (said === undefined) break;
        journal.notice = said;
      }
    } catch (failure) {
      const reason = failure instanceof TypeError ? "it is not UTF-8 text." : messageOf(failure);
      journal.error = `${file.name}: ${reason}`;
    }
    journal.repaint();
  }
}
