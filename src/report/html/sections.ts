import type { Finding } from '../../domain/finding.js';
import type { RunRecord } from '../../domain/record.js';
import { VALIDATOR, type Seat } from '../../domain/seat.js';
import { byRank } from '../../findings/standing.js';
import { clip } from '../../util/text.js';
import { groupBy, groupOf, isSettled } from '../groups.js';
import { headlineOf, isClean } from '../headline.js';
import { filesRead, rollCall, rollCallRemarks, silentSeats, unreadFiles } from '../roll-call.js';
import { describeSeat, remedyOf } from '../seat-text.js';
import {
  ABSENT_WORDS,
  costText,
  countOf,
  durationText,
  numberText,
  sentence,
  tokensText,
} from '../words.js';
import { h, mark, notice, words, type Content, type Html } from './markup.js';

export function rollCallSection(record: RunRecord): Html {
  const silent = groupBy(silentSeats(record), ({ reviewer }) => reviewer);
  const rows = rollCall(record).map(({ reviewer, optional, answered, seats, findings }) => {
    const tone = answered === seats ? 'good' : 'doubt';
    const causes = (silent.get(reviewer) ?? []).map(
      (seat) =>
        h`<p><code>${clip(seat.id, 80)}</code> ${words(`${sentence(describeSeat(seat))} ${remedyOf(seat)}`)}</p>`,
    );
    return h`<tr class="${tone}"><th scope="row"><span>${mark(tone)}<span>${clip(reviewer, 80)}${optional && h` <small>optional</small>`}</span></span></th><td>${answered} of ${seats}</td><td><span>${findings}</span>${causes}</td></tr>`;
  });
  return h`<section id="roll-call"><header><h2>Roll call</h2></header><div class="panel"><table class="roll">
<thead><tr><th scope="col">Reviewer</th><th scope="col">Answered</th><th scope="col">Findings</th></tr></thead>
<tbody>${rows}</tbody></table></div>${rollCallRemarks(record).map(
    (remark) => h`<p class="aside">${words(clip(remark, 2000))}</p>`,
  )}</section>`;
}

function timelineRow(seat: Seat, totalMs: number): Html {
  const share = (ms: number) => Math.min(100, Math.max(0, (100 * ms) / totalMs));
  const width = Math.max(0.8, share(seat.durationMs));
  const start = Math.min(100 - width, share(seat.startMs));
  const silent = seat.outcome === 'could-not-answer';
  const about = [silent && 'could not answer', seat.model ?? seat.provider].filter(Boolean);
  // An SVG is placed by attributes, so the page needs no inline styles.
  const bar =
    !seat.reused &&
    h`<rect x="${start.toFixed(2)}%" width="${width.toFixed(2)}%" height="100%" rx="3"/>`;
  return h`<tr class="${silent ? 'doubt' : 'plain'}"><th scope="row">${clip(seat.id, 80)}<small>${clip(about.join(' · '), 120)}</small></th><td class="span"><svg aria-hidden="true">${bar}</svg></td><td>${seat.reused ? 'reused' : durationText(seat.durationMs)}</td><td title="${seat.tokens && tokensText(seat.tokens)}">${costText(seat.costUsd)}</td></tr>`;
}

export function timelineSection({ seats, provenance, cost }: RunRecord): Html | null {
  const sat = seats
    .filter(({ outcome }) => outcome !== 'not-applicable')
    .sort((a, b) => a.startMs - b.startMs);
  if (sat.length === 0) return null;
  const totalMs = sat.reduce(
    (most, seat) => Math.max(most, seat.startMs + seat.durationMs),
    Math.max(1, provenance.durationMs),
  );
  const tokens = Object.values(cost.tokens).some((count) => count > 0) && tokensText(cost.tokens);
  return h`<section id="timeline"><header><h2>Timeline</h2><p>${tokens}</p></header><div class="panel"><table class="timeline">
<thead><tr><th scope="col">Seat</th><th scope="col">When</th><th scope="col">Time</th><th scope="col">Cost</th></tr></thead>
<tbody>${sat.map((seat) => timelineRow(seat, totalMs))}</tbody>
<tfoot><tr><th scope="row" colspan="2">Whole run</th><td>${durationText(totalMs)}</td><td>${costText(cost.usd)}</td></tr></tfoot></table></div></section>`;
}

/** Cards after these show only their claim. */
const FULL_CARDS = 300;

const PILES = [
  { key: 'recommended', title: 'Recommended', about: 'Upheld, and worth acting on' },
  { key: 'discuss', title: 'To discuss', about: 'Unverified, could not be checked, or minor' },
  { key: 'covered', title: 'Already covered', about: 'These have a thread, and get no second one' },
  { key: 'discarded', title: 'Discarded', about: 'Rejected, fixed or dismissed' },
] as const;

/** Dropping a finding does not move it, so that a person keeps their place. */
function pileOf(finding: Finding): (typeof PILES)[number]['key'] {
  if (isSettled(finding)) return 'discarded';
  if (finding.threadUrl !== null) return 'covered';
  return groupOf(finding) === 'standing' ? 'recommended' : 'discuss';
}

