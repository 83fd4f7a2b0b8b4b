/** What Python says of the texts as they are typed: their faults, and the words that can follow. */

import type { Link } from "common/link";
import { namesOf, textsOf } from "./design";
import type { Design, Entry, Fix, Remark, Span, TextFault, Traits } from "./types";
import { canonical } from "./undo";

/** What the checks need from the tuner's controller. */
interface Tuner {
  readonly link: Link;
  readonly design: Design;
  readonly setup: Traits["_setup"];
  readonly tuned: Traits["_tuned"];
  readonly typing: string;
  readonly repaint: () => void;
  commit(): void;
}

/** After this long without a key, a text is simulated, or else its fault is shown. */
const PAUSE_MS = 500;

/** Where the user is typing. The cursor counts whole characters, as spans do. */
interface Caret {
  place: string;
  text: string;
  cursor: number;
}

/** A text before a span, within it and after it. */
export function cut(text: string, [start, end]: Span): [string, string, string] {
  const characters = [...text];
  const part = (from: number, to?: number) => characters.slice(from, to).join("");
  return [part(0, start), part(start, end), part(end)];
}

export class TextChecks {
  faults: TextFault[] = [];
  /** The offer that the arrow keys have reached, or -1. */
  chosen = -1;
  private caret: Caret | undefined;
  private offered: { text: string; offers: Fix[] } = { text: "", offers: [] };
  private typedIn = "";
  private hasPaused = false;
  private timer = 0;
  private asked = "";
  private isAsking = false;

  constructor(private tuner: Tuner) {}

  /** Python may be a key or two behind, so its offers are narrowed to what has been typed since. */
  offersAt(place: string): Fix[] {
    if (this.caret?.place !== place) return [];
    const { text, cursor } = this.caret;
    return this.offered.offers.flatMap(({ span: [start], words }) => {
      const span: Span = [start, cursor];
      const [before, typed] = cut(text, span);
      const fits = start <= cursor && before === cut(this.offered.text, span)[0];
      const goesOn = words.toLowerCase().startsWith(typed.toLowerCase().replace("“", '"'));
      return fits && goesOn && words.length > typed.length ? [{ span, words }] : [];
    });
  }

  /** A sentence is not at fault for being unfinished while it is typed. */
  faultAt(place: string): TextFault | undefined {
    const fault = this.faults.find((each) => each.place === place);
    if (!fault || this.caret?.place !== place) return fault;
    const { text, cursor } = this.caret;
    const isBehind = cut(text, [fault.span[1], cursor])[1].includes(".");
    const isAtRest = this.hasPaused && !this.offersAt(place).length && fault.text === text;
    return isBehind || isAtRest ? fault : undefined;
  }

  /** Their spans are of the text without the space around it. */
  warningsOf(home: string, name: string, text: string): Remark[] {
    return this.tuner.tuned.warnings.filter(
      (each) => each.home === home && each.name === name.trim() && each.text === text.trim(),
    );
  }

  get placesWithFaults(): string[] {
    return this.faults.map(({ place }) => place).filter((place) => this.faultAt(place));
  }

  get placesWithWarnings(): string[] {
    return textsOf(this.tuner.design)
      .filter(({ home, name, text }) => this.warningsOf(home, name, text).length)
      .map(({ place }) => place);
  }

  typedAt(caret: Caret): void {
    if (caret.place !== this.caret?.place) this.offered = { text: "", offers: [] };
    this.caret = caret;
    this.chosen = -1;
    this.hasPaused = false;
    this.typedIn = caret.place;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.hasPaused = true;
      this.settle();
    }, PAUSE_MS);
  }

  /** The user has left the box, moved its cursor or put the offers away. */
  leave(): void {
    this.caret = undefined;
    this.chosen = -1;
  }

  /** Ask Python to check the texts. Send one request at a time, skipping to the newest. */
  async check(): Promise<void> {
    if (this.isAsking) return;
    this.isAsking = true;
    while (canonical(this.question()) !== this.asked) {
      const question = this.question();
      this.asked = canonical(question);
      const text = this.caret?.text ?? "";
      const { faults, offers } = question.boxes.length
        ? await this.tuner.link.ask<Answer>("check", question).catch(() => NOTHING)
        : NOTHING;
      this.faults = faults;
      this.offered = { text, offers };
      this.tuner.repaint();
    }
    this.isAsking = false;
    this.settle();
  }

  private question() {
    const { design } = this.tuner;
    const { place = "", cursor = 0 } = this.caret ?? {};
    const effects = Object.keys(this.tuner.setup.effects.card);
    const numbersOf = (entry: Entry) =>
      Object.fromEntries(effects.map((key) => [key, Math.trunc(Number(entry[key])) || 0]));
    const boxes = textsOf(design)
      .filter((box) => box.text || box.place === place)
      .map(({ place, home, text, entry }) => ({
        place,
        home,
        text,
        name: String(entry.name),
        numbers: numbersOf(entry),
      }));
    const statuses = namesOf(design.statuses);
    const cards = namesOf(design.cards);
    const tags = design.cards.map((card) => String(card.tags ?? ""));
    return { boxes, statuses, cards, tags, place, cursor };
  }

  /** After a pause in typing, a text with no fault is simulated without leaving its box. */
  private settle(): void {
    const place = this.typedIn;
    const hasNoFault = !this.isAsking && !this.faults.some((fault) => fault.place === place);
    if (this.hasPaused && hasNoFault && place && this.tuner.typing === place) this.tuner.commit();
    this.tuner.repaint();
  }
}

interface Answer {
  faults: TextFault[];
  offers: Fix[];
}

const NOTHING: Answer = { faults: [], offers: [] };
