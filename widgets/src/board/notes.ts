/** Notes that are being written. Each draft belongs to the move of the fight that it was begun on. */

import { Drafts, type Other } from "common/drafts";
import type { Design, View } from "./types";

/** What the notes need from the board's controller. */
interface Board {
  readonly context: { signal: AbortSignal };
  readonly design: Design;
  readonly view: View;
  readonly author: string;
  readonly repaint: () => void;
  askAsSeen(command: "note", args: object): Promise<unknown>;
  closeSheet(): void;
}

export interface Draft {
  text: string;
  /** Its move and fight, in words, for when another is on the board. */
  where: string;
}

/** One of this view's drafts has no key. */
export type Unpinned = Omit<Other<Draft>, "key"> & { key?: string };

export const moveName = (move: number) => (move ? `move ${move}` : "the opening");

export class Notes {
  /** The move that the sheet is open on. */
  move = 0;
  /** Brings back the note that was just removed. */
  restore: (() => unknown) | null = null;
  private code = "";
  private drafts: Drafts<Draft>;

  constructor(private board: Board) {
    this.drafts = new Drafts("braziers-note:", board.repaint, board.context.signal);
  }

  private get codes(): string[] {
    return this.board.view.codes.map((code) => this.board.author + code);
  }

  get text(): string {
    return this.drafts.get(this.code)?.text ?? this.pinned;
  }

  get pinned(): string {
    return this.board.view.notes.find((note) => note.move === this.move)?.text ?? "";
  }

  /** Of any author. */
  get allUnpinned(): Unpinned[] {
    const own = this.drafts.ids.map((id) => ({ id, value: this.drafts.get(id) as Draft }));
    return [...own, ...this.drafts.others()];
  }

  get unpinned(): Unpinned[] {
    return this.allUnpinned.filter(({ id }) => id.startsWith(this.board.author));
  }

  get unpinnedElsewhere(): Unpinned[] {
    return this.unpinned.filter(({ id, key }) => key || id !== this.code);
  }

  get unpinnedHere(): boolean {
    return this.unpinned.some(({ id }) => this.moveOf(id) >= 0);
  }

  /** Its move in the fight on the board, or -1. */
  moveOf(id: string): number {
    return this.codes.indexOf(id);
  }

  turnTo(move: number): void {
    this.move = move;
    this.code = this.codes[move] ?? "";
    this.restore = null;
  }

  /** If its move has left the board, the sheet turns to the last one, and the draft stays behind. */
  follow(): void {
    if (this.moveOf(this.code) < 0) this.turnTo(this.codes.length - 1);
  }

  write(text: string): void {
    const { design, view } = this.board;
    const where = `${moveName(this.move)} of ${design.name}${view.seed && `, seed ${view.seed}`}`;
    this.drafts.set(this.code, text === this.pinned ? null : { text, where });
    this.board.repaint();
  }

  async pin(): Promise<void> {
    const { board, move, code, text, pinned } = this;
    if (!(await board.askAsSeen("note", { move, text }))) return;
    if (this.drafts.get(code)?.text === text) this.drafts.set(code, null);
    const isRemoval = pinned !== "" && text.trim() === "";
    this.restore = isRemoval
      ? () => {
          this.write(pinned);
          return this.pin();
        }
      : null;
    if (isRemoval || this.drafts.get(code)) board.repaint();
    else board.closeSheet();
  }

  /** Go on writing it: on its own move if the board has that, and otherwise on this one. */
  take(draft: Unpinned): void {
    const isHome = this.moveOf(draft.id) >= 0;
    if (isHome) this.turnTo(this.moveOf(draft.id));
    if (isHome && !draft.key) return this.board.repaint();
    const { text } = draft.value;
    const replaces = isHome && !this.drafts.get(this.code) && text.includes(this.pinned);
    this.write(replaces ? text : [this.text, text].filter(Boolean).join("\n\n"));
    this.forget(draft);
  }

  discard(draft: Unpinned): void {
    this.restore = () => {
      this.drafts.setAside(draft.id);
      this.drafts.set(draft.id, draft.value);
      this.restore = null;
      this.board.repaint();
    };
    this.forget(draft);
  }

  private forget({ id, key, value }: Unpinned): void {
    if (key) this.drafts.discard({ id, key, value });
    else this.drafts.set(id, null);
    this.board.repaint();
  }
}
