import MarkdownIt from 'markdown-it';
import type { Finding } from '../../domain/finding.js';
import type { Review } from '../../domain/github.js';
import type { RunRecord } from '../../domain/record.js';
import { bodyOf, titleOf } from '../../report/comment.js';
import { countSentences } from '../../report/headline.js';
import { pageAsset, pageStyle } from '../../report/html/assets.js';
import { badge, card, type CardOptions } from '../../report/html/card.js';
import {
  escapeHtml,
  h,
  Html,
  link,
  mark,
  notice,
  prose,
  words,
  type Content,
} from '../../report/html/markup.js';
import { layout, warningNotices } from '../../report/html/page.js';
import { findingsSection } from '../../report/html/sections.js';
import { safeUrl } from '../../report/links.js';
import { numberText, PLACEMENT_WORDS, placeText, shortSha, subjectOf } from '../../report/words.js';
import { once } from '../../util/lazy.js';
import { decided, type Decisions } from '../decisions.js';
import { addresseeOf, type Draft } from '../folder.js';
import type { Posting } from '../post.js';
import { contentsOf, movesOf, placedRecord, type Preview } from '../preview.js';

export const assets = once(() => ({
  style: pageStyle() + pageAsset('draft/board/board.css'),
  script: pageAsset('draft/board/board.browser.js'),
}));

/** What GitHub last said. */
export type LastState = Posting | { kind: 'unknown'; problem: string };

/** An element's id, and the markup that replaces it. */
export type Part = [id: string, markup: string];

export interface Scene {
  draft: Draft;
  state: LastState | null;
  /** With the person's decisions, and placed as well as is known. */
  record: RunRecord;
  postedAt: string | null;
  /** By the request that is being answered, and not from another tab. */
  justPosted?: boolean;
  /** Why it can be posted nowhere. */
  obstacle: string | null;
}

export function sceneOf(draft: Draft, state: LastState | null): Scene {
  const postedAt = draft.decisions.posted ?? (state && 'url' in state ? state.url : null);
  const record =
    postedAt === null && state?.kind === 'open'
      ? placedRecord(draft, state.current)
      : { ...draft.record, findings: decided(draft.record, draft.decisions) };
  const addressee = addresseeOf(draft);
  return { draft, state, record, postedAt, obstacle: addressee.ok ? null : addressee.problem };
}

