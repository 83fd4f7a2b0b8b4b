/** Under a text: what it did, and when, as the rules played it. */

import { onChangeOf } from "common/page";
import { classes } from "common/vdom";
import { reveal } from "./boxes";
import type { Controller } from "./controller";

interface PreviewProps {
  tuner: Controller;
  place: string;
  name: string;
  text: string;
}

function revealWhileTyped(preview: Element): void {
  queueMicrotask(() => {
    if (preview.parentElement?.querySelector(".written:focus-within")) reveal(preview);
  });
}

export function Preview({ tuner, place, name, text }: PreviewProps) {
  const preview = tuner.previews.at(place, name);
  if (!preview || (preview.text && !text.trim())) return null;
  const { lines } = preview;
  const isStale = preview.text !== text || !tuner.previews.isCurrent;
  return (
    <ul
      class={classes("preview", isStale && "stale")}
      aria-label={`What ${name} does in play`}
      aria-busy={isStale}
      ref={onChangeOf(preview.text, revealWhileTyped)}
      title="From a real play of this text, on its own"
    >
      {lines.map((line, index) => (
        <li class={classes(!line.is_shown && "unseen")}>
          {line.heading && line.heading !== lines[index - 1]?.heading && <h4>{line.heading}</h4>}
          <span>{line.when}:</span> {line.does}
        </li>
      ))}
    </ul>
  );
}
