// One account of the figures, written for a terminal, a job summary and a page.

import type { Reason } from '../domain/seat.js';
import { logText, markdownCell, markdownLine } from '../report/escape.js';
import {
  barChart,
  chartPage,
  columnChart,
  figureTable,
  overview,
  section,
  type Series,
  type Tile,
} from '../report/html/charts.js';
import { h, link, notice, type Content } from '../report/html/markup.js';
import { safeUrl } from '../report/links.js';
import { REASON_WORDS } from '../report/seat-text.js';
import { painter, wrap } from '../report/terminal.js';
import { costText, countOf, durationText, listOf, numberText } from '../report/words.js';
import { clip } from '../util/text.js';
import { OUTCOMES, type Figures, type Outcome } from './figures.js';
import { FATES, type Fate } from './history.js';

const MOST_OVERRIDES = 20;

const OUTCOME_WORDS: Record<Outcome, Series> = {
  pass: { name: 'Pass', colour: 'good' },
  fail: { name: 'Fail', colour: 'bad' },
  incomplete: { name: 'Incomplete', colour: 'doubt' },
  outdated: { name: 'Last commit not reviewed', colour: 'plain' },
};

const FATE_WORDS: Record<Fate, string> = {
  fixed: 'Fixed',
  dismissed: 'Dismissed',
  withdrawn: 'Withdrawn',
  mergedOver: 'Merged over',
  open: 'Left open',
  setAside: 'Set aside by the validator',
};

interface Count {
  name: string;
  count: number;
}

type Section = { id: string; title: string; about: string } & (
  | { counts: Count[] }
  | { heads: string[]; rows: string[][] }
  | { items: { name: string; url: string | null; text: string }[] }
);

const headlineOf = ({ pullRequests: { reviewed, opened } }: Figures) =>
  `Rollcall reviewed ${numberText(reviewed)} of ${countOf(opened, 'pull request')}`;

const periodOf = ({ repository, since }: Figures) =>
  `Opened in ${repository} since ${since.slice(0, 10)}.`;

function tilesOf({ pullRequests, findings, time, cost }: Figures): Tile[] {
  if (pullRequests.reviewed === 0) return [];
  const shown = FATES.reduce((sum, fate) => sum + findings[fate], 0) - findings.setAside;
  return [
    {
      label: 'Blocked',
      value: numberText(pullRequests.everFailed),
      about: 'at some point',
    },
    {
      label: 'Findings fixed',
      value: numberText(findings.fixed),
      about: `of ${numberText(shown)} put to authors`,
    },
    {
      label: 'Time to a verdict',
      value: time.medianMs === null ? 'unknown' : durationText(time.medianMs),
      about: time.p90Ms === null ? null : `median; 90% in ${durationText(time.p90Ms)}`,
    },
    {
      label: 'Cost',
      value: costText(cost.usd),
      about: `median ${costText(cost.medianUsd)} a pull request`,
    },
  ];
}

function notesOf({ reviewers, notEarningItsSeat, gaps }: Figures): string[] {
  const idle = reviewers.find(({ name }) => name === notEarningItsSeat);
  const bots = gaps.otherAuthors.filter((login) => login.endsWith('[bot]'));
  return [
    idle &&
      `${idle.name} does not earn its seat: on ${countOf(idle.pullRequests, 'pull request')}, ` +
        `nothing that it alone found was fixed. Its cost was ${costText(idle.usd)}.`,
    gaps.otherAuthors.length > 0 && othersText([...new Set([...bots, ...gaps.otherAuthors])]),
    gaps.unreadable > 0 &&
      `Left out: ${countOf(gaps.unreadable, 'summary', 'summaries')} whose state marker cannot be read.`,
    gaps.unpriced > 0 &&
      `The real cost may be higher: ${countOf(gaps.unpriced, 'answer')} had no price.`,
    gaps.untimed > 0 &&
      `Rollcall 1.0 made ${countOf(gaps.untimed, 'review')}, and kept neither the time nor each reviewer's cost.`,
  ].filter((note) => typeof note === 'string');
}

export const othersText = (logins: readonly string[]): string =>
  `Summaries by ${listOf(logins, 3, String)} were not counted. If Rollcall posts as such an account, name it with --posted-by.`;

