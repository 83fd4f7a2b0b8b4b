/** The panel of "Balance for me": the question on the left, and the answer on the right. */

import { Button } from "common/buttons";
import { classes } from "common/vdom";
import { Problem } from "common/widget";
import { MayChange, Targets } from "./balance_plan";
import type { Controller } from "./controller";
import { Notice } from "./header";
import type { Found } from "./types";

const INVITATION =
  "Pick the settings that may change, and say what you want. The search looks for the fewest " +
  "and smallest changes that give it, and changes nothing until you apply one.";

function Offer({ tuner, offer, at }: { tuner: Controller; offer: Found; at: number }) {
  const { search, outdated } = tuner.balancer;
  const name = search.found ? `Offer ${at + 1}` : "Closest";
  const label = offer.words ? name : "";
  const isApplied = search.applied?.[at] ?? false;
  const isJudged = !outdated && tuner.isAccepted && !offer.isRough;
  const verb = isApplied ? "Applied" : "Apply";
  return (
    <li>
      <p>
        <small>{label}</small> <b>{offer.words || "The design as it stands"}</b>
        <span class="scores">
          {offer.scores.map(({ noun, estimate, met }) => (
            <span>
              {noun}{" "}
              <span class={isJudged && (met ? "good" : "bad")}>
                {estimate}
                {isJudged && !met && " is not inside the target"}
              </span>
            </span>
          ))}
          {offer.isRough && <i>Rough: not yet played in full</i>}
        </span>
      </p>
      {offer.words && (
        <Button
          class="action"
          aria-label={`${verb} ${label.toLowerCase()}`}
          aria-disabled={isApplied}
          act={() => tuner.balancer.apply(offer)}
        >
          {verb}
        </Button>
      )}
    </li>
  );
}

function Answer({ tuner }: { tuner: Controller }) {
  const { search, outdated } = tuner.balancer;
  const { progress, problem, isStopped, offers = [], chart } = search;
  const finding = [isStopped && "Stopped.", search.finding].filter(Boolean).join(" ");
  return (
    <div class={classes("answer", outdated && "outdated")}>
      {outdated && <p class="caution">{outdated}</p>}
      <p role="status" class={!search.plan && "nothing"}>
        {search.plan ? (progress?.words ?? finding) : INVITATION}
      </p>
      <Problem>{problem}</Problem>
      {progress && <progress aria-label="The search" value={progress.part} />}
      {offers.length > 0 && (
        <ul>
          {offers.map((offer, at) => (
            <Offer tuner={tuner} offer={offer} at={at} />
          ))}
        </ul>
      )}
      {chart && tuner.plots.figure({ ...chart, said: finding, legend: [], datasets: {} })}
      {chart && <p class="nothing">{chart.note}</p>}
    </div>
  );
}

export function Balance({ tuner }: { tuner: Controller }) {
  const { balancer } = tuner;
  const { isOpen, plan, choices, search } = balancer;
  if (!isOpen) return null;
  return (
    <div class="balance" role="group" aria-label="Balancing">
      <div class="plan">
        {plan &&
          choices && [
            <MayChange {...{ balancer, plan, choices }} />,
            <Targets {...{ balancer, plan, choices }} />,
            <p class="buttons">
              <Button
                class="action primary"
                data-once
                act={() => (search.progress ? balancer.stop() : balancer.start())}
              >
                {search.progress ? "Stop" : "Search"}
              </Button>
              {search.offers && !search.progress && !search.isStopped && !search.problem && (
                <Button
                  data-once
                  title="In the journal, with the hypothesis and verdict below"
                  act={() => tuner.recordBy("balance", "record_balance")}
                >
                  Record this search
                </Button>
              )}
            </p>,
          ]}
        <Notice tuner={tuner} by="balance" />
      </div>
      <Answer tuner={tuner} />
    </div>
  );
}
