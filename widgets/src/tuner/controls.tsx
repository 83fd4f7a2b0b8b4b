/** The controls: one for each setting, as `controls.py` describes it. */

import { Icon } from "common/icons";
import { inputOf } from "common/page";
import { classes } from "common/vdom";
import { Choice, Flag, NumberBox, numeric, Refusal, TextBox } from "./boxes";
import type { Controller } from "./controller";
import type { Setting } from "./types";
import { same } from "./undo";

interface SettingProps {
  tuner: Controller;
  setting: Setting;
  place: string;
  value: unknown;
  usual: unknown;
  set: (value: unknown) => void;
}

function Control({ tuner, setting, place, value, set }: SettingProps) {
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
          oninput={(event: Event) => set(inputOf(event).valueAsNumber)}
          onchange={() => tuner.commit()}
        />,
        <NumberBox {...box} min={setting.low} max={setting.high} step={setting.step} />,
      ];
    case "choice":
      return <Choice {...box} choices={setting.choices} />;
    case "flag":
      return <Flag {...box} />;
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

export function SettingRow(props: SettingProps) {
  const { tuner, setting, place, value, usual, set } = props;
  const changed = !same(value, usual);
  const revert = (event: Event) => {
    inputOf(event).closest(".setting")?.querySelector<HTMLElement>("input, select")?.focus();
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
          <button class="revert" aria-label={`Reset ${setting.name}`} onclick={revert}>
            <Icon name="undo" /> {[usual].flat().join(", ")}
          </button>
        )}
      </small>
    </div>
  );
}

export function Rules({ tuner }: { tuner: Controller }) {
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
