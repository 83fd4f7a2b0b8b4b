/** The guide: one lesson at a time, of those that `page/browser/guide.py` says are due. */

import { Button } from "common/buttons";
import { rich } from "common/icons";
import { Key } from "../board/buttons";
import type { View } from "../board/types";
import type { PageController } from "./controller";
import { outline } from "./guide_marks";
import { recall, remember } from "./guide_memory";

interface Lesson {
  title: string;
  rule: string;
  todo: string;
  cause: string;
  mark: string;
}

type GuidedView = View & { lessons: { now: Lesson[]; chosen: Lesson[] } };

const idOf = ({ title, rule }: Lesson) => `${title}: ${rule}`;

/** A step stays for its turn, and any other lesson until the next move. Undo brings it back. */
function momentOf({ todo }: Lesson, { saved, scene, codes }: View): string {
  return todo ? `${saved} turn ${scene.turn}` : `${saved} ${codes.at(-1)}`;
}

function dueLessons(board: PageController, shown: Record<string, string>): Lesson[] {
  const view = board.view as GuidedView;
  const { now, chosen } = view.lessons;
  const isChoosing = board.selectedCard && !board.slotForOption;
  return [...(isChoosing ? chosen : []), ...now].filter((lesson) =>
    [undefined, momentOf(lesson, view)].includes(shown[idOf(lesson)]),
  );
}

function turn(board: PageController, isOff: boolean): void {
  remember(board.learner, { isOff });
  board.update({ sheet: null, why: isOff ? "The guide is off. Rules can turn it on again." : "" });
}

export function guide(board: PageController) {
  const { learner, past, sheet, surface, view } = board;
  const { isOff, shown } = recall(learner);
  const [lesson, next] = isOff || past ? [] : dueLessons(board, shown);
  outline(surface, lesson?.mark ?? "");
  if (isOff) return null;
  const keep = (taught: Lesson, moment: string) =>
    remember(learner, { shown: { ...recall(learner).shown, [idOf(taught)]: moment } });
  if (lesson && !sheet && !(idOf(lesson) in shown)) keep(lesson, momentOf(lesson, view));
  return (
    <section
      class={lesson ? "lesson" : "lesson idle"}
      aria-label="Guide"
      data-lesson={lesson?.title}
    >
      <div class="words" aria-live="polite" aria-atomic tabindex={0}>
        {lesson ? (
          <p key={idOf(lesson)}>
            <b class="about">{lesson.title}.</b> {lesson.cause && <i>{rich(lesson.cause)} </i>}
            {rich(lesson.rule)} {lesson.todo && <b>{lesson.todo}</b>}
          </p>
        ) : (
          <p aria-hidden>The guide explains each new thing here, when it first happens.</p>
        )}
      </div>
      <div class="turning">
        {lesson && (
          <Button
            class="action"
            shortcut="G"
            act={() => {
              keep(lesson, "");
              board.repaint();
            }}
          >
            <Key is="G" /> {next ? "Next" : "Got it"}
          </Button>
        )}
        <Button class="off" data-once aria-label="Turn off the guide" act={() => turn(board, true)}>
          Turn off
        </Button>
      </div>
    </section>
  );
}

/** For the Rules sheet. */
export function GuideSwitch({ board }: { board: PageController }) {
  const { isOff } = recall(board.learner);
  const startAgain = () => {
    remember(board.learner, { shown: {} });
    turn(board, false);
  };
  return (
    <p class="buttons">
      <Button class="action" data-once act={() => turn(board, !isOff)}>
        Turn {isOff ? "on" : "off"} the guide
      </Button>
      <Button class="action" data-once act={startAgain}>
        Start the guide again
      </Button>
    </p>
  );
}
