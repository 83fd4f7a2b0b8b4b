/** The cards and the enemy, as tables to edit. */

import { Button } from "common/buttons";
import { hasIcon, Icon } from "common/icons";
import { type BoxProps, Choice, NumberBox, Refusal, TextBox } from "./boxes";
import type { Controller } from "./controller";
import { SettingRow } from "./controls";
import { isWithin } from "./faults";
import type { Entry } from "./types";
import { same } from "./undo";

const ELEMENTS = ["agni", "jal", "vayu", "prithvi", "akasha"];

interface RowsProps {
  tuner: Controller;
  place: string;
  noun: "card" | "intent";
  rows: Entry[];
  usual: (row: Entry, index: number) => Entry | undefined;
  /** A new row, but for its effects. */
  blank: Entry;
  set: (rows: Entry[], place?: string) => void;
}

function Rows({ tuner, place: table, noun, rows, usual, blank, set }: RowsProps) {
  const effects = tuner.setup.effects[noun];
  const added = { ...blank, ...Object.fromEntries(Object.keys(effects).map((name) => [name, 0])) };
  const columns = Object.keys(added);
  const placeOf = (index: number) => `${table}, entry ${index + 1}`;
  const cell = (row: Entry, index: number, column: string) => {
    const place = `${placeOf(index)}, ${column}`;
    const box: BoxProps = {
      tuner,
      place,
      label: `${column} of ${noun} ${index + 1}, ${row.name}`,
      value: row[column] ?? 0,
      changed: row[column] !== usual(row, index)?.[column],
      set: (value) => set(rows.with(index, { ...row, [column]: value }), place),
    };
    if (column === "element") return <Choice {...box} choices={ELEMENTS} />;
    return column === "name" ? <TextBox {...box} /> : <NumberBox {...box} />;
  };
  return [
    <table class="entries">
      <tr>
        {columns.map((column) => (
          <th scope="col" class={column} title={column}>
            {hasIcon(column) ? <Icon name={column} label={column} /> : (effects[column] ?? column)}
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
    <Button class="action" data-once act={() => set([...rows, added])}>
      Add {noun}
    </Button>,
  ];
}

export function Cards({ tuner }: { tuner: Controller }) {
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
      blank={{ name: `Card ${number}`, element: "agni", copies: 1 }}
      set={(cards, place) => tuner.edit({ cards }, place)}
    />
  );
}

export function Enemy({ tuner }: { tuner: Controller }) {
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
      blank={{ name: "Strike" }}
      set={(intents, place) => set({ intents }, place)}
    />,
  ];
}
