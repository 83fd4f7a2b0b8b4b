/** The enemy and you. */

import { Icon, type IconName } from "common/icons";
import { type Child, classes } from "common/vdom";
import { Numbers } from "./cards";
import type { Controller } from "./controller";
import { explained, Words } from "./explanation";
import { Lasting, Statuses, Traits, Waiting } from "./rules_in_play";
import type { Fighter, Intent, Passage } from "./types";

/** With more, the enemy's counters show only above 0, and yours lose their names. */
const FEW_CHIPS = 2;

const PORTRAIT = (
  <svg class="portrait" viewBox="0 0 56 56" aria-hidden>
    <circle class="moon" cx="28" cy="28" r="27" />
    <path
      class="mane"
      d="M28 7c-5 0-8 2-10 4L9 5c-1 6 0 11 3 15-3 9-1 17-5 24 4 0 7-2 9-4 0 4 1 8-1 12a27 27 0 0 0 26 0c-2-4-1-8-1-12 2 2 5 4 9 4-4-7-2-15-5-24 3-4 4-9 3-15l-9 6c-2-2-5-4-10-4z"
    />
    <path
      class="face"
      d="M28 13c7 0 12 5 12 13 0 6-3 9-5 12-1 5-3 9-7 9s-6-4-7-9c-2-3-5-6-5-12 0-8 5-13 12-13z"
    />
    <path
      class="mane"
      d="m18 24 8.5 4c-1 4-8 4-8.5-4zm20 0-8.5 4c1 4 8 4 8.5-4zM22.5 36.5c3 1.5 8 1.5 11 0l-1.5 6-1.5-3-1.3 1.5-1.2-1.5-1.2 1.5-1.3-1.5-1.5 3z"
    />
    <path
      class="eyes"
      d="M28 15.5c1.5 2 1.5 4.5 0 6.5-1.5-2-1.5-4.5 0-6.5zM21 27l3.5 1.5c-1 1.2-3 .8-3.5-1.5zm14 0-3.5 1.5c1 1.2 3 .8 3.5-1.5z"
    />
  </svg>
);

interface CounterProps {
  icon: IconName;
  label: string;
  value: number | string;
  tone?: string;
  children?: Child;
}

export function Counter({ icon, label, value, tone, children }: CounterProps) {
  const isZero = Number(value) === 0;
  return (
    <span class={`counter ${isZero ? "nil" : (tone ?? icon)}`} data-counter={label} title={label}>
      <Icon name={icon} />
      <span class="called">{label}</span> <b>{value}</b>
      {children}
    </span>
  );
}

interface HealthProps {
  board: Controller;
  name: string;
  who: Fighter;
  lost: number | undefined;
  mark?: number | null;
}

function Health({ board, name, who, lost = 0, mark }: HealthProps) {
  const share = (hp: number) => `${(100 * hp) / Math.max(1, who.full)}%`;
  return (
    <div class="health">
      <span class="who" title={name}>
        {name}
      </span>
      <span class="bar">
        <span class="trail" style={`width:${share(who.hp)}`} />
        <span class="level" style={`width:${share(who.hp)}`} />
        {mark != null && (
          <span
            class="gate akasha"
            style={`left:${share(mark)}`}
            title={`Shunya arrives at ${mark} HP`}
          >
            <Icon name="akasha" label={`Shunya arrives at ${mark} HP`} />
          </span>
        )}
      </span>
      <span class="hp">
        <b data-hp>{who.hp}</b> / {who.full}
      </span>
      {lost !== 0 && (
        <span class={lost > 0 ? "hit" : "hit healed"} key={board.view.revision} aria-hidden>
          {lost > 0 ? `−${lost}` : `+${-lost}`}
        </span>
      )}
    </div>
  );
}

function ShownIntent({
  board,
  intent,
  isNext,
}: {
  board: Controller;
  intent: Intent;
  isNext: boolean;
}) {
  const kind = isNext ? "next turn's intent" : "this turn's intent";
  const outcomes: Passage[] = [["As things stand", intent.lines]];
  const of = board.design.text?.intents[intent.place];
  const fullKind = of?.pattern ? `${kind}, ${of.pattern}` : kind;
  return (
    <span
      class={classes(isNext ? "next" : "intent", intent.isSkipped && "skipped")}
      onclick={of && (() => board.pin(kind))}
      tabindex={of && 0}
      {...(of && explained(board, kind, { of, kind: fullKind, outcomes }))}
    >
      {isNext && "then "}
      <span class="plan" title={intent.name}>
        {intent.name}
      </span>
      {intent.isSkipped && <span class="badge skips">SKIPPED</span>}
      <Numbers of={intent.effects} />
      {intent.hits && <small class="hits">({intent.hits})</small>}
      {intent.beforeWeak !== null && <s title="Before Weak">{intent.beforeWeak}</s>}
      {of && !intent.isSkipped && <Words of={of} />}
    </span>
  );
}

export function Fighters({ board }: { board: Controller }) {
  const { enemy, you, intent, nextIntent, waiting } = board.scene;
  const { justPlayed, design } = board;
  const struck = (lost = 0) => (lost > 0 ? "struck" : "");
  const showsZeros =
    enemy.statuses.length + enemy.lasting.length + (design.text?.traits.length ?? 0) <= FEW_CHIPS;
  const isCrowded = you.statuses.length + you.lasting.length + waiting.length > FEW_CHIPS;
  const counters = [
    (showsZeros || enemy.block > 0) && <Counter icon="block" label="Block" value={enemy.block} />,
    (showsZeros || enemy.weak > 0) && <Counter icon="weak" label="Weak" value={enemy.weak} />,
  ];
  return (
    <div class="fighters">
      <div class={`fighter foe ${struck(justPlayed?.dealt)}`} role="group" aria-label="The enemy">
        {PORTRAIT}
        <div class="details">
          <Health
            board={board}
            name={design.enemy}
            who={enemy}
            lost={justPlayed?.dealt}
            mark={enemy.shunyaAt}
          />
          <div class="line">
            <ShownIntent board={board} intent={intent} isNext={false} />
            {board.layout.besideIntent?.(board)}
          </div>
          <div class="line">
            <ShownIntent board={board} intent={nextIntent} isNext />
            {!design.text && counters}
          </div>
          {design.text && (
            <div class="strip">
              {counters}
              <Statuses board={board} who={enemy} whose="the enemy's" />
              <Lasting board={board} who={enemy} whose="the enemy's" />
              <Traits board={board} />
            </div>
          )}
        </div>
      </div>
      <div
        class={classes("fighter self", struck(justPlayed?.taken), isCrowded && "crowded")}
        role="group"
        aria-label="You"
      >
        <div class="details">
          <Health board={board} name="You" who={you} lost={justPlayed?.taken} />
          <div class="line">
            <Counter icon="block" label="Block" value={you.block} />
            <Counter icon="weak" label="Weak" value={you.weak} />
            {board.layout.counters(board)}
          </div>
          {design.text && (
            <div class="strip">
              <Statuses board={board} who={you} whose="your" />
              <Lasting board={board} who={you} whose="your" />
              <Waiting board={board} />
            </div>
          )}
        </div>
      </div>
    </div>
  );
}
