import type { Io } from '../cli/io.js';
import { SEVERITIES } from '../domain/finding.js';
import { reviewerOf } from '../domain/seat.js';
import { line } from '../eval/output.js';
import { groupBy } from '../report/groups.js';
import { barChart, chartPage, columnChart, overview, section } from '../report/html/charts.js';
import { hunk } from '../report/html/code.js';
import { h, link, mark, notice, prose, words, type Html } from '../report/html/markup.js';
import { painter, wrap, type Style } from '../report/terminal.js';
import {
  costText,
  countOf,
  durationText,
  numberText,
  placeText,
  severityCounts,
  shortSha,
} from '../report/words.js';
import { clip } from '../util/text.js';
import { headlineOf, HINT, wasFixed } from './result.js';
import type { Backtest, Change, Found, Later, Named } from './result.js';

/** Of one change's findings. Its own report has them all. */
const MOST_FINDINGS = 5;

const STATES = {
  fail: { word: 'Blocked', tone: 'bad', style: 'red' },
  pass: { word: 'Passed', tone: 'good', style: 'green' },
  incomplete: { word: 'No verdict', tone: 'doubt', style: 'yellow' },
} as const;
export const stateOf = ({ verdict }: Pick<Change, 'verdict'>) => STATES[verdict ?? 'incomplete'];

const LATER_WORDS: Record<Later['kind'], string> = {
  reverted: 'Later reverted by',
  fixed: 'Later fixed by',
  changed: 'Lines later changed by',
};

const nameOf = ({ pullRequest, commit }: Named) =>
  pullRequest === null ? shortSha(commit) : `#${pullRequest}`;
export const labelOf = (change: Named): string => `${nameOf(change)} ${change.title}`;

const spanOf = ({ branch, changes, manifest }: Backtest) =>
  `The last ${countOf(changes.length, 'change')} on ${branch}, ${changes.at(-1)?.date ?? ''} to ${changes[0]?.date ?? ''}. Manifest: ${manifest}.`;

/** "$0.00" would read as free, though a command may have spent money out of our sight. */
function costOf({ costUsd, costPerChangeUsd }: Backtest['totals']) {
  if (costUsd === 0) return { value: 'unmetered', about: 'no priced model asked' };
  const about =
    costUsd === null ? 'a provider has no price' : `${costText(costPerChangeUsd)} a change`;
  return { value: costText(costUsd), about };
}

const fixedIn = ({ findings }: Change) => findings.filter(wasFixed).length;

/** The parts of both reports. Blockers that were later fixed come first. */
function partsOf({ changes }: Backtest) {
  const having = (among: readonly Change[], shown: (finding: Found) => boolean) =>
    among
      .map((change) => ({ change, findings: change.findings.filter(shown) }))
      .filter(({ findings }) => findings.length > 0)
      .map((it) => ({
        ...it,
        findings: it.findings.sort((a, b) => Number(wasFixed(b)) - Number(wasFixed(a))),
      }))
      .sort((a, b) => Number(b.findings.some(wasFixed)) - Number(a.findings.some(wasFixed)));
  return {
    blocked: having(changes, ({ blocks }) => blocks),
    warned: having(changes, (finding) => !finding.blocks && wasFixed(finding)),
    gaps: changes.filter(({ gap }) => gap !== null),
  };
}
type Part = ReturnType<typeof partsOf>['blocked'];

const TITLES = {
  blocked: 'Would have been blocked',
  warned: 'Did not block, and later fixed',
  gaps: 'Not fully reviewed',
};

