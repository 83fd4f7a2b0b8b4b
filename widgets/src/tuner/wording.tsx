/** The box for a text. It underlines a fault, offers the fix, and completes words. */

import { inputOf, whenever } from "common/page";
import { classes } from "common/vdom";
import { type BoxProps, reveal, showing } from "./boxes";
import type { Controller } from "./controller";
import { cut } from "./proofs";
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
}

function typed({ tuner, place, set }: WordingProps, box: HTMLInputElement): void {
  const cursor = [...box.value.slice(0, box.selectionEnd ?? 0)].length;
  tuner.proofs.typedAt({ place, text: box.value, cursor });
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

/** Tab takes the first offer only once a word is begun. Otherwise it leaves the box, as ever. */
function picked({ tuner, value }: WordingProps, offers: Fix[]): Fix | undefined {
  const isBegun = offers[0] && /\S$/.test(cut(value, offers[0].span)[1]);
  return offers[tuner.proofs.chosen] ?? (isBegun ? offers[0] : undefined);
}

function pressed(props: WordingProps, event: KeyboardEvent): void {
  const { tuner, place } = props;
  const { proofs } = tuner;
  const offers = proofs.offersAt(place);
  const [offer, { key }] = [picked(props, offers), event];
  if (event.isComposing) return;
  if (offers.length && ["ArrowDown", "ArrowUp"].includes(key)) {
    event.preventDefault();
    const at = offer ? offers.indexOf(offer) : key === "ArrowUp" ? 0 : -1;
    proofs.chosen = (at + (key === "ArrowUp" ? offers.length - 1 : 1)) % offers.length;
  } else if (
    offer &&
    !event.shiftKey &&
    (key === "Tab" || (key === "Enter" && proofs.chosen >= 0))
  ) {
    event.stopPropagation();
    complete(props, event, offer);
  } else if (/^(Enter|Escape|Arrow\w+|Home|End)$/.test(key) || event.ctrlKey || event.metaKey) {
    if (key === "Enter" && !event.shiftKey) event.preventDefault();
    proofs.leave();
  } else return;
  tuner.repaint();
}

function Offers(props: WordingProps & { offers: Fix[] }) {
  const { offers } = props;
  const offer = picked(props, offers);
  const first = MOST_SHOWN * Math.floor(Math.max(0, props.tuner.proofs.chosen) / MOST_SHOWN);
  const more = offers.length - first - MOST_SHOWN;
  return (
    <div
      class="words"
      id={LIST_ID}
      role="listbox"
      aria-label="Words that can come next"
      ref={whenever(props.value, reveal)}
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

function labelOf({ span, words }: Fix, text: string): string {
  if (!words) return "Leave it out";
  const isAdded = !cut(text, span)[1].trim();
  return `${isAdded ? "Add" : "Write"} “${words.trim()}”`;
}

function declare(tuner: Controller, name: string): void {
  tuner.edit({ statuses: [...(tuner.design.statuses ?? []), { name }] });
}

function Mends(props: WordingProps & { fault: TextFault }) {
  const { tuner, fault, value, set } = props;
  const mend = (change: (box: HTMLInputElement) => void) => (event: Event) => {
    if (fault.text !== value) return;
    const box = boxNear(event);
    tuner.commit();
    box.focus();
    tuner.proofs.leave();
    change(box);
    tuner.commit();
  };
  const button = (label: string, change: (box: HTMLInputElement) => void) => (
    <button class="action" data-once onclick={mend(change)}>
      {label}
    </button>
  );
  const buttons = fault.fixes.map((fix) =>
    button(labelOf(fix, fault.text), (box) => {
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
function Copy({ text, remark, tint }: { text: string; remark?: Remark; tint: string }) {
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
  const { proofs } = tuner;
  const [fault, offers] = [proofs.faultAt(place), proofs.offersAt(place)];
  const warnings = fault ? [] : proofs.warningsOf(home, name, value);
  const isBuiltIn = home === "status" && Object.hasOwn(tuner.setup.builtIn, name);
  const placeholder = (isBuiltIn && tuner.setup.builtIn[name]) || PLACEHOLDERS[home];
  const oninput = (event: InputEvent) => {
    const box = inputOf(event);
    const end = box.selectionEnd ?? 0;
    // A completion leaves a space, which a full stop or a comma takes back.
    if (/^[.,]$/.test(event.data ?? "") && box.value[end - 2] === " ")
      box.setRangeText("", end - 2, end - 1);
    typed(props, box);
  };
  const leave = () => {
    proofs.leave();
    queueMicrotask(tuner.repaint); // Focus may leave in mid-paint.
  };
  const onfocus = () => {
    if (value) return;
    proofs.typedAt({ place, text: "", cursor: 0 });
    queueMicrotask(() => proofs.check().then(tuner.repaint));
  };
  return (
    <div class="wording">
      <div class="written">
        <Copy
          text={value || placeholder}
          remark={fault ?? warnings[0]}
          tint={fault ? "faulty" : "energy"}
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
          ref={showing(props)}
          oninput={oninput}
          onkeydown={(event: KeyboardEvent) => pressed(props, event)}
          onfocus={onfocus}
          onblur={leave}
          onclick={() => value && leave()}
        />
        {offers.length > 0 && <Offers {...props} offers={offers} />}
      </div>
      {fault && (
        <p class="remark faulty" role="alert" ref={whenever(fault.message, reveal)}>
          {fault.message}
          <Mends {...props} fault={fault} />
        </p>
      )}
      {warnings.map((warning) => (
        <p class="remark energy" role="status">
          {warning.message}
        </p>
      ))}
    </div>
  );
}
