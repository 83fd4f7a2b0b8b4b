/** The box for a text. It underlines a fault, offers the fix, and completes words. */

import { inputOf, onChangeOf } from "common/page";
import { type Child, classes } from "common/vdom";
import { type BoxProps, reveal, syncValue } from "./boxes";
import type { Controller } from "./controller";
import { Preview } from "./preview";
import { cut } from "./text_checks";
import type { Fix, Home, Remark, TextFault } from "./types";

const MOST_SHOWN = 8;
const PLACEHOLDERS: Record<Home, string> = {
  card: "What else it does",
  intent: "What else it does",
  when: "always",
  trait: "When the enemy is hit, gain 1 Strength.",
  status: "With no text, it is only a count",
  house_rule: "Once a turn, you may discard a card to draw 1 card.",
};
const LIST_ID = `bz-words-${Math.random().toString(36).slice(2)}`;

interface WordingProps extends BoxProps {
  home: Home;
  /** Of the card, or whatever else has the text. */
  name: string;
  value: string;
  /** A small box to its right. Tab reaches it after any fixes. */
  beside?: Child;
}

function typed({ tuner, place, set }: WordingProps, box: HTMLInputElement): void {
  const cursor = [...box.value.slice(0, box.selectionEnd ?? 0)].length;
  tuner.textChecks.typedAt({ place, text: box.value, cursor });
  tuner.type(place);
  set(box.value);
}

/** The cursor ends up after the new words. */
function put(box: HTMLInputElement, { span, words }: Fix): void {
  const [before, old] = cut(box.value, span);
  box.setRangeText(words, before.length, before.length + old.length, "end");
}

const boxNear = (event: Event) =>
  inputOf(event).closest(".wording")?.querySelector("textarea") as unknown as HTMLInputElement;

function complete(props: WordingProps, event: Event, { span, words }: Fix): void {
  event.preventDefault();
  const box = boxNear(event);
  const isLast = !cut(box.value, span)[2];
  put(box, { span, words: isLast ? `${words} ` : words });
  typed(props, box);
}

/** Tab takes the first offer only once a word is begun. Otherwise it leaves the box as usual. */
function picked({ tuner, value }: WordingProps, offers: Fix[]): Fix | undefined {
  const isBegun = offers[0] && /\S$/.test(cut(value, offers[0].span)[1]);
  return offers[tuner.textChecks.chosen] ?? (isBegun ? offers[0] : undefined);
}

function pressed(props: WordingProps, event: KeyboardEvent): void {
  const { tuner, place } = props;
  const { textChecks } = tuner;
  const offers = textChecks.offersAt(place);
  const offer = picked(props, offers);
  const { key } = event;
  if (event.isComposing) return;
  if (offers.length && ["ArrowDown", "ArrowUp"].includes(key)) {
    event.preventDefault();
    const startsFrom = key === "ArrowUp" ? 0 : -1;
    const at = offer ? offers.indexOf(offer) : startsFrom;
    textChecks.chosen = (at + (key === "ArrowUp" ? offers.length - 1 : 1)) % offers.length;
  } else if (
    offer &&
    !event.shiftKey &&
    (key === "Tab" || (key === "Enter" && textChecks.chosen >= 0))
  ) {
    event.stopPropagation();
    complete(props, event, offer);
  } else if (/^(Enter|Escape|Arrow\w+|Home|End)$/.test(key) || event.ctrlKey || event.metaKey) {
    if (key === "Enter" && !event.shiftKey) event.preventDefault();
    textChecks.leave();
  } else return;
  tuner.repaint();
}

function Offers(props: WordingProps & { offers: Fix[] }) {
  const { offers } = props;
  const offer = picked(props, offers);
  const first = MOST_SHOWN * Math.floor(Math.max(0, props.tuner.textChecks.chosen) / MOST_SHOWN);
  const more = offers.length - first - MOST_SHOWN;
  return (
    <div
      class="words"
      id={LIST_ID}
      role="listbox"
      aria-label="Words that can come next"
      ref={onChangeOf(props.value, reveal)}
    >
      {offers.slice(first, first + MOST_SHOWN).map((each) => (
        <span
          role="option"
          id={each === offer && `${LIST_ID}-picked`}
          aria-selected={each === offer}
          onmousedown={(event: Event) => complete(props, event, each)}
        >
          {each.words}
        </span>
      ))}
      <small aria-hidden>
        {more > 0 && `${more} more `}
        {(offers.length > 1 || !offer) && <kbd>↓</kbd>} {offer && <kbd>Tab</kbd>}
      </small>
    </div>
  );
}

