/** The controls: a dial for each setting, and tables of cards and intents. */

import { Icon, type IconName } from "../common/icons";
import { type Child, classes, h } from "../common/vdom";
import type { Controller } from "./controller";
import type { Dial, Entry } from "./types";

const ELEMENTS = ["agni", "jal", "vayu", "prithvi", "akasha"];

const field = (event: Event) => event.target as HTMLInputElement;
const numeric = (text: string) =>
  text.trim() && Number.isFinite(Number(text)) ? Number(text) : text;

interface BoxProps {
  label: string;
  value: unknown;
  set: (value: string | number) => void;
  changed?: boolean;
  [attribute: string]: unknown;
}

function NumberBox({ label, value, set, changed, ...rest }: BoxProps): Child {
  const onchange = (event: Event) => set(numeric(field(event).value));
  return (
    <input
      type="number"
      min={0}
      aria-label={label}
      class={changed && "changed"}
      value={value}
      onchange={onchange}
      {...rest}
    />
  );
}

function TextBox({ label, value, set, changed }: BoxProps): Child {
  const onchange = (event: Event) => set(field(event).value);
  return (
    <input aria-label={label} class={changed && "changed"} value={value} onchange={onchange} />
  );
}

function Choice({ label, value, set, changed, choices }: BoxProps & { choices: string[] }): Child {
  return (
    <select
      aria-label={label}
      class={changed && "changed"}
      value={value}
      onchange={(event: Event) => set(field(event).value)}
    >
      {choices.map((choice) => (
        <option>{choice}</option>
      ))}
    </select>
  );
}

function control(
  tuner: Controller,
  dial: Dial,
  value: unknown,
  set: (value: unknown) => void,
): Child {
  const { name } = dial;
  switch (dial.kind) {
    case "number":
      return [
        <input
          type="range"
          aria-label={`${name} slider`}
          min={dial.low}
          max={tuner.reach(dial, value)}
          step={dial.step}
          value={value}
          oninput={(event: Event) => set(field(event).valueAsNumber)}
        />,
        <NumberBox
          label={name}
          value={value}
          set={set}
          min={dial.low}
          max={dial.high}
          step={dial.step}
        />,
      ];
    case "choice":
      return <Choice label={name} value={value} set={set} choices={dial.choices} />;
    case "flag":
      return (
        <input
          type="checkbox"
          aria-label={name}
          checked={value}
          onchange={(event: Event) => set(field(event).checked)}
        />
      );
    case "faces":
      return (
        <TextBox
          label={name}
          value={(value as unknown[]).join(", ")}
          set={(text) =>
            set(
              String(text)
                .split(/[\s,;]+/)
                .filter(Boolean)
                .map(numeric),
            )
          }
        />
      );
  }
}

export function Rules({ tuner }: { tuner: Controller }): Child {
  const { rules } = tuner.design;
  return tuner.frame.groups.map(({ title, dials }) => (
    <div role="group" aria-label={title}>
      <h3>{title}</h3>
      {dials.map((dial) => {
        const [value, usual] = [rules[dial.name], tuner.frame.baseline.rules[dial.name]];
        const set = (to: unknown) =>
          void tuner.edit({ rules: { ...tuner.design.rules, [dial.name]: to } });
        const changed = String(value) !== String(usual);
        return (
          <div class={classes("dial", changed && "changed")}>
            <code>{dial.name}</code>
            <span class={`dial-control ${dial.kind}`}>{control(tuner, dial, value, set)}</span>
            <small>
              <span class={`source ${dial.source}`} title={`Rule ${dial.rule}`}>
                {dial.source}
              </span>{" "}
              {dial.meaning}
              {changed && (
                <button
                  type="button"
                  class="revert"
                  aria-label={`Reset ${dial.name}`}
                  onclick={() => set(usual)}
                >
                  <Icon name="undo" /> {[usual].flat().join(", ")}
                </button>
              )}
            </small>
          </div>
        );
      })}
    </div>
  ));
}