function none(record: RunRecord): Html {
  const headline = headlineOf(record);
  if (isClean(record, headline)) return h`<p class="empty">No findings.</p>`;
  const why = headline.silence ?? headline.unread ?? headline.scope ?? '';
  return notice('doubt', `Nothing is listed here, but this is not a clean review. ${why}`);
}

export function findingsSection(
  record: RunRecord,
  { most, write }: { most: number; write: (finding: Finding, full: boolean) => Content },
): Html {
  const piles = groupBy(record.findings.toSorted(byRank), pileOf);
  let written = 0;
  const sections = PILES.map(({ key, title, about }) => {
    const findings = piles.get(key);
    if (!findings) return null;
    const cards = findings
      .slice(0, Math.max(0, most - written))
      .map((finding) => write(finding, written++ < FULL_CARDS));
    const rest = findings.length - cards.length;
    const open = key !== 'discarded' || piles.size === 1;
    return h`<details class="pile" id="${key}"${open && h` open`}><summary><h3>${title} <span class="count">${numberText(findings.length)}</span></h3><span>${about}</span></summary>${cards}${
      rest > 0 && h`<p class="empty">And ${countOf(rest, 'more finding')}, in record.json.</p>`
    }</details>`;
  });
  const jumps = PILES.map(({ key, title }) => {
    const count = piles.get(key)?.length;
    return count ? h`<a href="#${key}">${title} <b>${numberText(count)}</b></a>` : null;
  });
  return h`<section id="findings"><header><h2>Findings</h2>${
    piles.size > 1 && h`<nav aria-label="Groups of findings">${jumps}</nav>`
  }</header>${written > FULL_CARDS && h`<p class="aside">After the first ${FULL_CARDS}, only each claim is shown.</p>`}${
    piles.size === 0 ? none(record) : sections
  }</section>`;
}

const MOST_ROWS = 200;

const CELLS = {
  read: { sign: '✓', text: 'read' },
  unread: { sign: '?', text: 'owed, and not read' },
  other: { sign: '·', text: 'not asked' },
} as const;

const cell = (kind: keyof typeof CELLS) =>
  h`<span class="cell ${kind}" role="img" aria-label="${CELLS[kind].text}">${CELLS[kind].sign}</span>`;

function columnsOf({ seats }: RunRecord) {
  const sitting = seats.filter((s) => s.reviewer !== VALIDATOR && s.outcome !== 'not-applicable');
  return [...groupBy(sitting, ({ reviewer }) => reviewer)].map(([name, own]) => {
    const [owed, read] = [new Set(own.flatMap(({ files }) => files)), filesRead(own)];
    const stateOf = (path: string) =>
      read.has(path) ? 'read' : owed.has(path) ? 'unread' : 'other';
    return { name, owed, read, stateOf };
  });
}

/** Reviewer by file. Gaps come first, so that a shortened grid keeps them. */
export function gridSection(record: RunRecord): Html | null {
  if (record.files.length === 0) return null;
  const columns = columnsOf(record);
  const nobody = new Set(unreadFiles(record));
  const absent = new Map(record.absent.map(({ path, reason }) => [path, reason]));
  const found = groupBy(record.findings, ({ path }) => path);
  const hasGap = (path: string) =>
    nobody.has(path) || columns.some(({ stateOf }) => stateOf(path) === 'unread');
  const ranked = record.files
    .map((file) => ({
      ...file,
      rank: [nobody.has(file.path), hasGap(file.path), found.has(file.path), true].indexOf(true),
    }))
    .sort((a, b) => a.rank - b.rank);

  const rows = ranked.slice(0, MOST_ROWS).map(({ path, added, removed }) => {
    const reason = absent.get(path);
    const count = found.get(path)?.length ?? 0;
    return h`<tr><th scope="row"><span class="path">${clip(path, 300)}</span> <small>${[
      `+${numberText(added)} −${numberText(removed)}`,
      count > 0 && ` · ${countOf(count, 'finding')}`,
      reason !== undefined && ` · ${ABSENT_WORDS[reason]}`,
      nobody.has(path) && h` · <strong>read by nobody</strong>`,
    ]}</small></th>${columns.map(({ stateOf }) => h`<td>${cell(stateOf(path))}</td>`)}</tr>`;
  });
  const rest = ranked.slice(MOST_ROWS);
  const gaps = rest.filter(({ path }) => hasGap(path)).length;
  const heads = columns.map(
    ({ name, owed, read }) =>
      h`<th scope="col">${clip(name, 80)}<small>${numberText(read.size)} of ${numberText(owed.size)}</small></th>`,
  );
  const legend = (['read', 'unread', 'other'] as const).map(
    (kind) => h`<span>${cell(kind)} ${CELLS[kind].text}</span>`,
  );
  return h`<section id="files"><header><h2>What was read</h2><p class="legend" aria-hidden="true">${legend}</p></header>
<div class="panel scrolls" tabindex="0" role="group" aria-label="Reviewers by file"><table class="grid">
<thead><tr><th scope="col">${countOf(record.files.length, 'file')}</th>${heads}</tr></thead><tbody>${rows}</tbody></table></div>${
    rest.length > 0 &&
    h`<p class="aside">And ${countOf(rest.length, 'more file')}, in record.json${gaps > 0 && h`: <strong>${numberText(gaps)} of them not read by every reviewer that should have</strong>`}.</p>`
  }</section>`;
}