export function renderText(result: Backtest, io: Io): string {
  const paint = painter(io.colour);
  const say = (text: string, indent = 0, style?: Style) =>
    wrap(line(text).trimEnd(), Math.max(20, io.width - indent)).map(
      (piece) => ' '.repeat(indent) + (style ? paint(style, piece) : piece),
    );
  const titled = (title: string, lines: string[]) =>
    lines.length === 0 ? [] : ['', ...say(title, 0, 'bold'), ...lines];
  const listed = (part: Part) =>
    part.flatMap(({ change, findings }) => [
      ...say(labelOf(change), 2, stateOf(change).style),
      ...findings
        .slice(0, MOST_FINDINGS)
        .flatMap(({ later, ...finding }) => [
          ...say(`${finding.severity} ${placeText(finding)} ${clip(finding.title, 300)}`, 4),
          ...(later ? say(`${LATER_WORDS[later.kind]} ${labelOf(later)}`, 6, 'cyan') : []),
        ]),
      ...(findings.length > MOST_FINDINGS
        ? say(`and ${findings.length - MOST_FINDINGS} more`, 4, 'dim')
        : []),
    ]);

  const { totals, notes } = result;
  const cost = costOf(totals);
  const { blocked, warned, gaps } = partsOf(result);
  const lines = [
    ...titled(TITLES.blocked, listed(blocked)),
    ...titled(TITLES.warned, listed(warned)),
    ...titled(
      TITLES.gaps,
      gaps.flatMap((it) => [...say(labelOf(it), 2, 'yellow'), ...say(clip(it.gap ?? '', 400), 4)]),
    ),
    ...titled(
      'Notes',
      notes.flatMap((note) => say(note, 2)),
    ),
    // Last, where a terminal leaves the reader.
    ...titled(`${headlineOf(totals)}.`, [
      ...say(spanOf(result), 0, 'dim'),
      ...say(
        `${countOf(totals.findings, 'finding')}, ${totals.blocking} blocking, ${totals.laterFixed} on lines that a later commit fixed or reverted.${totals.laterFixed > 0 ? ` ${HINT}` : ''}`,
      ),
      ...say(
        `Cost ${cost.value}: ${cost.about}. A review took ${durationText(totals.medianMs)} (median).`,
      ),
    ]),
  ];
  return `${lines.join('\n')}\n`;
}

const linked = (change: Named) => h`${link(change.url, nameOf(change))} ${words(change.title)}`;

const reportLink = ({ report }: Change, text: string) =>
  report === null ? text : h`<a href="${report}">${text}</a>`;

function findingItem(finding: Found): Html {
  const { severity, title, body, url, later } = finding;
  return h`<li class="${severity}"><details><summary><span class="severity">${severity}</span> <b>${words(clip(title, 300))}</b></summary>
<div class="details"><div class="prose">${prose(clip(body, 3000))}</div>${hunk(finding)}</div></details>
<p><span class="path">${link(url, clip(placeText(finding), 300))}</span></p>${
    later &&
    h`<p class="later ${wasFixed(finding) ? 'accent' : 'plain'}"><b>${LATER_WORDS[later.kind]}</b> ${linked(later)} <small>${later.date}</small></p>`
  }</li>`;
}

const cards = (part: Part) =>
  part.map(({ change, findings }) => {
    const rest = findings.length - MOST_FINDINGS;
    return h`<article class="card change"><header><h3>${linked(change)}</h3><small>${change.date} · ${reportLink(change, rest > 0 ? `${rest} more in the full review` : 'full review')}</small></header>
<ul>${findings.slice(0, MOST_FINDINGS).map(findingItem)}</ul></article>`;
  });

const SEVERITY_SERIES = [
  { name: 'Red', colour: 'bad' },
  { name: 'Amber', colour: 'doubt' },
  { name: 'Nit', colour: 'plain' },
] as const;
const bySeverity = (findings: readonly Found[]) =>
  SEVERITIES.map((severity) => findings.filter((it) => it.severity === severity).length);

/** A square for each change, oldest first, which leads to its row. */
function strip(changes: readonly Change[]): Html {
  const squares = changes.toReversed().map((change) => {
    const { word, tone } = stateOf(change);
    const fixed = fixedIn(change) > 0;
    const label = `${word}${fixed ? ', later fixed' : ''}: ${labelOf(change)}`;
    return h`<a href="#c-${change.commit}" tabindex="-1" title="${label}" class="${tone}${fixed && ' fixed'}">${mark(tone)}</a>`;
  });
  const keys = Object.values(STATES).map(({ word, tone }) => h`<span>${mark(tone)}${word}</span>`);
  // The table of every change says the same to a keyboard and a screen reader.
  return h`<div class="panel chart" aria-hidden="true"><div class="strip">${squares}</div><p class="legend">${keys}<span><i class="accent"></i>A finding was later fixed</span></p></div>`;
}

