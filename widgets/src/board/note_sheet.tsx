/** The sheet on which a note is written, with any that were begun elsewhere and not pinned. */

import { focusOnce } from "../common/page";
import { type Child, h } from "../common/vdom";
import type { Controller } from "./controller";
import { Button } from "./buttons";
import { moveName } from "./notes";

function Unpinned({ board }: { board: Controller }): Child {
  const { notes } = board;
  const drafts = notes.unpinnedElsewhere;
  return (
    drafts.length > 0 && [
      <h4>Not pinned yet</h4>,
      <table class="list unpinned">
        {drafts.map((draft) => (
          <tr key={draft.key ?? draft.id}>
            <td>
              <small class="nothing">
                On {draft.value.where}
                {notes.moveOf(draft.id) < 0 && ", which is not on the board"}
                {draft.key && ", from another tab or board"}
              </small>
              <p>{draft.value.text || "(emptied)"}</p>
            </td>
            <td>
              <Button board={board} class="action" data-once act={() => notes.take(draft)}>
                {notes.moveOf(draft.id) < 0 ? "Bring it here" : "Go on writing"}
              </Button>{" "}
              <Button board={board} class="tool" data-once act={() => notes.discard(draft)}>
                Discard
              </Button>
            </td>
          </tr>
        ))}
      </table>,
    ]
  );
}

export function NoteSheet({ board }: { board: Controller }): Child {
  const { notes } = board;
  const { restore } = notes;
  return [
    <label class="note-text">
      Note on {moveName(notes.move)}
      <textarea
        placeholder="What did you notice?"
        rows={6}
        value={notes.text}
        ref={focusOnce}
        oninput={(event: Event) => notes.write((event.target as HTMLTextAreaElement).value)}
      />
    </label>,
    <p class="buttons">
      <Button board={board} class="action primary" data-once act={() => void notes.pin()}>
        {notes.pinned && !notes.text.trim() ? "Remove the note" : "Pin the note"}
      </Button>
      {restore ? (
        <Button board={board} class="tool" data-once act={restore}>
          Bring back the removed note
        </Button>
      ) : (
        <span class="nothing">
          It shows in the log and on the charts, and is saved with the fight. Empty it to remove it.
        </span>
      )}
    </p>,
    <Unpinned board={board} />,
  ];
}
