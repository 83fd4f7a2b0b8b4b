/** The controls: a dial for each setting, and tables of cards and intents. */

import { Icon, type IconName } from "../common/icons";
import { type Child, classes, h } from "../common/vdom";
import { type BoxProps, Choice, field, NumberBox, numeric, Refusal, TextBox } from "./boxes";
import type { Controller } from "./controller";
import { isWithin } from "./faults";
import { same } from "./history";
import type { Dial, Entry } from "./types";

const ELEMENTS = ["agni", "jal", "vayu", "prithvi", "akasha"];

interface SettingProps {
  tuner: Controller;
  dial: Dial;
  place: string;
  value: unknown;
  usual: unknown;
  set: (value: unknown) => void;
}

function Control({ tuner, dial, place, value, set }: SettingProps): Child {
  const box = { tuner, place, label: dial.name, value, set };
  switch (dial.kind) {
    case "number":
      return [
        <input
          type="range"
          aria-label={`${dial.name} slider`}
          min={dial.low}
          max={tuner.reach(dial, value)}
          step={dial.step}
          value={tuner.typing === place ? Math.min(Number(value), tuner.reach(dial, value)) : value}
          oninput={(event: Event) => set(field(event).valueAsNumber)}
          onchange={() => tuner.commit()}
        />,
        <NumberBox {...box} min={dial.low} max={dial.high} step={dial.step} />,
      ];
    case "choice":
      return <Choice {...box} choices={dial.choices} />;
    case "flag":
      return (
        <input
          type="checkbox"
          aria-label={dial.name}
          checked={value}
          onchange={(event: Event) => {
            set(field(event).checked);
            tuner.commit();
          }}
        />
      );
    case "faces":
      return (
        <TextBox
          {...box}
          value={(value as unknown[]).join(", ")}
          set={(text) => set((String(text).match(/[^\s,;]+/g) ?? []).map(numeric))}
        />
      );
  }
}

function Setting(setting: SettingProps): Child {
  const { tuner, dial, place, value, usual, set } = setting;
  const changed = !same(value, usual);
  const revert = (event: Event) => {
    field(event).closest(".dial")?.querySelector<HTMLElement>("input, select")?.focus();
    set(usual);
    tuner.commit();
  };
  return (
    <div class={classes("dial", changed && "changed")}>
      <code>{dial.name}</code>
      <span class={`dial-control ${dial.kind}`}>
        <Control {...setting} />
      </span>
      <Refusal tuner={tuner} place={place} />
      <small>
        {dial.source && (
          <span class={`source ${dial.source}`} title={`Rule ${dial.rule}`}>
            {dial.source}
          </span>
        )}{" "}
        {dial.meaning}
        {changed && (
          <button type="button" class="revert" aria-label={`Reset ${dial.name}`} onclick={revert}>
            <Icon name="undo" /> {[usual].flat().join(", ")}
          </button>
        )}
      </small>
    </div>
  );
}

export function Rules({ tuner }: { tuner: Controller }): Child {
  return tuner.frame.groups.map(({ title, dials }) => (
    <div role="group" aria-label={title}>
      <h3>{title}</h3>
      {dials.map((dial) => {
        const place = `rules, ${dial.name}`;
        return (
          <Setting
            {...{ tuner, dial, place }}
            value={tuner.design.rules[dial.name]}
            usual={tuner.frame.baseline.rules[dial.name]}
            set={(to) => tuner.edit({ rules: { ...tuner.design.rules, [dial.name]: to } }, place)}
          />
        );
      })}
    </div>
  ));
}

interface RowsProps {
  tuner: Controller;
  place: string;
  noun: string;
  rows: Entry[];
  usual: (row: Entry, index: number) => Entry | undefined;
  blank: Entry;
  set: (rows: Entry[], place?: string) => void;
}

function Rows({ tuner, place: table, noun, rows, usual, blank, set }: RowsProps): Child {
  const columns = Object.keys(blank);
  const placeOf = (index: number) => `${table}, entry ${index + 1}`;
  const cell = (row: Entry, index: number, column: string) => {
    const place = `${placeOf(index)}, ${column}`;
    const box: BoxProps = {
      tuner,
      place,
      label: `${column} of ${noun} ${index + 1}, ${row.name}`,
      value: row[column],
      changed: row[column] !== usual(row, index)?.[column],
      set: (value) => set(rows.with(index, { ...row, [column]: value }), place),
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
      {rows.map((row, index) => [
        <tr>
          {columns.map((column) => (
            <td>{cell(row, index, column)}</td>
          ))}
          <td>
            <button
              type="button"
              class="remove"
              data-once
              aria-label={`Remove ${noun} ${index + 1}, ${row.name}`}
              onclick={() => set(rows.toSpliced(index, 1))}
            >
              <Icon name="close" />
            </button>
          </td>
        </tr>,
        isWithin(tuner.fault?.place ?? "", placeOf(index)) && (
          <tr>
            <td colspan={columns.length + 1}>
              <Refusal tuner={tuner} place={placeOf(index)} />
            </td>
          </tr>
        ),
      ])}
    </table>,
    <button type="button" class="action" data-once onclick={() => set([...rows, blank])}>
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
      tuner={tuner}
      place="cards"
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
      set={(cards, place) => tuner.edit({ cards }, place)}
    />
  );
}

export function Enemy({ tuner }: { tuner: Controller }): Child {
  const [{ enemy }, usual] = [tuner.design, tuner.frame.baseline.enemy];
  const set = (changes: object, place?: string) =>
    tuner.edit({ enemy: { ...tuner.design.enemy, ...changes } }, place);
  const setting = (key: "hp" | "growth") => (
    <Setting
      tuner={tuner}
      dial={tuner.frame.enemy[key]}
      place={`enemy, ${key}`}
      value={enemy[key]}
      usual={usual[key]}
      set={(value) => set({ [key]: value }, `enemy, ${key}`)}
    />
  );
  // Once one is added or removed, an intent's place no longer says which it was.
  const usualIntent = (row: Entry, index: number) =>
    enemy.intents.length === usual.intents.length
      ? usual.intents[index]
      : (usual.intents.find((intent) => same(intent, row)) ??
        usual.intents.find((intent) => intent.name === row.name));
  return [
    <h3>{enemy.name}</h3>,
    setting("hp"),
    setting("growth"),
    <h3>Intents, in order</h3>,
    <Rows
      tuner={tuner}
      place="enemy, intents"
      noun="intent"
      rows={enemy.intents}
      usual={usualIntent}
      blank={{ name: "Strike", damage: 0, block: 0, weak: 0 }}
      set={(intents, place) => set({ intents }, place)}
    />,
  ];
}
