import type { RunRecord } from '../../domain/record.js';
import { VALIDATOR } from '../../domain/seat.js';
import { clip } from '../../util/text.js';
import { groupBy } from '../groups.js';
import { filesRead, unreadFiles } from '../roll-call.js';
import { ABSENT_WORDS, countOf, numberText } from '../words.js';
import { h, type Html } from './markup.js';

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
