/** The moves of a designer's ruleset: a button for each, and a panel that asks for its arguments. */

import { Button } from "common/buttons";
import { Icon, rich } from "common/icons";
import { hideOverflow } from "common/page";
import { classes } from "common/vdom";
import { percent, title } from "common/words";
import { type Aim, CHOICES, completions, stepOf } from "../aim";
import { Key, Tags } from "../buttons";
import type { Explanation } from "../controller";
import { explained } from "../explanation";
import { brief } from "../forecast";
import { isHeld } from "../touch";
import type { ChoiceKind, DeclaredMove, Tag, Well } from "../types";
import { type Board, legendOf } from "./derived_table";

const ROOM_FOR_MOVES = 5;
const ASKED: Record<ChoiceKind, string> = {
  slot: "a slot",
  well: "an element",
  card: "a card",
  status: "a status",
};

function choicesOf(board: Board, kind: ChoiceKind): readonly string[] {
  if (kind === "card") return [...new Set(board.scene.hand)].map((card) => board.card(card).name);
  if (kind === "status") return board.design.text?.statuses.map(({ name }) => name) ?? [];
  return CHOICES[kind];
}

function nameOf(board: Board, kind: ChoiceKind, choice: string): string {
  if (kind !== "slot") return kind === "well" ? title(choice) : choice;
  const element = legendOf(board).slotElements[Number(choice) - 1];
  return element ? title(element) : `slot ${choice}`;
}

/** Such as "Offer Gale to …". */
function phrased(board: Board, { phrase, kinds }: DeclaredMove, picked: string[] = []): string {
  const names = kinds.map((kind, at) => (picked[at] ? nameOf(board, kind, picked[at]) : "…"));
  return phrase.replaceAll("{}", () => names.shift() ?? "");
}

function aimOf(board: Board, move: DeclaredMove): Aim {
  const { word, kinds, unordered } = move;
  return {
    before: word,
    kind: kinds.map((kind) => ({ kind, choices: choicesOf(board, kind) })),
    prompts: kinds.map(
      (kind, at) => `${at ? "Now choose" : `${title(word)}: choose`} ${ASKED[kind]}.`,
    ),
    unordered,
    picked: [],
  };
}

/** What all the legal ones of these moves cost and give. */
function sharedChanges(board: Board, moves: string[]): Tag[] {
  const all = moves.map((move) => board.scene.table.changes[move]).filter((tags) => !!tags);
  return all[0]?.filter(({ tag }) => all.every((tags) => tags.some((it) => it.tag === tag))) ?? [];
}

/** Each different reason, if none of the moves is legal. */
function reasons(board: Board, moves: string[]): string[] {
  if (!board.refusal(...moves)) return [];
  const why = moves.map((move) => board.refusal(move));
  const cause = (reason: string) => reason.slice(reason.indexOf(": ")).replace(/\d/g, "");
  return why.filter((each, at) => why.findIndex((it) => cause(it) === cause(each)) === at);
}

function about(board: Board, move: DeclaredMove, moves: string[], name: string): Explanation {
  const [only, other] = moves.filter((each) => !board.refusal(each));
  return {
    of: { name, does: move.does },
    kind: "move",
    move: other ? undefined : only,
    also: reasons(board, moves)
      .slice(0, 4)
      .map((reason) => ["Not now", reason]),
  };
}

function MoveTile({ board, move }: { board: Board; move: DeclaredMove }) {
  const aim = aimOf(board, move);
  const moves = completions(aim);
  const isWhole = move.kinds.length === 0;
  const isArmed = board.aim?.before === move.word && !board.selectedCard;
  const name = phrased(board, move);
  const [first] = move.kinds;
  const refusal = moves.length
    ? reasons(board, moves).slice(0, 2).join(" ")
    : `Can't ${move.word}: you have no ${first}.`;
  const tags = refusal ? [] : sharedChanges(board, moves);
  const id = `move ${move.word}`;
  const act = () => {
    if (isWhole) return board.play(move.word);
    const card = first === "card" && board.selectedCard?.name;
    board.arm(isArmed ? null : aim);
    if (card) board.pick("card", card);
  };
  return (
    <Button
      key={move.word}
      class="action declared"
      data-once={isWhole}
      data-move={isWhole ? move.word : null}
      data-aim={isWhole ? null : move.word}
      aria-pressed={isWhole ? null : isArmed}
      shortcut={move.key ?? undefined}
      refusal={refusal}
      act={act}
      onpointerup={(event: PointerEvent) =>
        refusal && event.pointerType === "touch" && !isHeld() && board.pin(id)
      }
      {...explained(board, id, about(board, move, moves, name))}
    >
      {move.key && <Key is={move.key} />}
      <span class="label">
        <b>{name}</b>{" "}
        <span class="does">{tags.length ? <Tags lines={tags} /> : rich(move.does)}</span>
      </span>
    </Button>
  );
}

