/** The question for "Balance for me": the settings that may change, and the targets. */

import { Button } from "common/buttons";
import { Icon } from "common/icons";
import { inputOf } from "common/page";
import type { Child } from "common/vdom";
import { type Balancer, rangeOf } from "./balancer";
import type { Choices, Plan, Range } from "./types";

interface PlanProps {
  balancer: Balancer;
  plan: Plan;
  choices: Choices;
}

interface RowProps {
  label: string;
  row: Range;
  set: (changes: Partial<Range>) => void;
}

function Ends({ label, row, set }: RowProps) {
  const box = (end: "low" | "high", word: string) => (
    <input
      inputmode="decimal"
      aria-label={`${label}, ${word}`}
      value={row[end]}
      oninput={(event: Event) => set({ [end]: inputOf(event).value })}
    />
  );
  return [box("low", "lowest"), <span>to</span>, box("high", "highest")];
}

/** It keeps a name that the design no longer has, so that Python can say what became of it. */
function Pick(props: RowProps & { isKnown: boolean; options: Child }) {
  const { label, row, set, isKnown, options } = props;
  return (
    <select
      aria-label={label}
      aria-invalid={!isKnown || null}
      value={row.name}
      onchange={(event: Event) => set({ name: inputOf(event).value })}
    >
      {!isKnown && <option value={row.name}>{row.name}</option>}
      {options}
    </select>
  );
}

function Remove({ label, act }: { label: string; act: () => void }) {
  const onclick = (event: Event) => {
    inputOf(event).closest("[role=group]")?.querySelector<HTMLElement>(".add")?.focus();
    act();
  };
  return (
    <button class="remove" data-once aria-label={`Remove ${label.toLowerCase()}`} onclick={onclick}>
      <Icon name="close" />
    </button>
  );
}

function edited<Row>(rows: Row[], at: number, changes: Partial<Row>): Row[] {
  return rows.map((row, place) => (place === at ? { ...row, ...changes } : row));
}

export function MayChange({ balancer, plan: { vary }, choices: { settings } }: PlanProps) {
  const named = (name?: string) => settings.find((setting) => setting.name === name);
  const unused = settings.find(({ name }) => !vary.some((row) => row.name === name));
  const options = () =>
    [...new Set(settings.map((setting) => setting.group))].map((group) => (
      <optgroup label={group}>
        {settings
          .filter((setting) => setting.group === group)
          .map(({ name }) => (
            <option value={name}>{name}</option>
          ))}
      </optgroup>
    ));
  return (
    <div role="group" aria-label="May change">
      <h3>May change</h3>
      {vary.map((row, at) => {
        const label = `Setting ${at + 1}`;
        const setting = named(row.name);
        const set = (changes: Partial<Range>) => {
          const picked = named(changes.name);
          balancer.change({ vary: edited(vary, at, picked ? rangeOf(picked) : changes) });
        };
        return (
          <div class="plan-row">
            <Pick {...{ label, row, set }} isKnown={!!setting} options={options()} />
            {setting?.isNumber === false ? (
              <span>any choice</span>
            ) : (
              <Ends {...{ label, row, set }} />
            )}
            <small>{setting && `now ${setting.now}`}</small>
            <Remove
              label={label}
              act={() => balancer.change({ vary: vary.filter((each) => each !== row) })}
            />
          </div>
        );
      })}
      <Button
        class="tool add"
        act={() => unused && balancer.change({ vary: [...vary, rangeOf(unused)] })}
      >
        Add a setting
      </Button>
    </div>
  );
}

export function Targets({ balancer, plan: { want }, choices: { measures, players } }: PlanProps) {
  const unused = measures.find(({ name }) => !want.some((row) => row.name === name));
  const added = { player: "", name: unused?.name ?? "", low: "", high: "" };
  return (
    <div role="group" aria-label="Targets">
      <h3>Targets</h3>
      {want.map((row, at) => {
        const label = `Target ${at + 1}`;
        const measure = measures.find(({ name }) => name === row.name);
        const set = (changes: Partial<typeof row>) =>
          balancer.change({ want: edited(want, at, changes) });
        const options = measures.map(({ name, meaning }) => (
          <option value={name} title={meaning}>
            {name}
          </option>
        ));
        return (
          <div class="plan-row">
            <select
              class="player"
              aria-label={`${label}, player`}
              value={row.player}
              onchange={(event: Event) => set({ player: inputOf(event).value })}
            >
              {players.map(({ name, label }) => (
                <option value={name}>{label}</option>
              ))}
            </select>
            <Pick {...{ label, row, set, options }} isKnown={!!measure} />
            <Ends {...{ label, row, set }} />
            <small>{measure?.isShare ? "percent" : "on average"}</small>
            <Remove
              label={label}
              act={() => balancer.change({ want: want.filter((each) => each !== row) })}
            />
          </div>
        );
      })}
      <Button class="tool add" act={() => balancer.change({ want: [...want, added] })}>
        Add a target
      </Button>
    </div>
  );
}
