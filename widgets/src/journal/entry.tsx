/** One entry: read, edited, repeated and played. */

import { Button, TakeOrDiscard } from "common/buttons";
import { Icon } from "common/icons";
import { inputOf, onChangeOf } from "common/page";
import { classes } from "common/vdom";
import { dateAndTime, title } from "common/words";
import type { Controller } from "./controller";
import {
  changedIn,
  type Draft,
  type Entry,
  type Field,
  FIELDS,
  type Listed,
  NEW_NOTE,
  type Words,
} from "./types";

const ROWS = { hypothesis: 2, verdict: 2, tags: 1, notes: 7 };
const HINTS = { hypothesis: "", verdict: "", tags: "Separated by commas", notes: "Markdown" };

function fieldsOf(kind: string): readonly Field[] {
  return kind === "note" ? ["notes", "tags", "hypothesis", "verdict"] : FIELDS;
}

function firstEdited(kind: string): Field {
  return kind === "note" ? "notes" : "verdict";
}

export function dated({ recorded, kind, unfinished }: Listed): string {
  return [recorded && dateAndTime(recorded), kind, unfinished && "unfinished"]
    .filter(Boolean)
    .join(" · ");
}

interface KernelProps {
  kind: string;
  html: string;
  /** Called with the data of a button in it. */
  press?: (data: DOMStringMap) => unknown;
}

/** Only for HTML that the kernel has made. */
export function KernelHtml({ kind, html, press }: KernelProps) {
  const onClick = (event: Event) => {
    const button = (event.target as Element).closest("button");
    if (button) press?.(button.dataset);
  };
  const fill = onChangeOf(html, (element) => (element.innerHTML = html));
  return <div class={kind} ref={fill} onclick={onClick} />;
}

export function focused(journal: Controller, name: string): (element: HTMLElement) => void {
  return (element) => {
    if (journal.focusNext !== name) return;
    journal.focusNext = "";
    element.focus();
  };
}

function Editor({ journal, listed, draft }: { journal: Controller; listed: Listed; draft: Draft }) {
  const { id, kind } = listed;
  const isChanged = journal.isEdited(id);
  const onKey = (event: KeyboardEvent) =>
    event.key === "Enter" && (event.ctrlKey || event.metaKey) ? void journal.save(id) : undefined;
  return (
    <div class="editor" role="group" aria-label="Edit the entry" onkeydown={onKey}>
      {fieldsOf(kind).map((field) => (
        <div key={field}>
          <label>
            <b>{title(field)}</b>
            <textarea
              aria-label={title(field)}
              rows={ROWS[field]}
              placeholder={HINTS[field]}
              value={draft.words[field]}
              ref={focused(journal, field)}
              oninput={(event: Event) => {
                const words = { ...draft.words, [field]: inputOf(event).value };
                journal.draft(id, { ...draft, words });
              }}
            />
          </label>
          {draft.theirs?.[field] !== undefined && (
            <p class="theirs keeps-lines" role="alert">
              <b>Not saved. While you were writing, this was changed elsewhere to:</b>
              {draft.theirs[field] || "(nothing)"}
            </p>
          )}
        </div>
      ))}
      <div class="buttons">
        <Button class="action primary" title="Ctrl+Enter" act={() => journal.save(id)}>
          {draft.theirs ? "Save mine instead" : "Save"}
        </Button>
        <Button act={() => journal.draft(id, null, id === NEW_NOTE ? "new" : "edit")}>
          {isChanged ? "Discard changes" : "Cancel"}
        </Button>
        <span class="nothing">
          {draft.theirs
            ? "The other version will be kept under Deleted."
            : "Until you save, this browser keeps what you type."}
        </span>
      </div>
    </div>
  );
}

function Quoted({ words }: { words: Partial<Words> }) {
  return FIELDS.filter((field) => field in words).map((field) => (
    <p key={field} class="quoted keeps-lines">
      <b>{title(field)}:</b> {words[field] || "(nothing)"}
    </p>
  ));
}

function OtherDrafts({ journal, id }: { journal: Controller; id: string }) {
  const { drafts } = journal;
  return journal.editsElsewhere(id).map((other) => {
    const changes = changedIn(other.value).map((field) => [field, other.value.words[field]]);
    const take = () => {
      drafts.take(other);
      journal.draft(id, other.value, "verdict");
    };
    const discard = () => {
      drafts.discard(other);
      journal.repaint();
    };
    return (
      <div key={other.key} class="beside" role="group" aria-label="An unsaved edit from elsewhere">
        <p class="buttons">
          An unsaved edit from another tab or view:
          <TakeOrDiscard
            class="tool"
            labels={["Continue it here", "Discard it"]}
            take={take}
            discard={discard}
          />
        </p>
        <Quoted words={Object.fromEntries(changes)} />
      </div>
    );
  });
}

