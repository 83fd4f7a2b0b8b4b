/** The controls: a setting for each setting, and tables of cards and intents. */

import { Icon, type IconName } from "../common/icons";
import { type Child, classes, h } from "../common/vdom";
import { type BoxProps, Choice, field, NumberBox, numeric, Refusal, TextBox } from "./boxes";
import type { Controller } from "./controller";
import { isWithin } from "./faults";
import { same } from "./undo";
import type { Setting, Entry } from "./types";

const ELEMENTS = ["agni", "jal", "vayu", "prithvi", "akasha"];

interface SettingProps {
  tuner: Controller;
  setting: Setting;
  place: string;
  value: unknown;
  usual: unknown;
  set: (value: unknown) => void;
}

function Control({ tuner, setting, place, value, set }: SettingProps): Child {
  const box = { tuner, place, label: setting.name, value, set };
  switch (setting.kind) {
    case "number":
      return [
        <input
          type="range"
          aria-label={`${setting.name} slider`}
          min={setting.low}
          max={tuner.reach(setting, value)}
          step={setting.step}
          value={
            tuner.typing === place ? Math.min(Number(value), tuner.reach(setting, value)) : value
          }
          oninput={(event: Event) => set(field(event).valueAsNumber)}
          onchange={() => tuner.commit()}
        />,
        <NumberBox {...box} min={setting.low} max={setting.high} step={setting.step} />,
      ];
    case "choice":
      return <Choice {...box} choices={setting.choices} />;
    case "flag":
      return (
        <input
          type="checkbox"
          aria-label={setting.name}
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

function SettingRow(props: SettingProps): Child {
  const { tuner, setting, place, value, usual, set } = props;
  const changed = !same(value, usual);
  const revert = (event: Event) => {
    field(event).closest(".setting")?.querySelector<HTMLElement>("input, select")?.focus();
    set(usual);
    tuner.commit();
  };
  return (
    <div class={classes("setting", changed && "changed")}>
      <code>{setting.name}</code>
      <span class={`setting-control ${setting.kind}`}>
        <Control {...props} />
      </span>
      <Refusal tuner={tuner} place={place} />
      <small>
        {setting.source && (
          <span class={`source ${setting.source}`} title={`Rule ${setting.rule}`}>
            {setting.source}
          </span>
        )}{" "}
        {setting.meaning}
        {changed && (
          <button
            type="button"
            class="revert"
            aria-label={`Reset ${setting.name}`}
            onclick={revert}
          >
            <Icon name="undo" /> {[usual].flat().join(", ")}
          </button>
        )}
      </small>
    </div>
  );
}

export function Rules({ tuner }: { tuner: Controller }): Child {
  return tuner.setup.groups.map(({ title, settings }) => (
    <div role="group" aria-label={title}>
      <h3>{title}</h3>
      {settings.map((setting) => {
        const place = `rules, ${setting.name}`;
        return (
          <SettingRow
            {...{ tuner, setting, place }}
            value={tuner.design.rules[setting.name]}
            usual={tuner.setup.baseline.rules[setting.name]}
            set={(to) =>
              tuner.edit({ rules: { ...tuner.design.rules, [setting.name]: to } }, place)
            }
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
      usual={({ name }) => tuner.setup.baseline.cards.find((card) => card.name === name)}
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
  const [{ enemy }, usual] = [tuner.design, tuner.setup.baseline.enemy];
  const set = (changes: object, place?: string) =>
    tuner.edit({ enemy: { ...tuner.design.enemy, ...changes } }, place);
  const setting = (key: "hp" | "growth") => (
    <SettingRow
      tuner={tuner}
      setting={tuner.setup.enemy[key]}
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
