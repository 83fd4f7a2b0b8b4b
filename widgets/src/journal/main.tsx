/** The journal's frame: the search, the list of entries, and the files that go in and out. */

import { Icon } from "../common/icons";
import type { Model } from "../common/link";
import { keepFromNotebook } from "../common/page";
import { type Host, staged } from "../common/boards_beneath";
import { type Child, h, painter } from "../common/vdom";
import { Controller } from "./controller";
import { dated, focused, Page } from "./entry";
import type { Suffix } from "./files";
import { changedIn, type Traits } from "./types";

function Header({ journal }: { journal: Controller }): Child {
  const save = (suffix: Suffix) => () => void journal.files.export(suffix);
  const input = (event: Event) => event.target as HTMLInputElement;
  const [count, all] = [journal.shown.length, journal.listing.entries.length];
  return (
    <div class="header">
      <h2 title={journal.listing.folder}>Journal</h2>
      <input
        type="search"
        aria-label="Search the journal"
        placeholder="Search"
        value={journal.text}
        oninput={(event: Event) => journal.filter(input(event).value, journal.tags)}
      />
      <span class="nothing" aria-live="polite">
        {count < all && !journal.showsDeleted && `${count} of `}
        {all} {all === 1 ? "entry" : "entries"}
      </span>
      <span class="gap" />
      <button class="tool" onclick={save(".html")}>
        Export HTML
      </button>
      <button class="tool" onclick={save(".csv")}>
        Export CSV
      </button>
      <button class="tool" title="All entries, in one file" onclick={save(".jsonl")}>
        <Icon name="download" /> Download
      </button>
      <label class="tool upload" title="Add the entries of a downloaded journal">
        Upload
        <input
          class="unseen"
          type="file"
          accept=".jsonl,.json"
          onchange={(event: Event) => void journal.files.upload(input(event))}
        />
      </label>
    </div>
  );
}

function Unsaved({ journal }: { journal: Controller }): Child {
  const { files } = journal;
  const suffix = files.asked;
  if (!suffix) return null;
  const { own, elsewhere } = files.unsaved;
  const named = (id: string) =>
    `“${journal.listing.entries.find((entry) => entry.id === id)?.heading.slice(0, 60) ?? id}”`;
  const all = [...own.map(named), ...elsewhere.map((id) => `${named(id)} (another tab or view)`)];
  if (!all.length) return (files.asked = null);
  const cancel = () => {
    files.asked = null;
    journal.repaint();
  };
  const first = focused(journal, "unsaved");
  return (
    <div class="beside buttons" role="alertdialog" aria-label="Unsaved edits">
      <span>The file would leave out what is not saved in {all.join(", ")}.</span>
      {own.length > 0 && (
        <button class="action primary" ref={first} onclick={() => void files.saveAndExport(suffix)}>
          Save, then download
        </button>
      )}
      <button class="tool" ref={first} onclick={() => void files.export(suffix, true)}>
        Download without it
      </button>
      <button class="tool" onclick={cancel}>
        Not now
      </button>
    </div>
  );
}

function Exporting({ journal }: { journal: Controller }): Child {
  const { status, done = 0, total = 0 } = journal.exporting;
  if (status !== "running" || journal.link.dead) return null;
  return (
    <p class="beside buttons exporting">
      <button class="tool" onclick={() => void journal.act("stop_export")}>
        Stop exporting
      </button>
      <progress aria-label="Entries exported" max={total || 1} value={done} />
      {total > 0 && `${done.toLocaleString()} of ${total.toLocaleString()} entries`}
    </p>
  );
}

function Tags({ journal }: { journal: Controller }): Child {
  const { tags, text } = journal;
  const used = [...journal.listing.entries.flatMap((entry) => entry.tags), ...tags];
  const all = [...new Set(used.map((tag) => tag.toLowerCase()))].sort();
  const toggled = (tag: string) =>
    tags.includes(tag) ? tags.filter((other) => other !== tag) : [...tags, tag];
  return (
    <div class="tags" role="group" aria-label="Filter by tag">
      {all.map((tag) => (
        <button
          key={tag}
          class="tab"
          aria-pressed={tags.includes(tag)}
          onclick={() => journal.filter(text, toggled(tag))}
        >
          {tag}
        </button>
      ))}
    </div>
  );
}

