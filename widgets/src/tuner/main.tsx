/** The tuner: controls on the left, figures on the right, and the journal's line below. */

import { Button } from "common/buttons";
import { inputOf } from "common/page";
import { Problem, Root, widget } from "common/widget";
import { Controller } from "./controller";
import { Rules } from "./controls";
import { isWithin, type Tab, TABS } from "./faults";
import { Figures } from "./figures";
import { Header, Offers } from "./header";
import { Cards, Enemy } from "./tables";

const EDITORS = { Rules, Cards, Enemy };
const WHOLES = ["rules", "cards", "enemy", "enemy, intents"];

function Controls({ tuner }: { tuner: Controller }) {
  const Editor = EDITORS[tuner.tab];
  const place = tuner.fault?.place ?? "";
  const isAtControl = [TABS[tuner.tab], "name"].some((shown) => isWithin(place, shown));
  return (
    <div class="controls">
      <div class="buttons">
        {(Object.keys(TABS) as Tab[]).map((tab) => (
          <button
            class="tab"
            aria-pressed={tab === tuner.tab}
            onclick={() => tuner.update({ tab })}
          >
            {tab}
            {isWithin(place, TABS[tab]) && (
              <b class="mark" role="img" aria-label="has an error">
                !
              </b>
            )}
          </button>
        ))}
      </div>
      {tuner.fault && (!isAtControl || WHOLES.includes(place)) && (
        <Problem>{tuner.fault.message}</Problem>
      )}
      {tuner.tuned.cautions.map((caution) => (
        <p class="caution" role="status">
          {caution}
        </p>
      ))}
      <div class="editor" key={tuner.tab}>
        <Editor tuner={tuner} />
      </div>
    </div>
  );
}

function Notice({ tuner, by }: { tuner: Controller; by: string }) {
  const notice = tuner.notice?.by === by ? tuner.notice : undefined;
  const kind = notice?.failed ? "problem" : by === "record" ? "good" : "caution";
  return (
    <p class={kind} role="status">
      {notice?.text}
    </p>
  );
}

function Record({ tuner }: { tuner: Controller }) {
  const { hypothesis, verdict } = tuner.work;
  return [
    tuner.isVerdictOld && (
      <p class="caution buttons">
        <span role="status">You wrote this verdict for another result.</span>
        <Button data-once act={() => tuner.writeVerdict(verdict)}>
          It holds for this one
        </Button>
        <Button data-once act={() => tuner.writeVerdict("")}>
          Clear the verdict
        </Button>
      </p>
    ),
    <div class="record">
      <label>
        Hypothesis
        <input
          value={hypothesis}
          placeholder="What did you expect?"
          oninput={(event: Event) =>
            tuner.write({ hypothesis: inputOf(event).value }, "hypothesis")
          }
        />
      </label>
      <label>
        Verdict
        <input
          value={verdict}
          placeholder="What will you do?"
          oninput={(event: Event) => tuner.writeVerdict(inputOf(event).value, "verdict")}
        />
      </label>
      <Button
        class="action primary"
        data-once
        aria-disabled={tuner.isVerdictOld}
        act={() => tuner.record()}
      >
        Record in the journal
      </Button>
    </div>,
    <Notice tuner={tuner} by="record" />,
  ];
}

function Tuner(tuner: Controller) {
  const onKey = (event: KeyboardEvent) => {
    const key = event.key.toLowerCase();
    if (key === "enter") tuner.commit();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key)) return;
    event.preventDefault();
    tuner.travel(key === "y" || event.shiftKey ? "redo" : "undo");
  };
  const commit = () => queueMicrotask(() => tuner.commit()); // Focus may leave in mid-paint.
  return (
    <Root class="tuner" aria-label="Tuner" tabindex={-1} onKey={onKey} onfocusout={commit}>
      <Header tuner={tuner} />
      <Problem>{tuner.problem}</Problem>
      {tuner.notice?.text !== tuner.problem && <Notice tuner={tuner} by="header" />}
      <Offers tuner={tuner} />
      <div class="halves">
        <Controls tuner={tuner} />
        <Figures tuner={tuner} />
      </div>
      <Record tuner={tuner} />
    </Root>
  );
}

export default widget(Controller, Tuner);
