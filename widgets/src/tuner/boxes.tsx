/** The inputs. Each knows its place in the design, and is marked when Python refuses it. */

import { inputOf, onChangeOf } from "common/page";
import type { Props } from "common/vdom";
import { Problem } from "common/widget";
import type { Controller } from "./controller";
import { isWithin } from "./faults";

export interface BoxProps extends Props {
  tuner: Controller;
  place: string;
  label: string;
  value: unknown;
  set: (value: string | number | boolean) => void;
  changed?: boolean;
}

export const numeric = (text: string) =>
  text.trim() && Number.isFinite(Number(text)) ? Number(text) : text;

/** The `ref` of a box. Its text is left alone while it is typed, so that "0." does not become "0". */
export function syncValue({ tuner, place, value }: BoxProps) {
  return (input: HTMLInputElement) => {
    if (tuner.typing !== place && input.value !== String(value)) input.value = String(value);
    if (tuner.focusNext !== place) return;
    tuner.focusNext = "";
    queueMicrotask(() => {
      input.focus();
      input.select();
    });
  };
}

function marks({ tuner, place, label, changed }: BoxProps): object {
  return {
    "aria-label": label,
    "aria-invalid": isWithin(tuner.fault?.place ?? "", place) || null,
    class: changed && "changed",
  };
}

export function TextBox(box: BoxProps) {
  const { tuner, place, value, set, label, changed, ...attributes } = box;
  return (
    <input
      {...marks(box)}
      {...attributes}
      ref={syncValue(box)}
      oninput={(event: Event) => {
        tuner.type(place);
        set(inputOf(event).value);
      }}
      onchange={() => tuner.commit()}
    />
  );
}

export function NumberBox(box: BoxProps) {
  return <TextBox type="number" min={0} {...box} set={(text) => box.set(numeric(String(text)))} />;
}

export function Choice(box: BoxProps & { choices: string[] }) {
  const onchange = (event: Event) => {
    box.set(inputOf(event).value);
    box.tuner.commit();
  };
  return (
    <select {...marks(box)} value={box.value} onchange={onchange}>
      {box.choices.map((choice) => (
        <option>{choice}</option>
      ))}
    </select>
  );
}

export function Flag(box: BoxProps) {
  const onchange = (event: Event) => {
    box.set(inputOf(event).checked);
    box.tuner.commit();
  };
  return <input type="checkbox" {...marks(box)} checked={box.value} onchange={onchange} />;
}

export const reveal = (line: Element) =>
  requestAnimationFrame(() => line.scrollIntoView({ block: "nearest" }));

/** The refusal, if it lies within this place. It scrolls into sight as it appears. */
export function Refusal({ tuner, place }: { tuner: Controller; place: string }) {
  const { fault } = tuner;
  if (!fault || !isWithin(fault.place, place)) return null;
  return <Problem ref={onChangeOf(fault.message, reveal)}>{fault.complaint}</Problem>;
}