function List({ journal }: { journal: Controller }): Child {
  const { shown, room, drafts } = journal;
  const current = journal.current?.id;
  const elsewhere = drafts.others().filter(({ value }) => changedIn(value).length);
  const isUnsaved = (id: string) => drafts.get(id) || elsewhere.some((other) => other.id === id);
  return (
    <ul class="entries" aria-label="Entries">
      {shown.slice(0, room).map((entry) => (
        <li key={entry.id}>
          <button
            aria-current={entry.id === current}
            ref={focused(journal, entry.id)}
            onclick={() => journal.choose(entry.id)}
          >
            <b>{entry.heading}</b>
            <span>{entry.verdict}</span>
            {!entry.heading.endsWith(entry.title) && <small>{entry.title}</small>}
            <small>
              {journal.isDeleted(entry) && <em>Deleted · </em>}
              {isUnsaved(entry.id) && <em>Unsaved · </em>}
              {[dated(entry), ...entry.tags].join(" · ")}
            </small>
          </button>
        </li>
      ))}
      {shown.length > room && (
        <li key="more">
          <button onclick={() => journal.showMore()}>
            Show more of the other {(shown.length - room).toLocaleString()}
          </button>
        </li>
      )}
    </ul>
  );
}

function DeletedSwitch({ journal }: { journal: Controller }): Child {
  const count = journal.listing.deleted.length;
  return (
    (count > 0 || journal.showsDeleted) && (
      <button
        class="tool"
        aria-pressed={journal.showsDeleted}
        onclick={() => journal.toggleDeleted()}
      >
        Deleted ({count})
      </button>
    )
  );
}

const EMPTY = (
  <p>
    Nothing is recorded yet. Record a result from the tuner, or from a cell:
    <code>bz.Journal().record(result, hypothesis="…")</code>
  </p>
);

const lastError = new WeakMap<Element, string>();

/** The control that failed may be a screen away from the line that says why. */
function inSight(error: string): (element: Element) => void {
  return (element) => {
    const isNew = error && error !== lastError.get(element);
    if (isNew && element.parentElement?.matches(":focus-within, :hover"))
      element.scrollIntoView({ block: "nearest" });
    lastError.set(element, error);
  };
}

function Journal({ journal }: { journal: Controller }): Child {
  const { current, listing } = journal;
  return (
    <div
      class="bz journal"
      role="group"
      aria-label="Journal"
      tabindex={0}
      data-lm-suppress-shortcuts
      onkeydown={keepFromNotebook}
    >
      <Header journal={journal} />
      <p class="problem" role="alert" ref={inSight(journal.error)}>
        {journal.link.trouble || journal.error || null}
      </p>
      <Unsaved journal={journal} />
      <Exporting journal={journal} />
      <p class="notice" role="status">
        {journal.notice || null}
      </p>
      {listing.faults.map((fault) => (
        <p class="fault">
          <b>Can't be read:</b> {fault}
        </p>
      ))}
      <div class="spread">
        <div class="index">
          <Tags journal={journal} />
          <List journal={journal} />
          <DeletedSwitch journal={journal} />
        </div>
        {current ? (
          <Page journal={journal} listed={current} />
        ) : (
          <div class="page empty nothing">
            {listing.entries.length ? <p>No entry matches.</p> : EMPTY}
          </div>
        )}
      </div>
    </div>
  );
}

function render(given: { model: Model<Traits>; el: HTMLElement; host: Host }): () => void {
  const { model, el, host } = given;
  const journal: Controller = new Controller(model, () => paint(<Journal journal={journal} />));
  const [own, closeStage] = staged(el, model, journal.link, host);
  const paint = painter(own);
  void journal.read();
  return () => {
    closeStage();
    journal.drafts.close();
    journal.link.close();
  };
}

export default { render };
