import type { Finding } from '../../domain/finding.js';
import type { RunRecord } from '../../domain/record.js';
import { byRank } from '../../findings/standing.js';
import { groupBy, groupOf } from '../groups.js';
import { headlineOf, isClean } from '../headline.js';
import { countOf, numberText } from '../words.js';
import { h, notice, type Content, type Html } from './markup.js';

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
  const group = groupOf(finding);
  if (['reject', 'fixed', 'dismissed'].includes(group)) return 'discarded';
  if (finding.threadUrl !== null) return 'covered';
  return ['unruled', 'lead', 'nit'].includes(group) ? 'discuss' : 'recommended';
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
