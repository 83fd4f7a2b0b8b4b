/** The fights behind a result, as points, cells or lines. Choosing one opens it on a board beneath. */

import { Button } from "common/buttons";
import { inputOf } from "common/page";
import { Problem, Root, widget } from "common/widget";
import { title } from "common/words";
import { type Cell, type Chart, Controller, type Point } from "./controller";

const LEGEND = [
  { label: "Won", colour: "you", mark: "round" },
  { label: "Lost", colour: "enemy", mark: "cross" },
  { label: "Timed out", colour: "waste", mark: "bar" },
];
const FEW_LINES = 8;

function heatmap(explorer: Controller, cells: Cell[]) {
  const decks = [...new Set(cells.map((cell) => cell.deck))];
  const enemies = [...new Set(cells.map((cell) => cell.enemy))];
  const button = (cell: Cell, place: number) => (
    <button
      class={cell.is_won ? "jal" : "agni"}
      style={`--depth:${100 * cell.depth}%`}
      aria-label={`${cell.deck} against ${cell.enemy}: ${cell.rate} (${cell.interval})`}
      aria-pressed={place === explorer.trait("_cell")}
      onclick={() => explorer.choose("cell", { place })}
      {...explorer.tabStopProps(place)}
    >
      <b>{cell.rate}</b>
      {cell.interval}
    </button>
  );
  return (
    <div
      class="heatmap"
      onkeydown={(event: KeyboardEvent) => explorer.moveFocus(event, enemies.length)}
    >
      <table>
        <caption class="nothing">
          Win rates, with 95% intervals. Choose a cell, by a click or by the arrow keys and Enter.
        </caption>
        <tr>
          <td />
          {enemies.map((enemy) => (
            <th scope="col">{enemy}</th>
          ))}
        </tr>
        {decks.map((deck) => (
          <tr>
            <th scope="row">{deck}</th>
            {cells.map((cell, place) => cell.deck === deck && <td>{button(cell, place)}</td>)}
          </tr>
        ))}
      </table>
    </div>
  );
}

function lines(explorer: Controller, exhibits: string[]) {
  const sought = explorer.search.toLowerCase().split(/\s+/);
  const shown = [...exhibits.entries()].filter(([, words]) =>
    sought.every((word) => words.toLowerCase().includes(word)),
  );
  const search = (event: Event) => explorer.update({ search: inputOf(event).value, tabStop: 0 });
  return [
    <div class="buttons">
      <b>Choose a fight to open it</b>
      <span class="gap" />
      {exhibits.length > FEW_LINES && [
        <span class="nothing" role="status">
          {shown.length} of {exhibits.length}
        </span>,
        <input type="search" aria-label="Search" placeholder="Search" oninput={search} />,
      ]}
    </div>,
    <ul aria-label="Fights" onkeydown={(event: KeyboardEvent) => explorer.moveFocus(event, 1)}>
      {shown.map(([place, words], at) => (
        <li key={place}>
          <button
            dir="auto"
            aria-pressed={place === explorer.trait("_exhibit")}
            onclick={() => explorer.choose("exhibit", { place })}
            {...explorer.tabStopProps(at)}
          >
            {words}
          </button>
        </li>
      ))}
    </ul>,
  ];
}

function scatter(explorer: Controller, { about, points, picks, spec }: Chart) {
  const typed = (event: KeyboardEvent) =>
    event.key === "Enter" && explorer.open(inputOf(event).valueAsNumber);
  return [
    <p class="nothing">{about} Points are shaken a little, so that equal fights show.</p>,
    explorer.plots.figure({
      title: points.length ? "Click a fight to open it" : "There is no such fight",
      legend: LEGEND,
      spec,
      datasets: { fights: points, chosen: explorer.trait("_chosen") },
      onPick: (point: Point) => explorer.open(point.fight),
    }),
    <div class="buttons">
      Or open:
      {Object.entries(picks).map(([name, fight]) => (
        <Button class="action" act={() => explorer.open(fight)}>
          {title(name)}
        </Button>
      ))}
      <label>
        Fight number <input type="number" min={0} onkeydown={typed} />
      </label>
    </div>,
  ];
}

function Explorer(explorer: Controller) {
  const { title: heading, sentence, cells = [], exhibits = [] } = explorer.trait("_result");
  const chart = explorer.trait("_chart");
  return (
    <Root class="explorer" aria-label="Fight explorer" tabindex={-1}>
      <div class="header">
        <h2>{heading ?? chart.title}</h2>
      </div>
      {sentence && <p class="sentence">{sentence}</p>}
      {cells.length > 0 && heatmap(explorer, cells)}
      {exhibits.length > 0 && lines(explorer, exhibits)}
      {heading && cells.length + exhibits.length === 0 && (
        <p class="nothing">
          This result has no fight to open. To see a design's fights, use{" "}
          <code>explore(bz.simulate(design))</code>.
        </p>
      )}
      {heading && chart.title && <h3>{chart.title}</h3>}
      {chart.title !== undefined && scatter(explorer, chart)}
      <Problem>{explorer.problem}</Problem>
    </Root>
  );
}

export default widget(Controller, Explorer);
