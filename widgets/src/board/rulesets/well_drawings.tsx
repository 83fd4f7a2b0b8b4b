/** Each well drawn as its own law. Every drawing is 56 units wide and 72 high. */

import { type Child, classes } from "common/vdom";

export interface Rung {
  height: number;
  lit: boolean;
  gift: string;
}

function Drawing({ children }: { children?: Child }) {
  return (
    <svg class="law" viewBox="0 0 56 72" aria-hidden>
      {children}
    </svg>
  );
}

/** A charge that swells without limit, though ever more slowly. */
export function Detonator({ charge }: { charge: number }) {
  const size = charge ? 0.5 + (0.55 * charge) / (charge + 8) : 0.42;
  const spikes = Array.from({ length: 24 }, (_, point) => {
    const angle = (point * Math.PI) / 12;
    const reach = point % 2 ? 21 : 31;
    return `${(reach * Math.sin(angle)).toFixed(1)},${(reach * Math.cos(angle)).toFixed(1)}`;
  });
  return (
    <Drawing>
      <circle class="faint" cx="28" cy="36" r="26" stroke-dasharray="2 4" />
      <g class="grows" style={`transform:translate(28px,36px) scale(${size})`}>
        {charge > 0 && <polygon class="wash" points={spikes.join(" ")} />}
        <circle class={charge ? "solid" : "edge"} r="16" />
      </g>
    </Drawing>
  );
}

const MOST_GRADUATIONS = 12;

/** A vessel whose lip, at the cap, leads away toward Prithvi. */
export function Spillway({ charge, cap }: { charge: number; cap: number }) {
  const floor = 64;
  const depth = 46;
  const level = depth * Math.min(1, charge / Math.max(1, cap));
  const steps = cap <= MOST_GRADUATIONS ? cap : 1;
  return (
    <Drawing>
      <rect class="wash grows" x="7" width="30" style={`y:${floor - level}px;height:${level}px`} />
      {Array.from({ length: steps }, (_, step) => (
        <path
          class="faint"
          d={`M7 ${floor - (depth * (step + 1)) / steps}h${step + 1 === steps ? 30 : 8}`}
        />
      ))}
      <path class="edge" d="M3 9q4 0 4 4v48q0 4 4 4h22q4 0 4-4V18h6" />
      <g class={classes("spill", charge >= cap && "flowing")}>
        <path d="M42 16q7 1 7 12v22" stroke-dasharray="3 4" />
        <path d="m45 48 4 5 4-5" />
      </g>
      <path class="mound" d="m41 66 7-10 7 10z" />
    </Drawing>
  );
}

/** Gusts that stream off the edge. */
export function Gust({ charge }: { charge: number }) {
  const gusts = ["M3 52h26a5 5 0 1 1-4 8", "M3 38h38a7 7 0 1 0-6-10", "M3 24h18a6 6 0 1 0-5-9"];
  return (
    <Drawing>
      {gusts.map((path, index) => (
        <path class={charge > index ? "edge blowing" : "faint"} d={path} />
      ))}
      <path class={charge ? "edge" : "faint"} d="M38 48h5m4 0h3m3 0h1M34 14h5m4 0h3m3 0h1" />
    </Drawing>
  );
}

/** Rungs stand evenly, and the charge climbs between them. */
export function Ladder({ charge, rungs }: { charge: number; rungs: Rung[] }) {
  const floor = 72;
  const step = 20;
  const climbed = rungs.reduce((sum, rung, index) => {
    const below = rungs[index - 1]?.height ?? 0;
    return sum + (rung.lit ? 1 : Math.max(0, charge - below) / Math.max(1, rung.height - below));
  }, 0);
  const level = climbed * step + (charge > (rungs.at(-1)?.height ?? 0) ? step / 2 : 0);
  return (
    <svg class="law ladder" viewBox="0 0 28 72" aria-hidden>
      <rect class="wash grows" x="4" width="20" style={`y:${floor - level}px;height:${level}px`} />
      {rungs.map((rung, index) => (
        <path class={rung.lit ? "edge lit" : "faint"} d={`M4 ${floor - step * (index + 1)}h20`} />
      ))}
      <path class="edge" d="M4 2v69M24 2v69" />
    </svg>
  );
}

export function NullWell({ state }: { state: string }) {
  return (
    <Drawing>
      <circle class={state === "open" ? "wash" : "faint"} cx="28" cy="36" r="24" />
      {state === "open" && <circle class="solid" cx="28" cy="36" r="9" />}
      {state === "open" && <circle class="edge blowing" cx="28" cy="36" r="17" />}
      {state === "closed" && <path class="edge" d="M13 34q15 13 30 0M18 39l-3 5m13-3v6m10-8 3 5" />}
      {state === "sealed" && <path class="edge" d="m16 24 24 24m0-24L16 48" />}
    </Drawing>
  );
}
