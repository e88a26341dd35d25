import type { Finding } from '../../domain/finding.js';
import { once } from '../../util/lazy.js';
import type { RunRecord } from '../../domain/record.js';
import { decided } from '../decisions.js';
import { addresseeOf, type Draft } from '../folder.js';
import type { Posting } from '../post.js';
import { contentsOf, movesOf, placedRecord } from '../preview.js';
import { pageAsset, pageStyle } from '../../report/html/assets.js';
import { countSentences } from '../../report/headline.js';
import { badge, card } from '../../report/html/card.js';
import { findingsSection } from '../../report/html/findings.js';
import { h, link, mark, notice, words, type Html } from '../../report/html/markup.js';
import { layout, warningNotices } from '../../report/html/page.js';
import { subjectOf } from '../../report/html/subject.js';
import { safeUrl } from '../../report/links.js';
import { numberText, PLACEMENT_WORDS } from '../../report/words.js';
import { controlsOf, type Form } from './controls.js';

export const assets = once(() => ({
  style: pageStyle() + pageAsset('draft/board/board.css'),
  script: pageAsset('draft/board/board.browser.js'),
}));

/** What GitHub last said. */
export type Sight = Posting | { kind: 'unknown'; problem: string };

/** An element's id, and the markup that replaces it. */
export type Part = [id: string, markup: string];

export interface Scene {
  draft: Draft;
  sight: Sight | null;
  /** With the person's decisions, and placed as well as is known. */
  record: RunRecord;
  postedAt: string | null;
  /** Why it can be posted nowhere. */
  obstacle: string | null;
}

export function sceneOf(draft: Draft, sight: Sight | null): Scene {
  const postedAt = draft.decisions.posted ?? (sight && 'url' in sight ? sight.url : null);
  const record =
    postedAt === null && sight?.kind === 'open'
      ? placedRecord(draft, sight.survey)
      : { ...draft.record, findings: decided(draft.record, draft.decisions) };
  const addressee = addresseeOf(draft);
  return { draft, sight, record, postedAt, obstacle: addressee.ok ? null : addressee.problem };
}

function notices({ draft, sight, record, obstacle }: Scene): Html {
  const texts = [
    ...draft.notes,
    ...(sight?.kind === 'open' ? movesOf(record, sight.survey) : []),
    ...(sight?.kind === 'posted' ? sight.notes : []),
    ...(sight?.kind === 'unknown'
      ? [`${sight.problem} The badges show how things stood when the draft was made.`]
      : []),
  ];
  return h`<div id="notices">${[
    warningNotices(record),
    texts.map((text) => notice('doubt', words(text))),
    obstacle !== null && notice('plain', words(obstacle)),
  ]}</div>`;
}

function tally({ findings }: RunRecord): string {
  const counts = Object.entries(PLACEMENT_WORDS).flatMap(([placement, text]) => {
    const count = findings.filter((finding) => finding.placement === placement).length;
    return count === 0 ? [] : `${numberText(count)} ${text}`;
  });
  return counts.join(' · ');
}

function bar({ record, sight, postedAt, obstacle }: Scene): Html {
  const subject = subjectOf(record);
  if (postedAt !== null) {
    const done = sight?.kind === 'posted' ? 'Posted to' : 'Already posted to';
    const notes = sight?.kind === 'posted' ? sight.notes.join(' ') : '';
    return h`<div id="bar" data-posted tabindex="-1"><p class="done">${mark('good')}<span><b>${done} ${subject}.</b> ${notes}</span></p>${link(safeUrl(postedAt), 'Open the review')}</div>`;
  }
  const button =
    obstacle === null
      ? h`<button id="send" class="primary" data-act="preview">Post ${contentsOf(record)} to ${subject}…</button>`
      : h`<button id="send" disabled>This review cannot be posted</button>`;
  return h`<div id="bar"><p><b>${tally(record)}</b><span class="keys"><kbd>j</kbd> <kbd>k</kbd> move <kbd>d</kbd> drop <kbd>e</kbd> edit <kbd>a</kbd> ask${obstacle === null && h` <kbd>Ctrl/⌘ ↵</kbd> preview`}</span></p>${button}</div>`;
}

const cardOf = ({ record, draft }: Scene, finding: Finding, full: boolean, form: Form | null) =>
  card(finding, record, { full, controls: controlsOf(finding, draft.decisions, { full, form }) });

export const cardPart = (scene: Scene, id: string, form: Form | null): Part[] =>
  scene.record.findings
    .filter((finding) => finding.id === id)
    .map((finding) => [`f-${id}`, cardOf(scene, finding, true, form).source]);

/** All that one decision can change: dropping a finding may make room inline for another. */
export const partsOf = (scene: Scene): Part[] => [
  ['notices', notices(scene).source],
  ['bar', bar(scene).source],
  ['counts', h`<p id="counts">${words(countSentences(scene.record, false).join(' '))}</p>`.source],
  ...scene.record.findings.map((finding): Part => [`badge-${finding.id}`, badge(finding).source]),
];

export const boardPage = (scene: Scene): string =>
  layout({ ...scene.record, notes: scene.draft.record.notes }, assets(), {
    notices: [
      h`<noscript>${notice('doubt', 'The board needs scripts. report.html shows the same without.')}</noscript>`,
      notices(scene),
    ],
    // Whatever may be sent must be there to drop.
    findings: findingsSection(scene.record, {
      most: Infinity,
      write: (finding, full) => cardOf(scene, finding, full, null),
    }),
    after: h`<aside class="dock" aria-label="Posting" data-draft="${scene.draft.id}"><p class="problem" role="alert"></p><div aria-live="polite">${bar(scene)}</div></aside>
<dialog aria-labelledby="preview-title"><div id="preview"></div></dialog>`,
  });
