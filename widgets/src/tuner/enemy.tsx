/** The enemy: its numbers, its intents with their pattern, and its traits. */

import { Button } from "common/buttons";
import { type BoxProps, Choice, Flag, NumberBox, Refusal, TextBox } from "./boxes";
import type { Controller } from "./controller";
import { SettingRow } from "./controls";
import { freshName } from "./design";
import { type BoxOf, named, noEffects, Rows } from "./rows";
import type { Entry } from "./types";
import { same } from "./undo";
import { Wording } from "./wording";

const ORDERS = ["loop", "random"];
const FIRST_DAMAGE = 6;

/** An empty box is any number of times, which a design calls true. It calls once false. */
function Repeats(box: BoxProps) {
  const value = box.value === true ? "" : box.value === false ? 1 : box.value;
  const set: BoxProps["set"] = (times) =>
    box.set(times === "" ? true : times === 1 ? false : times);
  return <NumberBox {...box} value={value} set={set} min={1} placeholder="any" />;
}

/** Weight and repeats decide only a random pick. */
function pattern(box: BoxOf, intent: Entry, isRandom: boolean) {
  const when = String(intent.when ?? "");
  return (
    <div class="pattern">
      <span aria-hidden>when</span>
      <Wording {...box("when")} home="when" name={String(intent.name)} value={when} />
      <label title="Picked ahead of the others the first time that it can be, and never again">
        <Flag {...box("once")} /> once
      </label>
      {(isRandom || "repeats" in intent) && (
        <label title="The most times running that it is picked">
          in a row <Repeats {...box("repeats")} />
        </label>
      )}
      {(isRandom || "weight" in intent) && (
        <label title="How likely it is, against the others">
          weight <NumberBox {...box("weight")} min={1} />
        </label>
      )}
    </div>
  );
}

export function Enemy({ tuner }: { tuner: Controller }) {
  const { enemy } = tuner.design;
  const usual = tuner.setup.baseline.enemy;
  const set = (changes: object, place?: string) =>
    tuner.edit({ enemy: { ...tuner.design.enemy, ...changes } }, place);
  const box = (key: "name" | "hp" | "growth" | "order") => ({
    tuner,
    place: `enemy, ${key}`,
    value: enemy[key] ?? tuner.setup.defaults.optional[key],
    set: (value: unknown) => set({ [key]: value }, `enemy, ${key}`),
  });
  const setting = (key: "hp" | "growth") => (
    <SettingRow {...box(key)} setting={tuner.setup.enemy[key]} usual={usual[key]} />
  );
  // Once one is added or removed, an intent's place no longer says which it was.
  const usualIntent = (row: Entry, index: number) =>
    enemy.intents.length === usual.intents.length
      ? usual.intents[index]
      : (usual.intents.find((intent) => same(intent, row)) ?? named(usual.intents)(row));
  const strike = { name: "Strike", ...noEffects(tuner, "intent") };
  const startAfresh = () => {
    tuner.focusNext = "enemy, name";
    const intents = [{ ...strike, damage: FIRST_DAMAGE }];
    tuner.edit({ enemy: { name: "New enemy", hp: usual.hp, growth: 0, intents } });
  };
  return [
    <div class="heading">
      <TextBox {...box("name")} label="Name of the enemy" />
      <Button data-once title="Start again, from one intent" act={startAfresh}>
        New enemy
      </Button>
    </div>,
    <Refusal tuner={tuner} place="enemy, name" />,
    setting("hp"),
    setting("growth"),
    <div class="heading">
      <h3>Intents</h3>
      <label>
        order <Choice {...box("order")} label="order of the intents" choices={ORDERS} />
      </label>
    </div>,
    <Rows
      tuner={tuner}
      place="enemy, intents"
      home="intent"
      rows={enemy.intents}
      usual={usualIntent}
      added={strike}
      set={(intents, place) => set({ intents }, place)}
      beneath={(box, intent) => pattern(box, intent, enemy.order === "random")}
    />,
    <h3>Traits</h3>,
    <Rows
      tuner={tuner}
      place="enemy, traits"
      home="trait"
      rows={enemy.traits}
      usual={named(usual.traits)}
      added={{ name: freshName("Trait", enemy.traits), does: "After the enemy acts, heal 1." }}
      set={(traits, place) => set({ traits }, place)}
    />,
  ];
}
