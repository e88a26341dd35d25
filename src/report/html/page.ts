import type { RunRecord, Verdict } from '../../domain/record.js';
import { sha256 } from '../../util/hash.js';
import { clip } from '../../util/text.js';
import { countSentences, verdictSentences, warnings } from '../headline.js';
import { safeUrl } from '../links.js';
import { silentSeats } from '../roll-call.js';
import { costText, countOf, durationText, provenanceFacts, shortSha, subjectOf } from '../words.js';
import { card } from './card.js';
import { h, Html, link, mark, notice, words, type Content, type Tone } from './markup.js';
import { findingsSection, gridSection, rollCallSection, timelineSection } from './sections.js';

const MOST_CARDS = 2000;
const MOST_REMARKS = 20;

const VERDICTS: Record<Verdict, { word: string; tone: Tone }> = {
  pass: { word: 'Pass', tone: 'good' },
  fail: { word: 'Fail', tone: 'bad' },
  incomplete: { word: 'Incomplete', tone: 'doubt' },
};

/** Our own files, which go into the page as they are. */
export interface Assets {
  style: string;
  script?: string;
}

/** Only those assets may style the page or run in it, and only a page with a script may call home. */
export function policyOf({ style, script }: Assets): string {
  const only = (text: string) => `'sha256-${Buffer.from(sha256(text), 'hex').toString('base64')}'`;
  return [
    "default-src 'none'",
    `style-src ${only(style)}`,
    ...(script === undefined ? [] : [`script-src ${only(script)}`, "connect-src 'self'"]),
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

function verdictSection(record: RunRecord): Html {
  const { provenance, files, cost } = record;
  const { word, tone } = VERDICTS[record.verdict];
  const gap = record.verdict === 'pass' && silentSeats(record).length > 0;
  const figures: [string, Content][] = [
    ['Panel', clip(provenance.panel, 80)],
    ['Read', h`<code>${shortSha(provenance.head)}</code>${provenance.workingTree && ' + edits'}`],
    ['Change', countOf(files.length, 'file')],
    ['Time', durationText(provenance.durationMs)],
    ['Cost', costText(cost.usd)],
  ];
  return h`<section class="verdict ${gap ? 'doubt' : tone}"><div><h1>${mark(tone)}${word}${gap && h` <small>with a seat silent</small>`}</h1>
<p class="lead">${words(verdictSentences(record).join(' '))}</p><p id="counts">${words(countSentences(record).join(' '))}</p></div>
<dl>${figures.map(([term, value]) => h`<div><dt>${term}</dt><dd>${value}</dd></div>`)}</dl></section>`;
}

function remarks(id: string, title: string, texts: readonly string[]): Html | null {
  if (texts.length === 0) return null;
  const items = texts.slice(0, MOST_REMARKS).map((text) => h`<li>${words(clip(text, 1000))}</li>`);
  const rest = texts.length - MOST_REMARKS;
  return h`<section id="${id}"><header><h2>${title}</h2></header><ul class="panel remarks">${items}${rest > 0 && h`<li>And ${rest} more, in record.json.</li>`}</ul></section>`;
}

export interface Parts {
  /** A link above the verdict. */
  back?: Html | false;
  /** Shown under the verdict. */
  notices: Content;
  findings: Content;
  /** Follows the page's own content. */
  after: Content;
}

/** The frame of every page. `top` follows the product's name in the header. */
export const wholePage = (
  title: string,
  assets: Assets,
  { top, main, after }: Record<'top' | 'main' | 'after', Content>,
): string =>
  h`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policyOf(assets)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Rollcall</title>
<style>${new Html(assets.style)}</style></head>
<body><header class="top"><div><b>Rollcall</b>${top}</div></header>
<main>${main}</main>
${after}${assets.script !== undefined && h`<script type="module">${new Html(assets.script)}</script>`}</body></html>
`.source;

/** The page that the report and the board share. */
export function layout(record: RunRecord, assets: Assets, parts: Parts): string {
  const { serverUrl, repository, pullRequest, runUrl } = record.provenance;
  const subject = subjectOf(record);
  const pullUrl =
    serverUrl === null || repository === null || pullRequest === null
      ? null
      : safeUrl(`${serverUrl}/${repository}/pull/${pullRequest}`);
  const run = safeUrl(runUrl);
  const [grid, timeline] = [gridSection(record), timelineSection(record)];
  const facts = provenanceFacts(record).map((fact) => clip(fact, 300));
  return wholePage(`${VERDICTS[record.verdict].word} · ${subject}`, assets, {
    top: h`<span>${link(pullUrl, subject)}</span><nav aria-label="Sections"><a href="#roll-call">Roll call</a><a href="#findings">Findings</a>${grid && h`<a href="#files">Files</a>`}${timeline && h`<a href="#timeline">Timeline</a>`}</nav>`,
    main: [
      parts.back ? h`<p class="aside">${parts.back}</p>` : null,
      verdictSection(record),
      parts.notices,
      rollCallSection(record),
      parts.findings,
      remarks('good', "What's good", [...new Set(record.good.map(({ text }) => text))]),
      grid,
      timeline,
      remarks('notes', 'Notes', record.notes),
      h`<footer class="provenance">${words(facts.join(' · '))}${run !== null && h` · ${link(run, 'run')}`}</footer>`,
    ],
    after: parts.after,
  });
}

export const warningNotices = (record: RunRecord): Content =>
  warnings(record).map((text) => notice('doubt', words(text)));

/** report.html: one file, with no script and nothing to fetch. */
export const renderHtml = (record: RunRecord, { style }: Assets): string =>
  layout(
    record,
    { style },
    {
      notices: warningNotices(record),
      findings: findingsSection(record, {
        most: MOST_CARDS,
        write: (finding, full) => card(finding, record, { full }),
      }),
      after: null,
    },
  );
