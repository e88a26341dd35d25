import { clip } from '../../util/text.js';
import { pageAsset, pageStyle } from './assets.js';
import { h, type Content, type Html, type Tone } from './markup.js';
import { wholePage } from './page.js';

// Pages of figures. A chart is SVG placed by attributes, so it needs no script or inline style.

/** One file, with nothing to fetch. `top` follows the product's name in the header. */
export const chartPage = (title: string, top: Content, main: Content): string =>
  wholePage(
    title,
    { style: pageStyle() + pageAsset('report/html/charts.css') },
    { top, main, after: null },
  );

export const section = (id: string, title: string, about: Content, content: Content): Html =>
  h`<section id="${id}"><header><h2>${title}</h2><p>${about}</p></header>${content}</section>`;

export interface Tile {
  label: string;
  value: string;
  about?: Content;
  tone?: Tone;
}

/** What a reader takes in first: a sentence, and a row of large figures. */
export const overview = (headline: Content, about: Content, tiles: readonly Tile[]): Html =>
  h`<section class="overview"><h1>${headline}</h1><p>${about}</p><dl class="tiles">${tiles.map(
    (tile) =>
      h`<div class="panel ${tile.tone ?? 'ink'}"><dt>${tile.label}</dt><dd><b>${tile.value}</b>${tile.about ?? null}</dd></div>`,
  )}</dl></section>`;

export type Colour = Tone | 'accent';

/** What one colour of a chart stands for. */
export interface Series {
  name: string;
  colour: Colour;
}

export interface Bar {
  label: string;
  /** One for each series, stacked in that order. */
  values: readonly number[];
  /** The same in words. */
  text: string;
}

const totalOf = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0);

/** Where each value of a bar starts and how long it is, in hundredths of the longest bar. */
function stacker(series: readonly Series[], bars: readonly Bar[]) {
  const longest = bars.reduce((most, { values }) => Math.max(most, totalOf(values)), 0);
  return ({ values }: Bar) =>
    series.flatMap(({ colour }, index) => {
      const value = values[index] ?? 0;
      const before = totalOf(values.slice(0, index));
      return value > 0
        ? { colour, start: (100 * before) / longest, size: (100 * value) / longest }
        : [];
    });
}

const percent = (share: number) => `${share.toFixed(2)}%`;

const legend = (series: readonly Series[]) =>
  series.length > 1 &&
  h`<p class="legend">${series.map(({ name, colour }) => h`<span><i class="${colour}"></i>${name}</span>`)}</p>`;

/** A labelled row for each bar, with its figure beside it. */
export function barChart(series: readonly Series[], bars: readonly Bar[]): Html {
  const stack = stacker(series, bars);
  const rows = bars.map(
    (bar) =>
      h`<div><dt>${clip(bar.label, 80)}</dt><dd><svg aria-hidden="true">${stack(bar).map(
        ({ colour, start, size }) =>
          h`<rect class="${colour}" x="${percent(start)}" width="${percent(size)}" height="100%"/>`,
      )}</svg><span>${bar.text}</span></dd></div>`,
  );
  return h`<div class="panel chart"><dl class="bars">${rows}</dl>${legend(series)}</div>`;
}

/** Upright bars in order of time. The first and last labels are the axis. */
export function columnChart(series: readonly Series[], bars: readonly Bar[]): Html {
  const stack = stacker(series, bars);
  const slot = 100 / bars.length;
  const columns = bars.map((bar, index) => {
    const place = h`x="${percent(slot * (index + 0.1))}" width="${percent(slot * 0.8)}"`;
    return h`<g role="img"><title>${clip(bar.label, 200)}: ${bar.text}</title><rect ${place} height="100%"/>${stack(
      bar,
    ).map(
      ({ colour, start, size }) =>
        h`<rect class="${colour}" ${place} y="${percent(100 - start - size)}" height="${percent(size)}"/>`,
    )}</g>`;
  });
  const ends = [bars[0], bars.length > 1 ? bars.at(-1) : undefined];
  return h`<div class="panel chart"><svg class="columns">${columns}</svg><p class="axis" aria-hidden="true">${ends.map(
    (bar) => (bar ? h`<span>${clip(bar.label, 40)}</span>` : null),
  )}</p>${legend(series)}</div>`;
}

/** The first cell of each row names it. On a phone the table scrolls, by keyboard too. */
export const figureTable = (
  label: string,
  heads: readonly string[],
  rows: readonly (readonly Content[])[],
): Html =>
  h`<div class="panel sideways" tabindex="0" role="group" aria-label="${label}"><table class="figures">
<thead><tr>${heads.map((head) => h`<th scope="col">${head}</th>`)}</tr></thead>
<tbody>${rows.map(
    ([name = null, ...cells]) =>
      h`<tr><th scope="row">${name}</th>${cells.map((cell) => h`<td>${cell}</td>`)}</tr>`,
  )}</tbody></table></div>`;
