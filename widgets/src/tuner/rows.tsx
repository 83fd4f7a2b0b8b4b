/** A list to edit: each entry is a row of small boxes, with its text beneath. */

import { Button } from "common/buttons";
import { hasIcon, Icon } from "common/icons";
import type { Child } from "common/vdom";
import { type BoxProps, Choice, Flag, NumberBox, Refusal, TextBox } from "./boxes";
import type { Controller } from "./controller";
import { entryOf } from "./faults";
import type { Entry, Home } from "./types";
import { Wording } from "./wording";

const ELEMENTS = ["agni", "jal", "vayu", "prithvi", "akasha"];

/** What the box for one key of an entry needs. */
export type BoxOf = (key: string) => BoxProps;

interface RowsProps {
  tuner: Controller;
  place: string;
  home: Exclude<Home, "when">;
  rows?: Entry[];
  usual: (row: Entry, index: number) => Entry | undefined;
  /** A new row. Each of its keys is a column, but for its text. */
  added: Entry;
  set: (rows: Entry[], place?: string) => void;
  /** A small box beside its text. */
  beside?: (box: BoxOf) => Child;
  /** More of an entry, under its text. */
  beneath?: (box: BoxOf, row: Entry) => Child;
}

export const named = (entries?: Entry[]) => (row: Entry) =>
  entries?.find((entry) => entry.name === row.name);

export const noEffects = (tuner: Controller, noun: "card" | "intent") =>
  Object.fromEntries(Object.keys(tuner.setup.effects[noun]).map((name) => [name, 0]));

function Cell({ column, ...box }: BoxProps & { column: string }) {
  if (column === "element") return <Choice {...box} choices={ELEMENTS} />;
  if (column === "fixed") return <Flag {...box} />;
  return column === "name" ? <TextBox {...box} /> : <NumberBox {...box} />;
}

export function Rows({
  tuner,
  place: list,
  home,
  rows = [],
  usual,
  added,
  set,
  beside,
  beneath,
}: RowsProps) {
  const { effects, defaults } = tuner.setup;
  const labels = home === "card" || home === "intent" ? effects[home] : {};
  const columns = Object.keys(added).filter((key) => key !== "does");
  const noun = home.replace("_", " ");
  const entry = (row: Entry, index: number) => {
    const called = `${noun} ${index + 1}, ${row.name}`;
    const box: BoxOf = (key) => {
      const place = `${entryOf(list, index)}, ${key}`;
      return {
        tuner,
        place,
        label: `${key === "does" ? "text" : key} of ${called}`,
        value: row[key] ?? defaults.optional[key] ?? 0,
        changed: row[key] !== usual(row, index)?.[key],
        set: (value) => set(rows.with(index, { ...row, [key]: value }), place),
      };
    };
    return [
      <tr class="cells">
        {columns.map((column) => (
          <td>
            <Cell {...box(column)} column={column} />
          </td>
        ))}
        <td>
          <button
            class="remove"
            data-once
            aria-label={`Remove ${called}`}
            onclick={() => set(rows.toSpliced(index, 1))}
          >
            <Icon name="close" />
          </button>
        </td>
      </tr>,
      <tr class="under">
        <td colspan={columns.length + 1}>
          <Refusal tuner={tuner} place={entryOf(list, index)} />
          <Wording
            {...box("does")}
            home={home}
            name={String(row.name)}
            value={String(row.does ?? "")}
            beside={beside?.(box)}
          />
          {beneath?.(box, row)}
        </td>
      </tr>,
    ];
  };
  const add = () => {
    tuner.focusNext = `${entryOf(list, rows.length)}, name`;
    set([...rows, added]);
  };
  return [
    rows.length > 0 && (
      <table class="entries">
        <tr>
          {columns.map((column) => (
            <th scope="col" class={column} title={column}>
              {hasIcon(column) ? <Icon name={column} label={column} /> : (labels[column] ?? column)}
            </th>
          ))}
          <td />
        </tr>
        {rows.map(entry)}
      </table>
    ),
    <Button class="action" data-once act={add}>
      Add {noun}
    </Button>,
  ];
}
