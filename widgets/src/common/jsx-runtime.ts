/** What the compiler turns JSX into. */

import type { Child, Props } from "./vdom";

export function jsx(tag: string | ((props: Props) => Child), given: Props, key = given.key): Child {
  if (typeof tag !== "string") return tag({ ...given, key });
  const { children, ...props } = given;
  return { tag, props: { ...props, key }, children: [children as Child] };
}

export const jsxs = jsx;