function everyChange(changes: readonly Change[]): Html {
  const rows = changes.map((change) => {
    const { word, tone } = stateOf(change);
    const fixed = fixedIn(change);
    return h`<tr id="c-${change.commit}"><td><span>${mark(tone)}${reportLink(change, word)}</span></td><th scope="row">${linked(change)}${
      change.gap !== null && h`<small>${words(clip(change.gap, 400))}</small>`
    }</th><td>${severityCounts(change.findings)}${fixed > 0 && h`<small>${fixed} later fixed</small>`}</td><td>${change.costUsd === 0 ? '–' : costText(change.costUsd)}</td></tr>`;
  });
  const heads = ['Verdict', 'Change', 'Findings', 'Cost'];
  return h`<div class="panel"><table class="changes"><thead><tr>${heads.map((head) => h`<th scope="col">${head}</th>`)}</tr></thead><tbody>${rows}</tbody></table></div>`;
}

function charts({ changes, totals }: Backtest) {
  const credits = changes
    .flatMap(({ findings }) => findings)
    .flatMap((it) => [...new Set(it.foundBy.map(reviewerOf))].map((name) => ({ name, it })));
  const reviewers = [...groupBy(credits, ({ name }) => name)]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([label, own]) => {
      const findings = own.map(({ it }) => it);
      const text = `${severityCounts(findings)} · ${findings.filter(wasFixed).length} later fixed`;
      return { label, values: bySeverity(findings), text };
    });
  const costs = changes.toReversed().map((change) => ({
    ...{ label: nameOf(change), values: [change.costUsd ?? 0], text: costText(change.costUsd) },
  }));
  const dearest = costs.reduce((most, { values: [usd = 0] }) => Math.max(most, usd), 0);
  return [
    reviewers.length > 0 &&
      section('reviewers', 'Findings by reviewer', null, barChart(SEVERITY_SERIES, reviewers)),
    (totals.costUsd ?? 0) > 0 &&
      section(
        'cost',
        'Cost of each change',
        `Oldest first. The dearest cost ${costText(dearest)}.`,
        columnChart([{ name: 'Cost', colour: 'accent' }], costs),
      ),
  ];
}

export function renderPage(result: Backtest): string {
  const { totals, changes, repository, notes } = result;
  const { blocked, warned } = partsOf(result);
  const hinted = (part: Part) =>
    part.some(({ findings }) => findings.some(wasFixed)) &&
    `“Later fixed” goes by the lines and the commit's title. ${HINT}`;
  return chartPage(
    `Backtest · ${repository}`,
    h`<span>Backtest of ${repository}</span><nav aria-label="Sections"><a href="#changes">Every change</a></nav>`,
    [
      overview(headlineOf(totals), spanOf(result), [
        {
          ...{ label: 'Blocked', value: numberText(totals.blocked) },
          about: `${totals.passed} passed`,
          ...(totals.blocked > 0 && { tone: 'bad' }),
        },
        {
          ...{ label: 'Later fixed', value: numberText(totals.laterFixed) },
          about: `of ${countOf(totals.findings, 'finding')} (a hint)`,
        },
        { label: 'Cost', ...costOf(totals) },
        { label: 'Time to a verdict', value: durationText(totals.medianMs), about: 'median' },
      ]),
      strip(changes),
      notes.map((note) => notice('doubt', words(note))),
      blocked.length > 0 && section('blocked', TITLES.blocked, hinted(blocked), cards(blocked)),
      warned.length > 0 && section('warned', TITLES.warned, hinted(warned), cards(warned)),
      charts(result),
      section('changes', 'Every change', 'Newest first', everyChange(changes)),
      h`<footer class="provenance">Reviewers saw the code and history of each change's own day, and nothing later. Nothing was posted.</footer>`,
    ],
  );
}