function sectionsOf(figures: Figures): Section[] {
  const { pullRequests, verdicts, findings, reviewers, outages, overrides, time } = figures;
  const sections: (Section | false)[] = [
    pullRequests.reviewed > 0 && {
      ...{ id: 'verdicts', title: 'Verdicts', about: "On each pull request's last commit." },
      counts: OUTCOMES.map((key) => ({ name: OUTCOME_WORDS[key].name, count: verdicts[key] })),
    },
    FATES.some((fate) => findings[fate] > 0) && {
      ...{ id: 'findings', title: 'Findings', about: 'What became of each.' },
      counts: FATES.map((key) => ({ name: FATE_WORDS[key], count: findings[key] })),
    },
    reviewers.length > 0 && {
      ...{ id: 'reviewers', title: 'Reviewers' },
      about: 'Alone: fixed, and found by no other. Refuted: dismissed or withdrawn.',
      heads: [
        'Reviewer',
        'Fixed',
        'Alone',
        'Refuted',
        'Merged over',
        'Set aside',
        'Outages',
        'Cost',
      ],
      rows: reviewers.map((it) => [
        clip(it.name, 40),
        ...[it.fixed, it.fixedAlone, it.dismissed + it.withdrawn].map(numberText),
        ...[it.mergedOver, it.setAside, it.outages].map(numberText),
        costText(it.usd),
      ]),
    },
    Object.keys(outages).length > 0 && {
      ...{ id: 'outages', title: 'Outages' },
      about: `Seats that could not answer, or fell back, in ${countOf(time.reviews, 'review')}.`,
      counts: Object.entries(outages)
        .map(([reason, count]): Count => {
          const name = `${reason}: ${REASON_WORDS[reason as Reason].cause}`;
          return { name, count };
        })
        .sort((a, b) => b.count - a.count),
    },
    overrides.length > 0 && {
      ...{ id: 'overrides', title: `Overrides (${numberText(overrides.length)})` },
      about: `On a pull request's last commit${overrides.length > MOST_OVERRIDES ? `; the newest ${MOST_OVERRIDES}` : ''}.`,
      items: overrides.slice(0, MOST_OVERRIDES).map(({ number, url, title, by, reason }) => ({
        ...{ name: `#${number}`, url: safeUrl(url) },
        text: `${clip(title, 100)} · ${by}: ${reason}`,
      })),
    },
  ];
  return sections.filter((each) => each !== false);
}

const tileText = ({ label, value, about }: Tile) =>
  `${label}: ${value}${typeof about === 'string' ? ` (${about})` : ''}`;

const rowsOf = (counts: readonly Count[]) => counts.map((it) => [it.name, numberText(it.count)]);

export function statsText(figures: Figures, { colour, width }: { colour: boolean; width: number }) {
  const paint = painter(colour);
  const safe = (text: string) => logText(text.replace(/\s+/g, ' '));
  const prose = (text: string) => wrap(safe(text), width);
  const aligned = (given: string[][]) => {
    const rows = given.map((row) => row.map(safe));
    const widest = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
    const pad = (cell: string, at: number) => cell[at ? 'padStart' : 'padEnd'](widest(at));
    return rows.map((row) => `  ${row.map(pad).join('  ')}`);
  };
  const blocks = [
    [paint('bold', headlineOf(figures)), ...prose(periodOf(figures))],
    tilesOf(figures).map(tileText),
    ...sectionsOf(figures).map((it) => [
      `${paint('bold', it.title)}  ${paint('dim', it.about)}`,
      ...('items' in it
        ? it.items.map(({ name, text }) => `  ${name} ${safe(text)}`)
        : aligned('rows' in it ? [it.heads, ...it.rows] : rowsOf(it.counts))),
    ]),
    ...notesOf(figures).map((note) => prose(note).map((line) => paint('yellow', line))),
  ];
  return joined(blocks);
}

const joined = (blocks: readonly string[][]) =>
  `${blocks.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n')}\n`;

export function statsMarkdown(figures: Figures): string {
  const row = (cells: readonly string[]) => `| ${cells.map(markdownCell).join(' | ')} |`;
  const table = (heads: string[], rows: string[][]) => [
    row(heads),
    `|---|${'--:|'.repeat(heads.length - 1)}`,
    ...rows.map(row),
  ];
  return joined([
    [`## ${headlineOf(figures)}`, markdownLine(periodOf(figures))],
    tilesOf(figures).map((tile) => `- ${tileText(tile)}`),
    ...notesOf(figures).map((note) => [`> ${markdownLine(note)}`]),
    ...sectionsOf(figures).flatMap((it) => [
      [`### ${it.title}`, it.about],
      'items' in it
        ? it.items.map(
            ({ name, url, text }) => `- ${url ? `[${name}](${url})` : name} ${markdownLine(text)}`,
          )
        : 'rows' in it
          ? table(it.heads, it.rows)
          : table([it.title, 'Count'], rowsOf(it.counts)),
    ]),
  ]);
}

function drawn(it: Section): Content {
  if ('rows' in it) return figureTable(it.title, it.heads, it.rows);
  if ('items' in it) {
    const items = it.items.map(({ name, url, text }) => h`<li>${link(url, name)} ${text}</li>`);
    return h`<ul class="panel remarks">${items}</ul>`;
  }
  const bars = it.counts.map(({ name, count }) => ({
    label: name,
    values: [count],
    text: numberText(count),
  }));
  return barChart([{ name: it.title, colour: 'accent' }], bars);
}

function byWeek({ weeks }: Figures): Content {
  const bars = weeks.map((week) => ({
    label: `Week of ${week.week}`,
    values: OUTCOMES.map((key) => week[key]),
    text: OUTCOMES.map((key) => `${OUTCOME_WORDS[key].name} ${week[key]}`).join(', '),
  }));
  const series = OUTCOMES.map((key) => OUTCOME_WORDS[key]);
  return weeks.length > 1 && columnChart(series, bars);
}

export const statsPage = (figures: Figures): string =>
  chartPage(`Statistics · ${figures.repository}`, h`<span>${figures.repository}</span>`, [
    overview(headlineOf(figures), periodOf(figures), tilesOf(figures)),
    notesOf(figures).map((note) => notice('doubt', note)),
    sectionsOf(figures).map((it) =>
      section(it.id, it.title, it.about, [drawn(it), it.id === 'verdicts' && byWeek(figures)]),
    ),
  ]);
