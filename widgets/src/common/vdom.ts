/** JSX that is patched into the page in place, so focus, scrolling and animations survive. */

export type Props = Record<string, unknown>;
export type Child = Node | string | number | boolean | null | undefined | Child[];

interface Node {
  tag: string;
  props: Props;
  children: Child[];
}

interface Mounted {
  tag: string;
  props: Props;
  element: Element | Text;
  children: Map<string, Mounted>;
}

declare global {
  namespace JSX {
    type Element = Child;
    interface IntrinsicElements {
      [tag: string]: Props;
    }
    interface IntrinsicAttributes {
      key?: string | number;
    }
    interface ElementChildrenAttribute {
      children: unknown;
    }
  }
}

const TEXT = "#text";
const SVG = "http://www.w3.org/2000/svg";

/** A child with no key is known by its place, counting the empty places too. */
function* keyed(children: Child[], path = ""): Generator<[string, Node]> {
  for (const [index, child] of children.entries()) {
    if (Array.isArray(child)) yield* keyed(child, `${path}${index}.`);
    else if (typeof child === "string" || typeof child === "number")
      yield [`${path}${index}`, { tag: TEXT, props: { text: String(child) }, children: [] }];
    else if (child && child !== true)
      yield [`${path}${child.tag}:${child.props.key ?? `#${index}`}`, child];
  }
}

function assign(element: Element | Text, name: string, value: unknown, last: unknown): void {
  if (element instanceof Text) element.data = String(value);
  else if (name === "key" || name === "ref") return;
  else if (name.startsWith("on")) {
    // Unlike a handler set as a property, a listener cancels nothing by returning false.
    if (last) element.removeEventListener(name.slice(2), last as EventListener);
    if (value) element.addEventListener(name.slice(2), value as EventListener);
  } else if (name === "value" || name === "checked")
    Object.assign(element, { [name]: value ?? null });
  else if (value == null || (value === false && !name.startsWith("aria-")))
    element.removeAttribute(name);
  else element.setAttribute(name, String(value));
}

function createElement(parent: Element, tag: string): Element | Text {
  if (tag === TEXT) return new Text();
  if (tag === "svg" || parent instanceof SVGElement) return document.createElementNS(SVG, tag);
  return document.createElement(tag);
}

function create(parent: Element, tag: string): Mounted {
  return { tag, props: {}, element: createElement(parent, tag), children: new Map() };
}

function patch(parent: Element, old: Map<string, Mounted>, children: Child[]) {
  const wanted = new Map(keyed(children));
  for (const [key, mounted] of old) if (!wanted.has(key)) mounted.element.remove();
  const now = new Map<string, Mounted>();
  let cursor = parent.firstChild;
  for (const [key, node] of wanted) {
    const mounted = old.get(key) ?? create(parent, node.tag);
    const { element, props } = mounted;
    if (element === cursor) cursor = cursor.nextSibling;
    else parent.insertBefore(element, cursor);
    if (element instanceof Element)
      mounted.children = patch(element, mounted.children, node.children);
    for (const name of Object.keys({ ...props, ...node.props }))
      if (props[name] !== node.props[name]) assign(element, name, node.props[name], props[name]);
    mounted.props = node.props;
    if (typeof node.props.ref === "function") node.props.ref(element);
    now.set(key, mounted);
  }
  return now;
}

/** The second click of a double click would land on whatever has taken the first one's place. */
function ignoreRepeatedClicks(host: HTMLElement): void {
  let wasOnce = false;
  const check = (event: MouseEvent) => {
    if (event.detail <= 1) wasOnce = (event.target as Element).closest("[data-once]") !== null;
    else if (wasOnce) event.stopPropagation();
  };
  host.addEventListener("click", check, { capture: true });
}

/**
 * A function that draws into `host`. Focus that loses its element falls back to the root.
 * A double click on an element marked `data-once` is one click.
 */
export function painter(host: HTMLElement): (root: Child) => void {
  let mounted = new Map<string, Mounted>();
  ignoreRepeatedClicks(host);
  return (root) => {
    const hadFocus = host.contains(document.activeElement);
    mounted = patch(host, mounted, [root]);
    if (hadFocus && !host.contains(document.activeElement))
      (host.firstElementChild as HTMLElement).focus({ preventScroll: true });
  };
}

export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}
