import { Type, type Static } from '@sinclair/typebox';
import { CouldNotRun } from '../util/errors.js';
import type { Finding } from '../domain/finding.js';
import type { RunRecord } from '../domain/record.js';
import { Nullable } from '../util/schema.js';
import { clip } from '../util/text.js';
import { listOf } from '../report/words.js';

const Text = Type.String();

/** Only the fields that a person changed. */
export const Edit = Type.Partial(
  Type.Object({ title: Text, body: Text, suggestion: Nullable(Text), witness: Type.Null() }),
  { additionalProperties: false },
);
export type Edit = Static<typeof Edit>;

/** What a person made of a draft. It lies beside the record, which keeps the panel's own words. */
export const Decisions = Type.Object({
  draft: Text,
  dropped: Type.Array(Text),
  edits: Type.Array(Type.Object({ id: Text, edit: Edit })),
  /** Questions to a model. They are never posted. */
  answers: Type.Array(Type.Object({ id: Text, question: Text, answer: Text })),
  /** The review's address, once it is there. */
  posted: Nullable(Text),
});
export type Decisions = Static<typeof Decisions>;

export const undecided = (draft: string, { findings }: RunRecord): Decisions => ({
  draft,
  dropped: findings.filter(({ placement }) => placement === 'withheld').map(({ id }) => id),
  edits: [],
  answers: [],
  posted: null,
});

/** The findings in a person's words, with the dropped ones withheld. Nothing else is touched. */
export function decided({ findings }: RunRecord, { dropped, edits }: Decisions): Finding[] {
  const gone = new Set(dropped);
  const editOf = new Map(edits.map(({ id, edit }) => [id, edit]));
  return findings.map((given): Finding => {
    const edit = editOf.get(given.id);
    const finding = { ...given, ...edit, ...(edit?.witness === null && { evidence: [] }) };
    if (gone.has(given.id)) {
      return { ...finding, placement: 'withheld', refusal: null, anchor: null };
    }
    return given.placement === 'withheld' ? { ...finding, placement: 'summary' } : finding;
  });
}

export function keepingOnly(ids: readonly string[], record: RunRecord, from: Decisions): Decisions {
  const known = new Set(record.findings.map(({ id }) => id));
  const unknown = ids.filter((id) => !known.has(id));
  if (unknown.length > 0) {
    const named = listOf(unknown, 10, (id) => `"${clip(id, 40)}"`);
    const choices = known.size === 0 ? 'It has none' : `It has ${listOf([...known], 30, String)}`;
    throw new CouldNotRun(`This draft has no finding ${named}. ${choices}. Nothing was posted.`);
  }
  const kept = new Set(ids);
  return { ...from, dropped: [...known].filter((id) => !kept.has(id)) };
}
