/** The tuner's setup: controls on the left, figures on the right, and the journal's line below. */

import type { Model } from "../common/link";
import { keepFromNotebook } from "../common/page";
import { type Host, staged } from "../common/boards_beneath";
import { type Child, h, painter } from "../common/vdom";
import { field } from "./boxes";
import { Controller } from "./controller";
import { Cards, Enemy, Rules } from "./editors";
import { isWithin, type Tab, TABS } from "./faults";
import { Figures } from "./figures";
import { Header, Offers } from "./header";
import type { Traits } from "./types";

const EDITORS = { Rules, Cards, Enemy };
const WHOLES = ["rules", "cards", "enemy", "enemy, intents"];

function Controls({ tuner }: { tuner: Controller }): Child {
  const Editor = EDITORS[tuner.tab];
  const place = tuner.fault?.place ?? "";
  const isAtControl = [TABS[tuner.tab], "name"].some((shown) => isWithin(place, shown));
  return (
    <div class="controls">
      <div class="buttons">
        {(Object.keys(TABS) as Tab[]).map((tab) => (
          <button
            type="button"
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
        <p class="problem" role="alert">
          {tuner.fault.message}
        </p>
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

function Notice({ tuner, by }: { tuner: Controller; by: string }): Child {
  const notice = tuner.notice?.by === by ? tuner.notice : undefined;
  const kind = notice?.failed ? "problem" : by === "record" ? "good" : "caution";
  return (
    <p class={kind} role="status">
      {notice?.text}
    </p>
  );
}

function Record({ tuner }: { tuner: Controller }): Child {
  const { hypothesis, verdict } = tuner.work;
  return [
    tuner.isVerdictOld && (
      <p class="caution buttons">
        <span role="status">You wrote this verdict for another result.</span>
        <button type="button" class="tool" data-once onclick={() => tuner.writeVerdict(verdict)}>
          It holds for this one
        </button>
        <button type="button" class="tool" data-once onclick={() => tuner.writeVerdict("")}>
          Clear the verdict
        </button>
      </p>
    ),
    <div class="record">
      <label>
        Hypothesis
        <input
          value={hypothesis}
          placeholder="What did you expect?"
          oninput={(event: Event) => tuner.write({ hypothesis: field(event).value }, "hypothesis")}
        />
      </label>
      <label>
        Verdict
        <input
          value={verdict}
          placeholder="What will you do?"
          oninput={(event: Event) => tuner.writeVerdict(field(event).value, "verdict")}
        />
      </label>
      <button
        type="button"
        class="action primary"
        data-once
        aria-disabled={tuner.isVerdictOld}
        onclick={() => tuner.record()}
      >
        Record in the journal
      </button>
    </div>,
    <Notice tuner={tuner} by="record" />,
  ];
}

function Tuner({ tuner }: { tuner: Controller }): Child {
  const onkeydown = (event: KeyboardEvent) => {
    keepFromNotebook(event);
    const key = event.key.toLowerCase();
    if (key === "enter") tuner.commit();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key)) return;
    event.preventDefault();
    tuner.travel(key === "y" || event.shiftKey ? "redo" : "undo");
  };
  return (
    <div
      class="bz tuner"
      role="group"
      aria-label="Tuner"
      tabindex={-1}
      data-lm-suppress-shortcuts
      onkeydown={onkeydown}
      onfocusout={() => queueMicrotask(() => tuner.commit())} // It may come in mid-paint.
    >
      <Header tuner={tuner} />
      <p class="problem" role="alert">
        {tuner.problem}
      </p>
      {tuner.notice?.text !== tuner.problem && <Notice tuner={tuner} by="header" />}
      <Offers tuner={tuner} />
      <div class="halves">
        <Controls tuner={tuner} />
        <Figures tuner={tuner} />
      </div>
      <Record tuner={tuner} />
    </div>
  );
}

function render({ model, el, host }: { model: Model<Traits>; el: HTMLElement; host: Host }) {
  const repaint = () => paint(<Tuner tuner={tuner} />);
  const tuner: Controller = new Controller(model, repaint);
  const [own, closeStage] = staged(el, model, tuner.link, host);
  const paint = painter(own);
  repaint();
  return () => {
    tuner.close();
    closeStage();
  };
}

export default { render };
