/** The sheets of a playtest: the rules before a fight, and the questions after it. */

import { Button } from "common/buttons";
import { Icon } from "common/icons";
import { inputOf } from "common/page";
import { counted } from "common/words";
import { RESULTS } from "../board/console";
import { MarksAndKeys, Rulebook } from "../board/rules_sheet";
import { GuideSwitch } from "./guide";
import type { PlaytestController } from "./playtest_controller";
import { RECORDED } from "./welcome";

const RATINGS = ["Not at all", "A little", "Somewhat", "A lot", "Hugely"];

export function Rules({ board }: { board: PlaytestController }) {
  const { test, fight, view } = board;
  const mayDiffer = test.designs > 1 && fight?.fight !== 1;
  return [
    <p class="buttons lead">
      <Button class="action primary" data-once act={() => board.dismiss()}>
        {view.codes.length > 1 ? "Back to the fight" : "Start the fight"}
      </Button>
      {mayDiffer && "These rules may differ from your last fight's. "}
      The Rules button brings this page back.
    </p>,
    <GuideSwitch board={board} />,
    <Rulebook board={board} />,
    <MarksAndKeys board={board} />,
  ];
}

export function DownloadButton({ board, look }: { board: PlaytestController; look: string }) {
  return (
    <Button class={look} data-once act={() => board.download()}>
      <Icon name="download" /> Download my fights
    </Button>
  );
}

export function Feedback({ board }: { board: PlaytestController }) {
  const { downloaded, fight, test } = board;
  const { outcome, turn } = board.view.scene;
  if (!fight) return null;
  const isMidRound = fight.fight % test.designs !== 0;
  return (
    <div class="feedback">
      <h2 class={outcome}>
        {outcome ? `${RESULTS[outcome]} on turn ${turn}` : "Giving up this fight?"}
      </h2>
      <fieldset>
        <legend>How much did you enjoy it?</legend>
        {RATINGS.map((words, index) => (
          <Button
            class="action"
            aria-pressed={fight.rating === index + 1}
            shortcut={String(index + 1)}
            act={() => board.answer({ rating: index + 1 })}
          >
            <b>{index + 1}</b> {words}
          </Button>
        ))}
      </fieldset>
      <label>
        What did you think?
        <textarea
          placeholder="What was fun, dull, unfair or unclear?"
          rows={4}
          maxlength={test.longestComment}
          value={fight.comment}
          oninput={(event: Event) => board.answer({ comment: inputOf(event).value })}
        />
      </label>
      <p class="buttons">
        <Button
          class={fight.rating ? "action primary" : "action"}
          data-once
          act={() => board.askAsSeen("next")}
        >
          {outcome ? "Next fight" : "Give up, and go to the next fight"}
        </Button>
        <DownloadButton board={board} look="action" />
      </p>
      <p role="status">
        {downloaded
          ? `${downloaded.name} has your ${counted(downloaded.fights, "fight")}. Send it to whoever asked you to play.`
          : isMidRound
            ? "Fights come in pairs, so please play one more before you download."
            : "When you have played enough, download your fights and send the file back."}
      </p>
      <p class="nothing">The file holds {RECORDED}. Nothing is sent anywhere.</p>
    </div>
  );
}
