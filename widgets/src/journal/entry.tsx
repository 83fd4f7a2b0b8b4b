/** One entry: read, edited, repeated and played. */

import { Icon } from "../common/icons";
import { type Child, classes, h } from "../common/vdom";
import { title } from "../common/words";
import type { Controller } from "./controller";
import { changedIn, type Draft, type Entry, FIELDS, type Listed, type Words } from "./types";

const ROWS = { hypothesis: 2, verdict: 2, tags: 1, notes: 7 };
const HINTS = { hypothesis: "", verdict: "", tags: "Separated by commas", notes: "Markdown" };
const filled = new WeakMap<Element, string>();

export function dated({ recorded, kind }: Listed): string {
  const style = { dateStyle: "medium", timeStyle: "short" } as const;
  const time = recorded && new Date(recorded).toLocaleString(undefined, style);
  return [time, kind].filter(Boolean).join(" · ");
}

/** Only for HTML that the kernel has made. */
function Made({ kind, html }: { kind: string; html: string }): Child {
  const fill = (element: Element) => {
    if (filled.get(element) !== html) element.innerHTML = html;
    filled.set(element, html);
  };
  return <div class={kind} ref={fill} />;
}

export function focused(journal: Controller, name: string): (element: HTMLElement) => void {
  return (element) => {
    if (journal.focusNext !== name) return;
    journal.focusNext = "";
    element.focus();
  };
}

function Editor({ journal, id, draft }: { journal: Controller; id: string; draft: Draft }): Child {
  const isChanged = journal.isEdited(id);
  const onKey = (event: KeyboardEvent) =>
    event.key === "Enter" && (event.ctrlKey || event.metaKey) ? void journal.save(id) : undefined;
  return (
    <div class="editor" role="group" aria-label="Edit the entry" onkeydown={onKey}>
      {FIELDS.map((field) => (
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
                const words = { ...draft.words, [field]: (event.target as HTMLInputElement).value };
                journal.draft(id, { ...draft, words });
              }}
            />
          </label>
          {draft.theirs?.[field] !== undefined && (
            <p class="theirs written" role="alert">
              <b>Not saved. While you were writing, this was changed elsewhere to:</b>
              {draft.theirs[field] || "(nothing)"}
            </p>
          )}
        </div>
      ))}
      <div class="buttons">
        <button class="action primary" title="Ctrl+Enter" onclick={() => void journal.save(id)}>
          {draft.theirs ? "Save mine instead" : "Save"}
        </button>
        <button class="tool" onclick={() => journal.draft(id, null, "edit")}>
          {isChanged ? "Discard changes" : "Cancel"}
        </button>
        <span class="nothing">Until you save, this browser keeps what you type.</span>
      </div>
    </div>
  );
}

function Quoted({ words }: { words: Partial<Words> }): Child {
  return FIELDS.filter((field) => field in words).map((field) => (
    <p key={field} class="quoted written">
      <b>{title(field)}:</b> {words[field] || "(nothing)"}
    </p>
  ));
}

function OtherDrafts({ journal, id }: { journal: Controller; id: string }): Child {
  const { drafts } = journal;
  const others = drafts.others(id).filter(({ value }) => changedIn(value).length);
  return others.map((other) => {
    const changes = changedIn(other.value).map((field) => [field, other.value.words[field]]);
    const take = () => {
      drafts.take(other);
      journal.draft(id, other.value, "verdict");
    };
    const discard = (event: MouseEvent) => {
      if (event.detail < 2) drafts.discard(other);
      journal.repaint();
    };
    return (
      <div key={other.key} class="beside" role="group" aria-label="An unsaved edit from elsewhere">
        <p class="buttons">
          An unsaved edit from another tab or view:
          <button class="tool" onclick={take}>
            Continue it here
          </button>
          <button class="tool" onclick={discard}>
            Discard it
          </button>
        </p>
        <Quoted words={Object.fromEntries(changes)} />
      </div>
    );
  });
}