function labelOf({ span, words }: Fix, { text, isAsk }: TextFault): string {
  if (!words) return "Leave it out";
  if (isAsk) return words.trim();
  const isAdded = !cut(text, span)[1].trim();
  return `${isAdded ? "Add" : "Write"} “${words.trim()}”`;
}

function declare(tuner: Controller, name: string): void {
  tuner.edit({ statuses: [...(tuner.design.statuses ?? []), { name }] });
}

function FixButtons(props: WordingProps & { fault: TextFault }) {
  const { tuner, fault, value, set } = props;
  const applyFix = (change: (box: HTMLInputElement) => void) => (event: Event) => {
    if (fault.text !== value) return;
    const box = boxNear(event);
    tuner.commit();
    box.focus();
    tuner.textChecks.leave();
    change(box);
    tuner.commit();
  };
  const button = (label: string, change: (box: HTMLInputElement) => void) => (
    <button class="action" data-once onclick={applyFix(change)}>
      {label}
    </button>
  );
  const buttons = fault.fixes.map((fix) =>
    button(labelOf(fix, fault), (box) => {
      put(box, fix);
      set(box.value);
    }),
  );
  if (fault.undeclared)
    buttons.push(
      button(`Make “${fault.undeclared}” a status`, () => declare(tuner, fault.undeclared)),
    );
  return buttons.length > 0 && <span class="buttons">{buttons}</span>;
}

/** The text again, with the words of a remark underlined. */
function Underlined({ text, remark, tint }: { text: string; remark?: Remark; tint: string }) {
  const at = remark ? text.indexOf(remark.text) : -1;
  if (!remark || at < 0) return <div class="copy" aria-hidden>{`${text} `}</div>;
  const [before, marked, after] = cut(text.slice(at), remark.span);
  return (
    <div class="copy" aria-hidden>
      {text.slice(0, at) + before}
      <mark class={tint}>{marked}</mark>
      {`${after} `}
    </div>
  );
}

export function Wording(props: WordingProps) {
  const { tuner, place, home, name, label, value, changed } = props;
  const { textChecks } = tuner;
  const fault = textChecks.faultAt(place);
  const offers = textChecks.offersAt(place);
  const warnings = fault ? [] : textChecks.warningsOf(home, name, value);
  const isBuiltIn = home === "status" && Object.hasOwn(tuner.setup.builtIn, name);
  const placeholder = (isBuiltIn && tuner.setup.builtIn[name]) || PLACEHOLDERS[home];
  const oninput = (event: InputEvent) => {
    const box = inputOf(event);
    const end = box.selectionEnd ?? 0;
    // A completion leaves a space, which is removed before a full stop or a comma.
    if (/^[.,]$/.test(event.data ?? "") && box.value[end - 2] === " ")
      box.setRangeText("", end - 2, end - 1);
    typed(props, box);
  };
  const leave = () => {
    textChecks.leave();
    queueMicrotask(tuner.repaint); // Focus may leave in mid-paint.
  };
  const onfocus = () => {
    if (value) return;
    textChecks.typedAt({ place, text: "", cursor: 0 });
    queueMicrotask(() => textChecks.check().then(tuner.repaint));
  };
  return (
    <div class="wording">
      <div class="written">
        <Underlined
          text={value || placeholder}
          remark={fault ?? warnings[0]}
          tint={fault && !fault.isAsk ? "faulty" : "energy"}
        />
        <textarea
          class={classes(changed && "changed")}
          rows={1}
          spellcheck="false"
          placeholder={placeholder}
          aria-label={label}
          aria-invalid={fault ? true : null}
          aria-description={fault?.message}
          aria-autocomplete="list"
          aria-controls={offers.length ? LIST_ID : null}
          aria-activedescendant={picked(props, offers) && `${LIST_ID}-picked`}
          ref={syncValue(props)}
          oninput={oninput}
          onkeydown={(event: KeyboardEvent) => pressed(props, event)}
          onfocus={onfocus}
          onblur={leave}
          onclick={() => value && leave()}
        />
        {offers.length > 0 && <Offers {...props} offers={offers} />}
      </div>

      {fault && (
        <p
          class={classes("remark", fault.isAsk ? "asking energy" : "faulty")}
          role="alert"
          ref={onChangeOf(fault.message, reveal)}
        >
          {fault.message}
          <FixButtons {...props} fault={fault} />
        </p>
      )}
      {warnings.map((warning) => (
        <p class="remark energy" role="status">
          {warning.message}
        </p>
      ))}
      {!fault && <Preview tuner={tuner} place={place} name={name} text={value} />}
      {props.beside}
    </div>
  );
}
