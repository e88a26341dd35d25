import type { Finding } from '../../domain/finding.js';
import type { Decisions } from '../decisions.js';
import type { CardOptions } from '../../report/html/card.js';
import { h, prose } from '../../report/html/markup.js';

export type Form = 'editing' | 'asking';

// A parser drops the first line feed of a textarea, so the text's own is kept by adding one.
const box = (label: string, name: string, text: string, rows: number) =>
  h`<label>${label}<textarea name="${name}" rows="${rows}">\n${text}</textarea></label>`;

const PROBLEM = h`<p class="problem" role="alert"></p>`;
const WITNESS_CHOICE = h`<label class="choice"><input type="checkbox" name="witness">Leave out the witness</label>`;
const CANCEL = h`<button type="button" data-act="show">Cancel</button>`;

const editForm = ({ title, body, suggestion, witness }: Finding, edited: boolean) =>
  h`<form data-submit="save"><label>Title<input name="title" value="${title.replace(/\s+/g, ' ')}" required autocomplete="off"></label>${[
    box('What goes wrong', 'body', body, 5),
    box(
      'Suggestion: it replaces the marked lines. Leave it empty for none.',
      'suggestion',
      suggestion ?? '',
      3,
    ),
    witness && WITNESS_CHOICE,
    PROBLEM,
  ]}<div class="buttons">${edited && h`<button type="button" data-act="revert">Back to the reviewer's words</button>`}${CANCEL}<button class="primary">Save</button></div></form>`;

const ASK_FORM = h`<form data-submit="ask">${box('Ask the model about this finding. The answer is not posted.', 'question', '', 2)}${PROBLEM}<div class="buttons">${CANCEL}<button class="primary">Ask</button></div></form>`;

/** Both Drop and Restore are there; the style sheet shows the one that fits the badge. */
export function controlsOf(
  finding: Finding,
  { edits, answers }: Decisions,
  { full, form }: { full: boolean; form: Form | null },
): NonNullable<CardOptions['controls']> {
  const edited = edits.some(({ id }) => id === finding.id);
  const exchanges = answers
    .filter(({ id }) => id === finding.id)
    .map(
      ({ question, answer }) =>
        h`<div class="exchange"><p><b>${question}</b></p><div class="prose">${prose(answer)}</div></div>`,
    );
  return {
    below: [
      exchanges,
      form === 'editing' && editForm(finding, edited),
      form === 'asking' && ASK_FORM,
    ],
    actions:
      form === null &&
      h`<div class="buttons">${[
        edited && h`<em>Edited by you</em>`,
        !full && h`<button data-act="show">Show</button>`,
      ]}<button data-act="asking">Ask</button><button data-act="editing">Edit</button><button data-act="drop">Drop</button><button data-act="restore">Restore</button></div>`,
  };
}