function Versions({ journal, entry }: { journal: Controller; entry: Entry }): Child {
  return entry.versions.map(({ id, differs }) => (
    <div key={id} class="beside" role="group" aria-label="Another version">
      <p class="buttons">
        Another version of this entry{" "}
        {Object.keys(differs).length ? "says:" : "has the same words."}
        <button class="tool" onclick={() => void journal.reveal(id)}>
          Show that version
        </button>
      </p>
      <Quoted words={differs} />
    </div>
  ));
}

function Deleted({ journal, id }: { journal: Controller; id: string }): Child {
  return (
    <p class="beside buttons">
      This entry is deleted. It stays under Deleted until you restore it.
      <button
        class="action"
        ref={focused(journal, "restore")}
        onclick={(event: MouseEvent) => event.detail < 2 && void journal.restore(id)}
      >
        <Icon name="undo" /> Restore
      </button>
    </p>
  );
}

function Rerun({ journal, id }: { journal: Controller; id: string }): Child {
  const { status, sentence, now, differences = [] } = journal.rerun.id === id ? journal.rerun : {};
  const isRunning = status === "running" && !journal.link.dead;
  const isBad = status === "changed" || status === "unconfirmed" || status === "failed";
  return (
    <div class={classes("rerun", isBad && "lost", sentence && !isBad && "won")} role="status">
      {isRunning && (
        <p class="buttons">
          Playing its fights again…
          <button class="tool" onclick={() => void journal.act("stop")}>
            Stop
          </button>
        </p>
      )}
      {sentence && (
        <p>
          <b>{title(status ?? "")}.</b> {sentence}
        </p>
      )}
      {now && status !== "identical" && <p>Now: {now}</p>}
      {differences.map((difference) => (
        <p>{difference}</p>
      ))}
    </div>
  );
}

function Actions({ journal, entry }: { journal: Controller; entry: Entry }): Child {
  const { id, words, designs } = entry;
  const rerun = (fresh: boolean) => () => void journal.act("rerun", { id, fresh });
  return (
    <div class="buttons">
      {!journal.drafts.get(id) && (
        <button
          class="action"
          ref={focused(journal, "edit")}
          onclick={() => journal.draft(id, { seen: words, words }, "verdict")}
        >
          <Icon name="note" /> Edit
        </button>
      )}
      <button class="tool" title="The same fights, under today's rules" onclick={rerun(false)}>
        <Icon name="redo" /> Rerun
      </button>
      <button class="tool" title="Other fights, under another seed" onclick={rerun(true)}>
        Rerun on fresh dice
      </button>
      {designs.map(([label, name], design) => (
        <button class="tool" title={name} onclick={() => void journal.act("play", { id, design })}>
          <Icon name="damage" /> Play {label}
        </button>
      ))}
      <span class="gap" />
      {!journal.drafts.get(id) && (
        <button
          class="tool"
          title="It can be restored"
          onclick={(event: MouseEvent) => event.detail < 2 && void journal.delete(id)}
        >
          Delete
        </button>
      )}
    </div>
  );
}

export function Page({ journal, listed }: { journal: Controller; listed: Listed }): Child {
  const { id } = listed;
  const isDeleted = journal.isDeleted(listed);
  const entry = journal.entry?.id === id && listed.stamp && !isDeleted ? journal.entry : null;
  const draft = journal.drafts.get(id);
  return (
    <section key={id} class="page bz-entry" aria-label="Entry" tabindex={0}>
      <p class="aside">{[dated(listed), ...listed.tags].join(" · ")}</p>
      {isDeleted && <Deleted journal={journal} id={id} />}
      <OtherDrafts journal={journal} id={id} />
      {draft ? (
        <Editor journal={journal} id={id} draft={draft} />
      ) : (
        <div>
          <h3 class="written">{listed.heading}</h3>
          <p class={listed.verdict ? "verdict written" : "nothing"}>
            {listed.verdict || "No verdict yet."}
          </p>
          {entry && <Made kind="notes" html={entry.notes} />}
        </div>
      )}
      {entry && <Actions journal={journal} entry={entry} />}
      <Rerun journal={journal} id={id} />
      {entry && <Versions journal={journal} entry={entry} />}
      {entry && <Made kind="result" html={entry.result} />}
    </section>
  );
}
