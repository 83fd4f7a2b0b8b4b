/** The journal: its search, its list of entries, and the files that go in and out. */

import { Button } from "common/buttons";
import { Icon } from "common/icons";
import { inputOf, onChangeOf } from "common/page";
import { Problem, Root, widget } from "common/widget";
import { Controller } from "./controller";
import { dated, focused, KernelHtml, Page } from "./entry";
import type { Suffix } from "./files";
import { NEW_NOTE } from "./types";

function Header({ journal }: { journal: Controller }) {
  const { files, matches, text, tags } = journal;
  const all = journal.listing.entries.length;
  const some = matches === null ? "" : ` ${matches.toLocaleString()} as`;
  const kinds: Suffix[] = some ? [".html", ".csv", ".jsonl"] : [".html", ".csv"];
  const save = (suffix: Suffix) => () =>
    files.export(some ? { suffix, text, tags } : { suffix, text: "", tags: [] });
  return (
    <div class="header">
      <h2 title={journal.listing.folder}>Journal</h2>
      <Button class="action" ref={focused(journal, "new")} act={() => journal.newNote()}>
        <Icon name="note" /> New note
      </Button>
      <input
        type="search"
        aria-label="Search the journal"
        placeholder="Search"
        value={journal.text}
        oninput={(event: Event) => journal.filter(inputOf(event).value, journal.tags)}
      />
      <span class="nothing" aria-live="polite">
        {matches !== null && `${matches} of `}
        {all} {all === 1 ? "entry" : "entries"}
      </span>
      <span class="gap" />
      <div class="buttons">
        {matches !== null && <span key="some">Export {matches.toLocaleString()} as</span>}
        {kinds.map((suffix) => {
          const name = suffix.slice(1).toUpperCase();
          return (
            <Button key={suffix} aria-label={`Export${some} ${name}`} act={save(suffix)}>
              {some ? name : `Export ${name}`}
            </Button>
          );
        })}
      </div>
      <Button
        title="All entries, and the deleted ones, in one file"
        act={() => files.export({ suffix: ".jsonl", text: "", tags: [] })}
      >
        <Icon name="download" /> Download
      </Button>
      <label class="tool upload" title="Add the entries of a downloaded journal">
        Upload
        <input
          class="unseen"
          type="file"
          accept=".jsonl,.json"
          onchange={(event: Event) => journal.files.upload(event)}
        />
      </label>
    </div>
  );
}

function Unsaved({ journal }: { journal: Controller }) {
  const { files } = journal;
  const wanted = files.asked;
  if (!wanted) return null;
  const { own, elsewhere } = files.unsaved;
  const named = (id: string) =>
    id === NEW_NOTE
      ? "a new note"
      : `“${journal.listing.entries.find((entry) => entry.id === id)?.heading.slice(0, 60) ?? id}”`;
  const all = [...own.map(named), ...elsewhere.map((id) => `${named(id)} (another tab or view)`)];
  if (!all.length) {
    files.asked = null;
    return null;
  }
  const cancel = () => {
    files.asked = null;
    journal.repaint();
  };
  const first = focused(journal, "unsaved");
  return (
    <div class="beside buttons" role="alertdialog" aria-label="Unsaved edits">
      <span>The file would leave out what is not saved in {all.join(", ")}.</span>
      {own.length > 0 && (
        <Button class="action primary" ref={first} act={() => files.saveAndExport(wanted)}>
          Save, then download
        </Button>
      )}
      <Button ref={first} act={() => files.export(wanted, true)}>
        Download without it
      </Button>
      <Button act={cancel}>Not now</Button>
    </div>
  );
}

function Exporting({ journal }: { journal: Controller }) {
  const { status, done = 0, total = 0 } = journal.trait("_export");
  if (status !== "running" || journal.link.dead) return null;
  return (
    <p class="beside buttons exporting">
      <progress aria-label="Entries exported" max={total || 1} value={done} />
      {total > 0 && `${done.toLocaleString()} of ${total.toLocaleString()} entries`}
      <Button act={() => journal.act("stop_export")}>Stop exporting</Button>
    </p>
  );
}