function notices({ draft, state, record, obstacle }: Scene): Html {
  const texts = [
    ...draft.notes,
    ...(state?.kind === 'open' ? movesOf(record, state.current) : []),
    ...(state?.kind === 'posted' ? state.notes : []),
    ...(state?.kind === 'unknown'
      ? [`${state.problem} The badges show how things stood when the draft was made.`]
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

function bar({ record, state, postedAt, justPosted, obstacle }: Scene): Html {
  const subject = subjectOf(record);
  if (postedAt !== null) {
    const done = justPosted ? 'Posted to' : 'Already posted to';
    const notes = state?.kind === 'posted' ? state.notes.join(' ') : '';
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
  ['counts', h`<p id="counts">${words(countSentences(scene.record).join(' '))}</p>`.source],
  ...scene.record.findings.map((finding): Part => [`badge-${finding.id}`, badge(finding).source]),
];

/** `list` is the path of the list of pull requests, if the board was reached from there. */
export const boardPage = (scene: Scene, list: string | null): string =>
  layout({ ...scene.record, notes: scene.draft.record.notes }, assets(), {
    back: list !== null && h`<a href="${list}">All pull requests</a>`,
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

export const FORMS = ['editing', 'asking', 'replying'] as const;
type Form = (typeof FORMS)[number];

// A parser drops the first line feed of a textarea, so the text's own is kept by adding one.
const box = (label: string, name: string, text: string, rows: number) =>
  h`<label>${label}<textarea name="${name}" rows="${rows}">\n${text}</textarea></label>`;

const PROBLEM = h`<p class="problem" role="alert"></p>`;
const WITNESS_CHOICE = h`<label class="choice"><input type="checkbox" name="witness">Leave out the witness</label>`;
const CANCEL = h`<button type="button" data-act="show">Cancel</button>`;

/** It starts from the Markdown that would be posted, since what a person saves is posted as it is. */
const editForm = (finding: Finding) =>
  h`<form data-submit="save"><label>Title<input name="title" value="${titleOf(finding, Infinity)}" required autocomplete="off"></label>${[
    box('What goes wrong, in Markdown', 'body', bodyOf(finding, Infinity), 5),
    box(
      'Suggestion: it replaces the marked lines. Leave it empty for none.',
      'suggestion',
      finding.suggestion ?? '',
      3,
    ),
    finding.witness && WITNESS_CHOICE,
    PROBLEM,
  ]}<div class="buttons">${finding.edited !== undefined && h`<button type="button" data-act="revert">Back to the reviewer's words</button>`}${CANCEL}<button class="primary">Save</button></div></form>`;

const ASK_FORM = h`<form data-submit="ask">${box('Ask the model about this finding. The answer is not posted.', 'question', '', 2)}${PROBLEM}<div class="buttons">${CANCEL}<button class="primary">Ask</button></div></form>`;

const REPLY_FORM = h`<form data-submit="reply">${box('Reply in its thread on GitHub, now and under your name.', 'reply', '', 3)}${PROBLEM}<div class="buttons">${CANCEL}<button class="primary">Post reply</button></div></form>`;

/** Both Drop and Restore are there; the style sheet shows the one that fits the badge. */
function controlsOf(
  finding: Finding,
  { answers, replies = [] }: Decisions,
  { full, form }: { full: boolean; form: Form | null },
): NonNullable<CardOptions['controls']> {
  const { edited } = finding;
  const exchanges = answers
    .filter(({ id }) => id === finding.id)
    .map(
      ({ question, answer }) =>
        h`<div class="exchange"><p><b>${question}</b></p><div class="prose">${prose(answer)}</div></div>`,
    );
  const replied = replies
    .filter(({ id }) => id === finding.id)
    .map(({ text }) => h`<div class="exchange"><p><b>You replied</b></p>${rendered(text)}</div>`);
  return {
    title: edited?.includes('title') ? new Html(markdown().renderInline(finding.title)) : null,
    body: edited?.includes('body') ? rendered(finding.body) : null,
    below: [
      h`<div class="exchanges">${exchanges}${replied}</div>`,
      form === 'editing' && editForm(finding),
      form === 'asking' && ASK_FORM,
      form === 'replying' && REPLY_FORM,
      form === null && PROBLEM,
    ],
    actions:
      form === null &&
      h`<div class="buttons">${[
        edited !== undefined && h`<em>Edited by you</em>`,
        !full && h`<button data-act="show">Show</button>`,
        finding.threadUrl !== null && h`<button data-act="replying">Reply</button>`,
      ]}<button data-act="asking">Ask</button><button data-act="editing">Edit</button><button data-act="drop">Drop</button><button data-act="restore">Restore</button></div>`,
  };
}

/** The only tags that our Markdown holds. Outside text is escaped before it gets there. */
const OWN_TAG = /^(?:<\/?sub>|<details><summary>[^<>&]+<\/summary>|<\/details>)$/;
const OWN_MARKER = /^<!-- rollcall:[\w ]+ -->$/;

const markdown = once(() => {
  const parser = new MarkdownIt({ html: true }).disable('image');
  const { rules } = parser.renderer;
  rules.html_inline = rules.html_block = (tokens, index) => {
    const tag = tokens[index]?.content.trim() ?? '';
    return OWN_MARKER.test(tag) ? '' : OWN_TAG.test(tag) ? tag : escapeHtml(tag);
  };
  rules.link_open = (tokens, index, options, _, renderer) => {
    tokens[index]?.attrSet('target', '_blank');
    return renderer.renderToken(tokens, index, options);
  };
  return parser;
});

const rendered = (text: string) =>
  h`<div class="rendered">${new Html(markdown().render(text))}</div>`;

const message = (title: Content, body: string) =>
  h`<section class="message"><h3>${title}</h3>${rendered(body)}<pre class="exact">${body}</pre></section>`;

const EVENT_WORDS: Record<NonNullable<Review['event']>, string> = {
  COMMENT: 'Comment',
  APPROVE: 'Approve',
  REQUEST_CHANGES: 'Request changes',
};

export function previewDialog({ record, review, seal }: Preview, stale: boolean): Html {
  const comments = review.comments.map((comment) =>
    message(
      h`Comment on <span class="path">${placeText(comment)}</span>${comment.side === 'base' && ' (removed code)'}`,
      comment.body,
    ),
  );
  const events = Object.entries(EVENT_WORDS).map(([event, text]) => {
    const unread = event === 'APPROVE' && record.supersededBy !== null;
    return h`<label><input type="radio" name="event" value="${event}"${event === 'COMMENT' && h` checked`}${unread && h` disabled`}> ${text}</label>`;
  });
  return h`<div id="preview" data-seal="${seal}"><header><h2 id="preview-title">Preview</h2><label><input type="checkbox" id="exact"> Exact text</label></header>
<div class="messages" tabindex="0" role="group" aria-label="What will be sent">${[
    stale &&
      notice('doubt', 'Nothing was posted: that preview no longer holds. This is the new one.'),
    message(h`Summary, on <code>${shortSha(review.commit)}</code>`, review.body),
    comments,
  ]}<p class="aside">Posting sets no status.${comments.length > 0 && ' If GitHub refuses the comments, their findings go in the summary instead.'}</p></div>
<footer>${PROBLEM}<fieldset><legend>Post as</legend>${events}</fieldset><div class="buttons"><button data-act="close">Back</button><button class="primary" data-act="post">Post ${contentsOf(record)} to ${subjectOf(record)}</button></div></footer></div>`;
}
