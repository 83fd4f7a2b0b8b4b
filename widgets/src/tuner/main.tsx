/** The tuner: controls on the left, figures on the right, and the journal's line below. */

import { Button } from "common/buttons";
import { inputOf } from "common/page";
import { classes } from "common/vdom";
import { Problem, Root, widget } from "common/widget";
import { Balance } from "./balance";
import { Controller } from "./controller";
import { Rules } from "./controls";
import { Enemy } from "./enemy";
import { Expansion } from "./expansion";
import { isWithin, type Tab, TABS } from "./faults";
import { Figures } from "./figures";
import { Header, Notice, Offers } from "./header";
import { Cards, HouseRules, Statuses } from "./lists";

const EDITORS = { Rules, Cards, Enemy, Statuses, "House rules": HouseRules, Expansion };
const LIST_PLACES = [...Object.values(TABS), "enemy, intents", "enemy, traits"];

function TabButton({ tuner, tab }: { tuner: Controller; tab: Tab }) {
  const isHere = (place: string) => isWithin(place, TABS[tab]);
  const hasError =
    isHere(tuner.fault?.place ?? "") || tuner.textChecks.placesWithFaults.some(isHere);
  const hasWarning = tuner.textChecks.placesWithWarnings.some(isHere);
  return (
    <button class="tab" aria-pressed={tab === tuner.tab} onclick={() => tuner.show(tab)}>
      {tab}
      {(hasError || hasWarning) && (
        <b
          class={classes("mark", !hasError && "doubtful")}
          role="img"
          aria-label={hasError ? "has an error" : "has a warning"}
        >
          !
        </b>
      )}
    </button>
  );
}

function Controls({ tuner }: { tuner: Controller }) {
  const Editor = EDITORS[tuner.tab];
  const place = tuner.fault?.place ?? "";
  const isShown = (place: string) => [TABS[tuner.tab], "name"].some((at) => isWithin(place, at));
  const isAtControl = place
    ? isShown(place)
    : tuner.textChecks.faults.some((at) => isShown(at.place));
  return (
    <div class="controls">
      <div class="tabs">
        {(Object.keys(TABS) as Tab[]).map((tab) => (
          <TabButton tuner={tuner} tab={tab} />
        ))}
      </div>
      {tuner.fault && (!isAtControl || LIST_PLACES.includes(place)) && (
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
      {tuner.tab === "Expansion" && <Notice tuner={tuner} by="expansion" />}
    </div>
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
    tuner.undoOrRedo(key === "y" || event.shiftKey ? "redo" : "undo");
  };
  const commit = () => queueMicrotask(() => tuner.commit()); // Focus may leave in mid-paint.
  return (
    <Root class="tuner" aria-label="Tuner" tabindex={-1} onKey={onKey} onfocusout={commit}>
      <Header tuner={tuner} />
      <Problem>{tuner.problem}</Problem>
      {tuner.notice?.text !== tuner.problem && <Notice tuner={tuner} by="header" />}
      <Offers tuner={tuner} />
      <Balance tuner={tuner} />
      <div class="halves">
        <Controls tuner={tuner} />
        <Figures tuner={tuner} />
      </div>
      <Record tuner={tuner} />
    </Root>
  );
}

export default widget(Controller, Tuner);