function HistoryBox({ journal }: { journal: Controller }) {
  return (
    <div class="asking">
      <input
        type="text"
        aria-label="History of a setting or card"
        placeholder="History of a setting or card"
        value={journal.subject}
        oninput={(event: Event) => journal.update({ subject: inputOf(event).value })}
        onkeydown={(event: KeyboardEvent) => event.key === "Enter" && journal.showHistory()}
      />
      <Button
        title="The entries that changed it, in order"
        act={() =>
          journal.subject.trim()
            ? journal.showHistory()
            : journal.fail("Type a setting or a card first, such as recoil.")
        }
      >
        Why?
      </Button>
    </div>
  );
}

function History({ journal, html }: { journal: Controller; html: string }) {
  const open = (id: string) => {
    journal.focusNext = "edit";
    void journal.reveal(id);
  };
  return (
    <section key="history" class="page" aria-label="History" tabindex={0}>
      <KernelHtml kind="steps" html={html} press={({ entry }) => entry && open(entry)} />
    </section>
  );
}

function Tags({ journal }: { journal: Controller }) {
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

function List({ journal }: { journal: Controller }) {
  const { shown, listLength, drafts } = journal;
  const current = journal.history ? "" : journal.current?.id;
  const elsewhere = journal.editsElsewhere();
  const isUnsaved = (id: string) => drafts.get(id) || elsewhere.some((other) => other.id === id);
  return (
    <ul class="entries" aria-label="Entries">
      {shown.slice(0, listLength).map((entry) => (
        <li key={entry.id}>
          <button
            aria-current={entry.id === current}
            ref={focused(journal, entry.id)}
            onclick={() => journal.choose(entry.id)}
          >
            <b>{entry.heading}</b>
            <span>{entry.verdict}</span>
            {entry.kind !== "note" && !entry.heading.endsWith(entry.title) && (
              <small>{entry.title}</small>
            )}
            <small>
              {journal.isDeleted(entry) && <em>Deleted · </em>}
              {isUnsaved(entry.id) && <em>Unsaved · </em>}
              {[dated(entry), ...entry.tags].join(" · ")}
            </small>
          </button>
        </li>
      ))}
      {shown.length > listLength && (
        <li key="more">
          <button onclick={() => journal.showMore()}>
            Show more of the other {(shown.length - listLength).toLocaleString()}
          </button>
        </li>
      )}
    </ul>
  );
}

function DeletedSwitch({ journal }: { journal: Controller }) {
  const count = journal.listing.deleted.length;
  return (
    (count > 0 || journal.showsDeleted) && (
      <Button aria-pressed={journal.showsDeleted} act={() => journal.toggleDeleted()}>
        Deleted ({count})
      </Button>
    )
  );
}

const EMPTY = (
  <p>
    Nothing is recorded yet. Write a note here, or record a result, fight, design, table or chart:
    <code>bz.Journal().record(result, hypothesis="…")</code>
  </p>
);

/** The control that failed may be a screen away from the line that says why. */
function bringIntoSight(problem: HTMLElement): void {
  if (problem.parentElement?.matches(":focus-within, :hover"))
    problem.scrollIntoView({ block: "nearest" });
}

function Contents({ journal }: { journal: Controller }) {
  const { history, current, listing } = journal;
  if (history) return <History journal={journal} html={history.html} />;
  if (current) return <Page journal={journal} listed={current} />;
  return (
    <div class="page empty nothing">
      {listing.entries.length ? <p>No entry matches.</p> : EMPTY}
    </div>
  );
}

function Journal(journal: Controller) {
  const { listing, error } = journal;
  return (
    <Root class="journal" aria-label="Journal" tabindex={0}>
      <Header journal={journal} />
      <Problem ref={onChangeOf(error, (line) => error && bringIntoSight(line))}>
        {journal.problem}
      </Problem>
      <Unsaved journal={journal} />
      <Exporting journal={journal} />
      <p class="notice" role="status">
        {journal.notice}
      </p>
      {listing.faults.map((fault) => (
        <p class="fault">
          <b>Can't be read:</b> {fault}
        </p>
      ))}
      <div class="spread">
        <div class="index">
          <HistoryBox journal={journal} />
          <Tags journal={journal} />
          <List journal={journal} />
          <DeletedSwitch journal={journal} />
        </div>
        <Contents journal={journal} />
      </div>
    </Root>
  );
}

export default widget(Controller, Journal);
