/** Which design this is, what can be done with it, and the drafts that can be resumed. */

import { Button, TakeOrDiscard } from "common/buttons";
import { Icon } from "common/icons";
import { SHARING } from "common/words";
import { Refusal, TextBox } from "./boxes";
import type { Controller } from "./controller";
import type { Design, Work } from "./types";
import { same } from "./undo";

const MOST_OFFERS = 3;

export function Header({ tuner }: { tuner: Controller }) {
  const { design, tuned, setup, history } = tuner;
  const historyButton = (way: "undo" | "redo", label: string, keys: string, steps: Work[]) => (
    <Button title={keys} aria-disabled={steps.length === 0} act={() => tuner.undoOrRedo(way)}>
      <Icon name={way} /> {label}
    </Button>
  );
  return [
    <div class="header">
      <h2>Tune</h2>
      <TextBox
        tuner={tuner}
        place="name"
        label="Name of the design"
        title="Name this design"
        value={design.name}
        set={(name) => tuner.edit({ name: String(name) }, "name")}
      />
      <span class="gap" />
      {historyButton("undo", "Undo", "Ctrl+Z", history.past)}
      {historyButton("redo", "Redo", "Ctrl+Shift+Z", history.future)}
      <Button act={() => tuner.replace({ ...setup.baseline, name: design.name })}>Reset all</Button>
      <Button data-once act={() => tuner.download()}>
        Download the design
      </Button>
      <Button data-once title={SHARING} act={() => tuner.downloadPage()}>
        Share
      </Button>
      <Button
        class="action"
        aria-pressed={tuner.balancer.isOpen}
        act={() => tuner.balancer.toggle()}
      >
        Balance for me
      </Button>
      <Button class="action" data-once act={() => tuner.play()}>
        Play this design
      </Button>
    </div>,
    <Refusal tuner={tuner} place="name" />,
    <div class="identity">
      {tuned.differences.length ? (
        <details class={!tuner.isAccepted && "stale"}>
          <summary>
            Differs from the default: <span class="changes">{tuned.summary}</span>
          </summary>
          <ul>
            {tuned.differences.map((difference) => (
              <li>{difference}</li>
            ))}
          </ul>
        </details>
      ) : (
        <span class={!tuner.isAccepted && "stale"}>The default rules, cards and enemy</span>
      )}
      <span class="seed">Seed {setup.seed}</span>
    </div>,
  ];
}

export function Notice({ tuner, by }: { tuner: Controller; by: string }) {
  const notice = tuner.notice?.by === by ? tuner.notice : undefined;
  const usualKind = by === "header" ? "caution" : "good";
  const kind = notice?.failed ? "problem" : usualKind;
  return (
    <p class={kind} role="status">
      {notice?.text}
    </p>
  );
}

/** Enough to tell one draft from another. */
function draftSummary({ design, hypothesis, verdict }: Work, start: Design): string {
  const rules = Object.entries(design.rules).filter(([key, to]) => !same(to, start.rules[key]));
  const parts = [
    design.name !== start.name && design.name,
    ...rules.map(([key, to]) => `${key} ${to}`),
    !same(design.cards, start.cards) && "other cards",
    !same(design.enemy, start.enemy) && "another enemy",
    !same(design.statuses, start.statuses) && "other statuses",
    !same(design.house_rules, start.house_rules) && "other house rules",
    ...[hypothesis, verdict].map((words) => words && `“${words}”`),
  ];
  return parts.filter(Boolean).join("; ");
}

export function Offers({ tuner }: { tuner: Controller }) {
  const { offers } = tuner;
  const older = offers.length - MOST_OFFERS;
  return [
    offers.slice(0, MOST_OFFERS).map((offer) => (
      <p class="offer">
        <span title={draftSummary(offer.value, tuner.setup.start)}>
          Kept from earlier or another tab: <b>{draftSummary(offer.value, tuner.setup.start)}</b>
        </span>
        <TakeOrDiscard
          class="action primary"
          labels={["Resume", "Discard"]}
          take={() => tuner.resume(offer)}
          discard={() => tuner.decline(offer)}
        />
      </p>
    )),
    older > 0 && <p class="offer nothing">And {older} older, shown as these are discarded.</p>,
  ];
}
