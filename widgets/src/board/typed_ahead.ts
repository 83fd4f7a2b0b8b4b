/** Keys that are pressed while the board waits for the kernel. They are played in order afterwards. */

/** What a key does. False if it could not do it, so that the keys after it make no sense. */
type Press = () => boolean;

export class TypedAhead {
  private presses: Press[] = [];
  private unanswered = 0;

  /** `dropped` is called when keys are dropped because the one before them failed. */
  constructor(private dropped: () => void) {}

  get isWaiting(): boolean {
    return this.unanswered > 0;
  }

  get count(): number {
    return this.presses.length;
  }

  add(press: Press): void {
    this.presses.push(press);
  }

  clear(): void {
    this.presses = [];
  }

  /** Hold keys back until a command is answered, and then play them if it went as expected. */
  async waitFor(wentAsExpected: Promise<boolean>): Promise<void> {
    this.unanswered += 1;
    let goesOn = await wentAsExpected;
    await new Promise((resolve) => setTimeout(resolve)); // Whoever asked draws the answer first.
    this.unanswered -= 1;
    while (goesOn && this.count && !this.isWaiting) goesOn = (this.presses.shift() as Press)();
    if (goesOn || !this.count) return;
    this.clear();
    this.dropped();
  }
}