function Versions({ journal, entry }: { journal: Controller; entry: Entry }) {
  return entry.versions.map(({ id, differs }) => (
    <div key={id} class="beside" role="group" aria-label="Another version">
      <p class="buttons">
        Another version of this entry{" "}
        {Object.keys(differs).length ? "says:" : "has the same words."}
        <Button act={() => journal.reveal(id)}>Show that version</Button>
      </p>
      <Quoted words={differs} />
    </div>
  ));
}

function Deleted({ journal, id }: { journal: Controller; id: string }) {
  return (
    <p class="beside buttons">
      This entry is deleted. It stays under Deleted until you restore it.
      <Button
        class="action"
        ref={focused(journal, "restore")}
        data-once
        act={() => journal.restore(id)}
      >
        <Icon name="undo" /> Restore
      </Button>
    </p>
  );
}

function Rerun({ journal, id }: { journal: Controller; id: string }) {
  const rerun = journal.trait("_rerun");
  const { status, sentence, now, differences = [] } = rerun.id === id ? rerun : {};
  const [words, ...diff] = sentence?.split("\n\n") ?? [];
  const isRunning = status === "running" && !journal.link.dead;
  const isBad = status === "changed" || status === "unconfirmed" || status === "failed";
  return (
    <div class={classes("rerun", isBad && "lost", sentence && !isBad && "won")} role="status">
      {isRunning && (
        <p class="buttons">
          Playing its fights again…
          <Button act={() => journal.act("stop")}>Stop</Button>
        </p>
      )}
      {sentence && (
        <p>
          <b>{title(status ?? "")}.</b> {words}
        </p>
      )}
      {diff.length > 0 && (
        <pre class="scroll code" role="group" aria-label="Changes since" tabindex={0}>
          {diff
            .join("\n\n")
            .split("\n")
            .map((line) => (
              <span class={classes(line[0] === "+" && "added", line[0] === "-" && "removed")}>
                {line}
              </span>
            ))}
        </pre>
      )}
      {now && status !== "identical" && <p>Now: {now}</p>}
      {differences.map((difference) => (
        <p>{difference}</p>
      ))}
    </div>
  );
}

function Actions({ journal, entry }: { journal: Controller; entry: Entry }) {
  const { id, kind, words, designs, reruns } = entry;
  const isFight = kind === "fight";
  const rerun = (fresh: boolean) => () => journal.act("rerun", { id, fresh });
  return (
    <div class="buttons">
      {!journal.drafts.get(id) && (
        <Button
          class="action"
          ref={focused(journal, "edit")}
          act={() => journal.draft(id, { seen: words, words }, firstEdited(kind))}
        >
          <Icon name="note" /> Edit
        </Button>
      )}
      {isFight && (
        <Button act={() => journal.act("open_fight", { id, move: null })}>
          <Icon name="expand" /> Open the fight
        </Button>
      )}
      {reruns && (
        <Button
          title={`The same ${isFight ? "moves" : "fights"}, under today's rules`}
          act={rerun(false)}
        >
          <Icon name="redo" /> Rerun
        </Button>
      )}
      {reruns && !isFight && (
        <Button title="Other fights, under another seed" act={rerun(true)}>
          Rerun on fresh dice
        </Button>
      )}
      {designs.map(([label, name], design) => (
        <Button title={name} act={() => journal.act("play", { id, design })}>
          <Icon name="damage" /> Play {label}
        </Button>
      ))}
      <span class="gap" />
      {!journal.drafts.get(id) && (
        <Button title="It can be restored" data-once act={() => journal.delete(id)}>
          Delete
        </Button>
      )}
    </div>
  );
}

export function Page({ journal, listed }: { journal: Controller; listed: Listed }) {
  const { id } = listed;
  const isDeleted = journal.isDeleted(listed);
  const entry = journal.entry?.id === id && listed.stamp ? journal.entry : null;
  const draft = journal.drafts.get(id);
  const openAt = ({ move }: DOMStringMap) => journal.act("open_fight", { id, move: Number(move) });
  return (
    <section key={id} class="page bz-entry" aria-label="Entry" tabindex={0}>
      <p class="aside">{[dated(listed), ...listed.tags].join(" · ")}</p>
      {isDeleted && <Deleted journal={journal} id={id} />}
      <OtherDrafts journal={journal} id={id} />
      {draft ? (
        <Editor journal={journal} listed={listed} draft={draft} />
      ) : (
        <div>
          <h3 class="keeps-lines">{listed.heading}</h3>
          <p class={listed.verdict ? "verdict keeps-lines" : "nothing"}>
            {listed.verdict || (listed.kind === "note" ? "" : "No verdict yet.")}
          </p>
          {entry && <KernelHtml kind="notes" html={entry.notes} />}
        </div>
      )}
      {entry && !isDeleted && <Actions journal={journal} entry={entry} />}
      <Rerun journal={journal} id={id} />
      {entry && <Versions journal={journal} entry={entry} />}
      {entry && <KernelHtml kind="result" html={entry.result} press={openAt} />}
    </section>
  );
}
