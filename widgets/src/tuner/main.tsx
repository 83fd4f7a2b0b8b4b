/** The tuner's frame: controls on the left, figures on the right, and the journal's line below. */

import type { Model } from "../common/link";
import { keepFromNotebook } from "../common/page";
import { type Host, staged } from "../common/stage";
import { type Child, h, painter } from "../common/vdom";
import { Controller } from "./controller";
import { Cards, Enemy, Rules } from "./editors";
import { Figures } from "./figures";
import type { Traits } from "./types";

const EDITORS = { Rules, Cards, Enemy };

function Tuner({ tuner }: { tuner: Controller }): Child {
  const Editor = EDITORS[tuner.tab];
  const { left } = tuner;
  const changes = tuner.finding?.changes ?? [];
  const unless = (act: () => unknown) => ({
    "aria-disabled": tuner.refusal !== "",
    onclick: (event: MouseEvent) => tuner.refusal || event.detail > 1 || act(),
  });
  const line = (key: "hypothesis" | "verdict", label: string, placeholder: string) => (
    <label>
      {label}
      <input
        value={tuner[key]}
        placeholder={placeholder}
        oninput={(event: Event) => tuner.write({ [key]: (event.target as HTMLInputElement).value })}
      />
    </label>
  );
  return (
    <div
      class="bz tuner"
      role="group"
      aria-label="Tuner"
      tabindex={-1}
      data-lm-suppress-shortcuts
      onkeydown={keepFromNotebook}
    >
      <div class="header">
        <h2>Tune {tuner.design.name}</h2>
        <span class="changes" title={changes.join("\n")}>
          {changes.join("; ")}
        </span>
        <button
          type="button"
          class="tool"
          onclick={() => tuner.edit({ ...tuner.frame.baseline, name: tuner.design.name })}
        >
          Reset all
        </button>
        <button type="button" class="tool" {...unless(() => tuner.download())}>
          Download the design
        </button>
        <button type="button" class="action" {...unless(() => tuner.ask("play"))}>
          Play this design
        </button>
      </div>
      {left && (
        <p class="left buttons">
          You left this tuner with other settings or words.
          <button type="button" class="action primary" onclick={() => tuner.resume(left)}>
            Resume
          </button>
          <button type="button" class="tool" onclick={() => tuner.decline()}>
            Discard them
          </button>
        </p>
      )}
      <div class="halves">
        <div class="controls">
          <div class="buttons">
            {(Object.keys(EDITORS) as Controller["tab"][]).map((tab) => (
              <button
                type="button"
                class="tab"
                aria-pressed={tab === tuner.tab}
                onclick={() => tuner.update({ tab })}
              >
                {tab}
              </button>
            ))}
          </div>
          <div class="editor" key={tuner.tab}>
            <Editor tuner={tuner} />
          </div>
        </div>
        <Figures tuner={tuner} />
      </div>
      <p class="problem" role="alert">
        {tuner.problem}
      </p>
      <div class="record">
        {line("hypothesis", "Hypothesis", "What did you expect?")}
        {line("verdict", "Verdict", "What will you do?")}
        <button type="button" class="action primary" {...unless(() => tuner.record())}>
          Record in the journal
        </button>
      </div>
      <p class="good" role="status">
        {tuner.notice}
      </p>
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
    tuner.link.close();
    tuner.plots.close();
    closeStage();
  };
}

export default { render };
