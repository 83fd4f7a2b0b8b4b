/** What anywidget gives a board in a notebook, made here of Python in the page. */

import { part } from "./python";

type Listener = (message: never) => void;

export class Model<Traits> {
  private traits = {} as Traits;
  private listeners: [event: string, listener: Listener][] = [];

  constructor(private python: (message: string) => string) {}

  get<Name extends keyof Traits>(name: Name): Traits[Name] {
    return this.traits[name];
  }

  on(event: string, listener: Listener): void {
    this.listeners.push([event, listener]);
  }

  /** Python answers at once. All traits change before any listener hears of one. */
  send(message: { id?: string; command?: string; arguments?: object }): { error?: string } {
    if (message.command === "vega") {
      void part("vega")
        .then((response) => response.text())
        .then((result) => this.tell("msg:custom", { id: message.id, result }));
      return {};
    }
    const { traits, reply } = JSON.parse(this.python(JSON.stringify(message)));
    Object.assign(this.traits as object, traits);
    for (const name of Object.keys(traits)) this.tell(`change:${name}`);
    this.tell("msg:custom", reply);
    return reply;
  }

  private tell(event: string, message?: object): void {
    for (const [heard, listener] of this.listeners) if (heard === event) listener(message as never);
  }
}
