/** The journal's frame: the search, the list of entries, and the files that go in and out. */

import { Icon } from "../common/icons";
import type { Model } from "../common/link";
import { keepFromNotebook } from "../common/page";
import { type Host, staged } from "../common/stage";
import { type Child, h, painter } from "../common/vdom";
import { Controller } from "./controller";
import { dated, Page } from "./entry";
import type { Traits } from "./types";

function Header({ journal }: { journal: Controller }): Child {
  const save = (suffix: string, type: string) => () => void journal.export(suffix, type);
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
        oninput={(event: Event) => void journal.search(input(event).value, journal.tags)}
      />
      <span class="nothing" aria-live="polite">
        {count < all && `${count} of `}
        {all} {all === 1 ? "entry" : "entries"}
      </span>
      <span class="gap" />
      <button class="tool" onclick={save(".html", "text/html")}>
        Export HTML
      </button>
      <button class="tool" onclick={save(".csv", "text/csv")}>
        Export CSV
      </button>
      <button class="tool" title="All entries, in one file" onclick={save(".jsonl", "text/plain")}>
        <Icon name="download" /> Download
      </button>
      <label class="tool upload" title="Add the entries of a downloaded journal">
        Upload
        <input
          class="unseen"
          type="file"
          accept=".jsonl,.json"
          onchange={(event: Event) => void journal.upload(input(event))}
        />
      </label>
    </div>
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
          onclick={() => void journal.search(text, toggled(tag))}
        >
          {tag}
        </button>
      ))}
    </div>
  );
}

function List({ journal }: { journal: Controller }): Child {
  const current = journal.current?.id;
  return (
    <ul class="entries" aria-label="Entries">
      {journal.shown.map((entry) => (
        <li key={entry.id}>
          <button aria-current={entry.id === current} onclick={() => journal.choose(entry.id)}>
            <b>{entry.heading}</b>
            <span>{entry.verdict}</span>
            <small>
              {journal.drafts.get(entry.id) && <em>Unsaved · </em>}
              {[dated(entry), ...entry.tags].join(" · ")}
            </small>
          </button>
        </li>
      ))}
    </ul>
  );
}

const EMPTY = (
  <p>
    Nothing is recorded yet. Record a result from the tuner, or from a cell:
    <code>bz.Journal().record(result, hypothesis="…")</code>
  </p>
);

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
      <p class="problem" role="alert">
        {journal.link.trouble || journal.error || null}
      </p>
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
    journal.link.close();
  };
}

export default { render };
