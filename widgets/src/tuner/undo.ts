/** A value with undo and redo. */

const MOST_STEPS = 200;

export class History<Value> {
  readonly past: Value[] = [];
  readonly future: Value[] = [];
  private gesture = "";

  constructor(public now: Value) {}

  /** Changes that name one gesture, such as a drag or a spell of typing, are one step. */
  change(to: Value, gesture = ""): void {
    if (same(to, this.now)) return;
    if (!gesture || gesture !== this.gesture) this.past.push(this.now);
    if (this.past.length > MOST_STEPS) this.past.shift();
    this.future.length = 0;
    this.now = to;
    this.gesture = gesture;
  }

  endGesture(): void {
    this.gesture = "";
  }

  undo(): void {
    this.step(this.past, this.future);
  }

  redo(): void {
    this.step(this.future, this.past);
  }

  private step(from: Value[], to: Value[]): void {
    const next = from.pop();
    if (next === undefined) return;
    to.push(this.now);
    this.now = next;
    this.endGesture();
  }
}

/** JSON that is the same for equal values, whatever order their keys came in. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_, part) =>
    part?.constructor === Object ? Object.fromEntries(Object.entries(part).sort()) : part,
  );
}

export function same(one: unknown, other: unknown): boolean {
  return canonical(one) === canonical(other);
}
