/** Sheets that cover the board: a note, a pile, and any that the kind of board adds. */

import { Button } from "common/buttons";
import { Icon, rich } from "common/icons";
import { focusOnce } from "common/page";
import type { Child } from "common/vdom";
import { Problem } from "common/widget";
import { counted, title } from "common/words";
import { CardFace, cardClasses } from "./cards";
import type { Controller, Sheet } from "./controller";
import { NoteSheet } from "./note_sheet";
import { TextSheet } from "./text_sheet";
import type { PileName, Row } from "./types";

function Pile({ board, pile }: { board: Controller; pile: PileName }) {
  const cards = board.scene.piles[pile];
  const order = pile === "draw" ? "sorted: their true order is hidden" : "oldest first";
  return [
    <p class="nothing">
      {cards.length ? `${counted(cards.length, "card")}, ${order}.` : "No cards."}
    </p>,
    <div class="spread">
      {cards.map((index) => (
        <span class={cardClasses(board.card(index))}>
          <CardFace card={board.card(index)} />
        </span>
      ))}
    </div>,
  ];
}

export type OwnSheets<Board> = Partial<Record<Sheet, (props: { board: Board }) => Child>>;

interface SheetsProps<Board> {
  board: Board;
  sheet: Sheet;
  own: OwnSheets<Board>;
}

export function Sheets<Board extends Controller>({ board, sheet, own }: SheetsProps<Board>) {
  const Content = { note: NoteSheet, text: TextSheet, ...own }[sheet];
  const heading = Content ? title(sheet) : `${title(sheet)} pile`;
  return (
    <div
      key={sheet}
      class="sheet"
      role="dialog"
      aria-label={heading}
      tabindex={0}
      ref={sheet === "note" ? null : focusOnce}
    >
      <div class="sheet-head">
        <h3>{heading}</h3>
        <Button act={() => board.dismiss()}>
          <Icon name="close" /> Close
        </Button>
      </div>
      <Problem>{board.problem}</Problem>
      {Content ? <Content board={board} /> : <Pile board={board} pile={sheet as PileName} />}
    </div>
  );
}

export function Diverged({ reason, rows }: { reason: string; rows: Row[] }) {
  const columns = Object.keys(rows[0] ?? {});
  return (
    <div class="diverged" role="alert">
      <p>{rich(reason)} The board shows the fight as far as it still agrees. As saved, it went:</p>
      <table class="list">
        <tr>
          {columns.map((column) => (
            <th scope="col">{column.replaceAll("_", " ")}</th>
          ))}
        </tr>
        {rows.map((row) => (
          <tr>
            {columns.map((column) => (
              <td>{row[column]}</td>
            ))}
          </tr>
        ))}
      </table>
    </div>
  );
}
