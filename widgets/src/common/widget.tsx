/** What all widgets share: the base controller, the root element and the entry point. */

import { type Context, Link } from "./link";
import { keepFromNotebook, messageOf } from "./page";
import { Plots } from "./plots";
import { type Child, painter, type Props } from "./vdom";

export abstract class WidgetController<Traits, Self> {
  /** The element that it is drawn in. */
  abstract readonly surface: HTMLElement;
  readonly link: Link;
  readonly plots: Plots;
  error = "";

  constructor(
    readonly context: Context<Traits>,
    readonly repaint: () => void,
  ) {
    this.link = new Link(context, () => this.update({}));
    this.plots = new Plots((command) => this.link.ask(command), context.signal);
  }

  get problem(): string {
    return this.link.trouble || this.error;
  }

  trait<Name extends keyof Traits>(name: Name): Traits[Name] {
    return this.context.model.get(name);
  }

  watch(name: keyof Traits & string, changed: () => unknown = this.repaint): void {
    this.context.model.on(`change:${name}`, changed);
  }

  update(changes: Partial<Self>): void {
    Object.assign(this, changes);
    this.repaint();
  }

  /** Undefined if it fails, and then the error shows. */
  ask<Result>(command: string, args: object = {}): Promise<Result | undefined> {
    return this.link.ask<Result>(command, args).catch((failure) => this.fail(failure));
  }

  fail(failure: unknown): undefined {
    this.error = messageOf(failure);
    this.repaint();
  }
}

/** What anywidget mounts: one controller for each view. */
export function widget<Traits, Controller extends { surface: HTMLElement }>(
  Kind: new (context: Context<Traits>, repaint: () => void) => Controller,
  draw: (controller: Controller) => Child,
) {
  function render(context: Context<Traits>): void {
    if (context.signal.aborted) return;
    const repaint = () => paint(draw(controller));
    const controller = new Kind(context, repaint);
    const paint = painter(controller.surface);
    repaint();
  }
  return { render };
}

interface RootProps extends Props {
  class: string;
  onKey?: (event: KeyboardEvent) => void;
}

export function Root({ class: kind, onKey, ...rest }: RootProps) {
  const onkeydown = (event: KeyboardEvent) => {
    keepFromNotebook(event);
    onKey?.(event);
  };
  return (
    <div
      class={`bz ${kind}`}
      role="group"
      data-lm-suppress-shortcuts
      onkeydown={onkeydown}
      {...rest}
    />
  );
}

/** It is there even when empty, so that a screen reader announces what is put in it. */
export function Problem(props: Props) {
  return <p class="problem" role="alert" {...props} />;
}