interface RowsProps {
  noun: string;
  rows: Entry[];
  usual: (row: Entry, index: number) => Entry | undefined;
  blank: Entry;
  set: (rows: Entry[]) => void;
}

function Rows({ noun, rows, usual, blank, set }: RowsProps): Child {
  const columns = Object.keys(blank);
  const cell = (row: Entry, index: number, column: string) => {
    const box: BoxProps = {
      label: `${column} of ${noun} ${index + 1}, ${row.name}`,
      value: row[column],
      changed: row[column] !== usual(row, index)?.[column],
      set: (value) => set(rows.with(index, { ...row, [column]: value })),
    };
    if (column === "element") return <Choice {...box} choices={ELEMENTS} />;
    return column === "name" ? <TextBox {...box} /> : <NumberBox {...box} />;
  };
  const heading = (column: string) =>
    ["name", "element", "copies"].includes(column) ? (
      column
    ) : (
      <Icon name={column as IconName} label={column} />
    );
  return [
    <table class="entries">
      <tr>
        {columns.map((column) => (
          <th scope="col" class={column} title={column}>
            {heading(column)}
          </th>
        ))}
        <td />
      </tr>
      {rows.map((row, index) => (
        <tr>
          {columns.map((column) => (
            <td>{cell(row, index, column)}</td>
          ))}
          <td>
            <button
              type="button"
              class="remove"
              aria-label={`Remove ${noun} ${index + 1}, ${row.name}`}
              onclick={() => set(rows.toSpliced(index, 1))}
            >
              <Icon name="close" />
            </button>
          </td>
        </tr>
      ))}
    </table>,
    <button type="button" class="action" onclick={() => set([...rows, blank])}>
      Add {noun}
    </button>,
  ];
}

export function Cards({ tuner }: { tuner: Controller }): Child {
  const { cards } = tuner.design;
  let number = cards.length + 1;
  while (cards.some((card) => card.name === `Card ${number}`)) number++;
  return (
    <Rows
      noun="card"
      rows={cards}
      usual={({ name }) => tuner.frame.baseline.cards.find((card) => card.name === name)}
      blank={{
        name: `Card ${number}`,
        element: "agni",
        copies: 1,
        damage: 0,
        block: 0,
        weak: 0,
        draw: 0,
      }}
      set={(cards) => void tuner.edit({ cards })}
    />
  );
}

export function Enemy({ tuner }: { tuner: Controller }): Child {
  const [{ enemy }, usual] = [tuner.design, tuner.frame.baseline.enemy];
  const set = (changes: object) =>
    void tuner.edit({ enemy: { ...tuner.design.enemy, ...changes } });
  const dial = (key: "hp" | "growth", meaning: string, low: number, high: number) => {
    const reach = Math.min(high, Math.max(10, 3 * Number(usual[key])));
    const name = `enemy_${key}`;
    const kind: Dial = {
      name,
      meaning,
      source: "",
      rule: "",
      kind: "number",
      low,
      high,
      reach,
      step: 1,
    };
    return (
      <div class={classes("dial", enemy[key] !== usual[key] && "changed")}>
        <code>{name}</code>
        <span class="dial-control">
          {control(tuner, kind, enemy[key], (value) => set({ [key]: value }))}
        </span>
        <small>{meaning}</small>
      </div>
    );
  };
  return [
    <h3>{enemy.name}</h3>,
    dial("hp", "Its starting HP", 1, 99_999),
    dial("growth", "Added to each attack for every loop of intents completed", 0, 999),
    <h3>Intents, in order</h3>,
    <Rows
      noun="intent"
      rows={enemy.intents}
      usual={(_, index) => usual.intents[index]}
      blank={{ name: "Strike", damage: 0, block: 0, weak: 0 }}
      set={(intents) => set({ intents })}
    />,
  ];
}