export function Moves({ board }: { board: Board }) {
  const isOffered = (move: DeclaredMove) =>
    !move.isAnswer || completions(aimOf(board, move)).some((it) => board.scene.table.changes[it]);
  const moves = legendOf(board).moves.filter(isOffered);
  return (
    moves.length > 0 && (
      <div
        class={classes("declared-moves", moves.length > ROOM_FOR_MOVES && "many")}
        role="group"
        aria-label="Moves"
      >
        {moves.map((move) => (
          <MoveTile board={board} move={move} />
        ))}
      </div>
    )
  );
}

/** What follows a whole move: the odds if it rolls, or else the end of the turn. */
function sequel(board: Board, move: string): string {
  const odds = board.scene.odds.find((each) => each.move === move);
  if (odds) return `A card ${board.design.acts} ${percent(odds.acts)}.`;
  const { then, outcome } = board.scene.forecasts[move] ?? {};
  if (outcome) return outcome === "won" ? "You win." : "You lose.";
  return then ? `Then end: ${brief(then)}` : "";
}

function Offer(props: { board: Board; move: DeclaredMove; aim: Aim; choice: string; at: number }) {
  const { board, move, aim, choice, at } = props;
  const { kind } = stepOf(aim);
  const target = board.target(kind, choice);
  const picked = [...aim.picked, choice];
  const moves = completions(aim, picked);
  const card = kind === "slot" ? board.scene.table.slots[at]?.card : null;
  const shortcut = at < 9 ? String(at + 1) : undefined;
  const whole = target?.move && !target.refusal ? target.move : null;
  const why = target?.refusal.slice(target.refusal.indexOf(": ") + 2);
  return (
    <Button
      key={`${aim.picked.length} ${choice}`}
      class={classes("action offered", kind === "well" && choice)}
      data-once={Boolean(target?.move)}
      data-choice={choice}
      aria-pressed={target?.picked || null}
      shortcut={shortcut}
      refusal={target?.refusal}
      act={() => board.pick(kind, choice)}
      {...explained(board, `choice ${at}`, about(board, move, moves, phrased(board, move, picked)))}
    >
      <b>
        {shortcut && <Key is={shortcut} />}
        {kind === "well" && <Icon name={choice as Well} />}
        <span>{card == null ? title(nameOf(board, kind, choice)) : board.card(card).name}</span>
      </b>
      <span class="then" ref={hideOverflow}>
        {why ? <span>{rich(title(why))}</span> : <Tags lines={sharedChanges(board, moves)} />}
        {whole && <span class="sequel">{sequel(board, whole)}</span>}
      </span>
    </Button>
  );
}

/** The slots, wells and cards on the board can be chosen too. */
export function argumentPanel(board: Board) {
  const { aim } = board;
  const move = legendOf(board).moves.find(({ word }) => word === aim?.before);
  if (!aim || !move || board.selectedCard) return null;
  return (
    <div class="panel arguments" role="group" aria-label={aim.prompts[aim.picked.length]}>
      <div class="lead">
        <h3>{phrased(board, move, aim.picked)}</h3>
        <span class="does">{rich(move.does)}</span>
        <Button act={() => board.arm(aim.picked.length ? { ...aim, picked: [] } : null)}>
          Back
        </Button>
      </div>
      <div class="choices">
        {stepOf(aim).choices.map((choice, at) => (
          <Offer board={board} move={move} aim={aim} choice={choice} at={at} />
        ))}
      </div>
    </div>
  );
}
