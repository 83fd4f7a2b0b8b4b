/** Sends commands to the kernel, and reports when it does not answer. */

interface Signal {
  connect(slot: () => void): void;
  disconnect(slot: () => void): void;
}

interface Kernel {
  status: string;
  connectionStatus: string;
  statusChanged: Signal;
  connectionStatusChanged: Signal;
}

/** What anywidget gives a view. It takes the view's listeners off the model when the view goes. */
export interface Context<Traits> {
  el: HTMLElement;
  /** Aborted when the view goes. */
  signal: AbortSignal;
  model: {
    get<Name extends keyof Traits>(name: Name): Traits[Name];
    on(event: string, listener: (message: never) => void): void;
    send(message: object): void;
    widget_manager?: { kernel?: Kernel | null };
  };
  host: { getWidget(reference: string): Promise<{ render(options: object): Promise<void> }> };
}

interface Answer {
  id: string;
  result?: unknown;
  error?: string;
}

interface Request {
  settle(answer: Answer): void;
  late: boolean;
}

const PATIENCE_MS = 1200;
const GONE = ["restarting", "autorestarting", "terminating", "dead"];

export class Link {
  /** The kernel that made this widget is gone, and no other will answer it. */
  dead = false;
  private requests = new Map<string, Request>();
  private kernel: Kernel | null | undefined;

  constructor(
    private context: Context<unknown>,
    private changed: () => void,
  ) {
    const { model } = context;
    model.on("msg:custom", (answer: Answer) => this.requests.get(answer.id)?.settle(answer));
    const kernel = (this.kernel = model.widget_manager?.kernel);
    const check = () => {
      this.dead ||= GONE.includes(kernel?.status ?? "");
      if (this.dead || kernel?.status === "unknown") changed();
    };
    for (const [signal, slot] of [
      [kernel?.statusChanged, check],
      [kernel?.connectionStatusChanged, changed],
    ] as const) {
      signal?.connect(slot);
      context.signal.addEventListener("abort", () => signal?.disconnect(slot));
    }
  }

  /** Whether the kernel is gone or out of reach, and not merely busy. */
  get isCutOff(): boolean {
    return this.dead || (this.kernel?.connectionStatus ?? "connected") !== "connected";
  }

  /** Why commands are going unanswered; empty if they are not. */
  get trouble(): string {
    if (this.dead) return "The kernel has stopped or restarted. Run this cell again.";
    if (this.isCutOff) return "The connection to the kernel is lost.";
    const late = [...this.requests.values()].some((request) => request.late);
    return late ? "The kernel is busy, or has stopped. Waiting for its answer…" : "";
  }

  ask<Result>(command: string, args: object = {}): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.dead) throw new Error(this.trouble);
      const id = Math.random().toString(36).slice(2);
      const timer = setTimeout(() => {
        request.late = true;
        this.changed();
      }, PATIENCE_MS);
      const request: Request = {
        late: false,
        settle: (answer) => {
          clearTimeout(timer);
          this.requests.delete(id);
          if (answer.error === undefined) resolve(answer.result as Result);
          else reject(new Error(answer.error));
          if (request.late) this.changed();
        },
      };
      this.requests.set(id, request);
      this.context.model.send({ id, command, arguments: args });
    });
  }
}
