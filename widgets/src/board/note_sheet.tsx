/** The sheet on which a note is written, with any that were begun elsewhere and not pinned. */

import { Button, TakeOrDiscard } from "common/buttons";
import { focusOnce, inputOf } from "common/page";
import type { Controller } from "./controller";
import { moveName } from "./notes";

function Unpinned({ board }: { board: Controller }) {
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
              <TakeOrDiscard
                class="action"
                labels={[notes.moveOf(draft.id) < 0 ? "Bring it here" : "Go on writing", "Discard"]}
                take={() => notes.take(draft)}
                discard={() => notes.discard(draft)}
              />
            </td>
          </tr>
        ))}
      </table>,
    ]
  );
}

export function NoteSheet({ board }: { board: Controller }) {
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
        oninput={(event: Event) => notes.write(inputOf(event).value)}
      />
    </label>,
    <p class="buttons">
      <Button class="action primary" data-once act={() => notes.pin()}>
        {notes.pinned && !notes.text.trim() ? "Remove the note" : "Pin the note"}
      </Button>
      {restore ? (
        <Button data-once act={restore}>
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
