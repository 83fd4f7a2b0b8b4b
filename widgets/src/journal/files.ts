/** Downloading and uploading a journal. */

import type { Drafts, Other } from "common/drafts";
import { chosenFile, download } from "common/page";
import type { WidgetController } from "common/widget";
import type { Draft, Traits } from "./types";

/** What downloads and uploads need from the journal's controller. */
interface Journal extends Pick<WidgetController<Traits, never>, "link" | "trait" | "ask" | "fail"> {
  readonly drafts: Drafts<Draft>;
  readonly listing: Traits["_listing"];
  readonly repaint: () => void;
  error: string;
  notice: string;
  update(changes: { focusNext?: string; notice?: string }): void;
  act(command: string, args: object): Promise<unknown>;
  isEdited(id: string): boolean;
  editsElsewhere(): Other<Draft>[];
  save(id: string): Promise<void>;
  reveal(id: string): Promise<void>;
}

const MAX_UPLOAD_MB = 100;
const PIECE_BYTES = 1e6;
const TYPES = { ".html": "text/html", ".csv": "text/csv", ".jsonl": "text/plain" };
export type Suffix = keyof typeof TYPES;

/** A kind of file, and the search and tags that its entries match. */
export interface Wanted {
  suffix: Suffix;
  text: string;
  tags: string[];
}

export class Files {
  /** The export that is waiting for the user to decide about unsaved edits. */
  asked: Wanted | null = null;
  private awaited: (Wanted & { ticket: string }) | null = null;

  constructor(private journal: Journal) {}

  /** The entries with an unsaved edit in this view, and those with one elsewhere. */
  get unsaved(): { own: string[]; elsewhere: string[] } {
    const { journal } = this;
    const own = journal.drafts.ids.filter((id) => journal.isEdited(id));
    return { own, elsewhere: [...new Set(journal.editsElsewhere().map(({ id }) => id))] };
  }

  async export(wanted: Wanted, ignoresUnsaved = false): Promise<void> {
    const { journal } = this;
    const { own, elsewhere } = this.unsaved;
    this.asked = !ignoresUnsaved && own.length + elsewhere.length ? wanted : null;
    if (this.asked) return journal.update({ focusNext: "unsaved" });
    this.awaited = { ticket: String(Math.random()), ...wanted };
    await journal.act("export", this.awaited);
  }

  /** An edit that cannot be saved stops the export, and is shown. */
  async saveAndExport(wanted: Wanted): Promise<void> {
    const { journal } = this;
    this.asked = null;
    for (const id of this.unsaved.own) {
      await journal.save(id);
      if (!journal.isEdited(id)) continue;
      const { error } = journal;
      await journal.reveal(id);
      return journal.fail(`Nothing was downloaded, since this edit is not saved. ${error}`);
    }
    await this.export(wanted);
  }

  async collect(): Promise<void> {
    const { journal, awaited } = this;
    const { ticket, status, reason } = journal.trait("_export");
    journal.repaint();
    if (!awaited || awaited.ticket !== ticket || status === "running") return;
    this.awaited = null;
    if (status === "failed") journal.error = reason ?? "";
    else {
      const text = await journal.ask<string>("collect", { ticket });
      if (text === undefined) return;
      const isPart = awaited.text.trim() || awaited.tags.length;
      download(`journal${isPart ? "-part" : ""}${awaited.suffix}`, text, TYPES[awaited.suffix]);
      if (isPart) journal.notice = "The file holds only the entries that match.";
      else if (awaited.suffix === ".jsonl" && journal.listing.deleted.length)
        journal.notice = "The file holds the deleted entries too.";
      if (journal.listing.faults.length)
        journal.notice = "What can't be read was left out of the file.";
    }
    journal.repaint();
  }

  async upload(event: Event): Promise<void> {
    const { journal } = this;
    journal.error = journal.notice = "";
    try {
      const file = chosenFile(event, MAX_UPLOAD_MB);
      if (file) journal.update({ notice: await this.sendInPieces(file) });
    } catch (failure) {
      journal.fail(failure);
    }
  }

  private async sendInPieces(file: File): Promise<string> {
    const decoder = new TextDecoder("utf-8", { fatal: true });
    for (let start = 0; ; start += PIECE_BYTES) {
      const last = start + PIECE_BYTES >= file.size;
      const text = await file
        .slice(start, start + PIECE_BYTES)
        .arrayBuffer()
        .then((bytes) => decoder.decode(bytes, { stream: !last }))
        .catch((failure) => {
          const reason = failure instanceof TypeError ? "it is not UTF-8 text." : failure.message;
          throw new Error(`${file.name}: ${reason}`);
        });
      const piece = { file: file.name, text, first: !start, last };
      const said = await this.journal.link.ask<string>("upload", piece);
      if (last) return said;
    }
  }
}
