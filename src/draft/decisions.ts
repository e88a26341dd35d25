import { Type, type Static } from '@sinclair/typebox';
import type { Finding } from '../domain/finding.js';
import type { RunRecord } from '../domain/record.js';
import { markdownLine, markdownText } from '../report/escape.js';
import { listOf } from '../report/words.js';
import { CouldNotRun } from '../util/errors.js';
import { Nullable } from '../util/schema.js';
import { clip } from '../util/text.js';

const Text = Type.String();

/** Only the fields that a person changed. The title and the body are their Markdown. */
export const Edit = Type.Partial(
  Type.Object({ title: Text, body: Text, suggestion: Nullable(Text), witness: Type.Null() }),
  { additionalProperties: false },
);
export type Edit = Static<typeof Edit>;

/** What a person made of a draft. It lies beside the record, which keeps the panel's own words. */
export const Decisions = Type.Object({
  version: Type.Optional(Type.Literal(2)),
  draft: Text,
  dropped: Type.Array(Text),
  /** `lines` is the code that an edited suggestion replaces. */
  edits: Type.Array(Type.Object({ id: Text, edit: Edit, lines: Type.Optional(Text) })),
  /** Questions to a model. They are never posted. */
  answers: Type.Array(Type.Object({ id: Text, question: Text, answer: Text })),
  /** What the person has posted in findings' threads. */
  replies: Type.Optional(Type.Array(Type.Object({ id: Text, text: Text }))),
  /** The review's address, once it is there. */
  posted: Nullable(Text),
});
export type Decisions = Static<typeof Decisions>;

export const undecided = (draft: string, { findings }: RunRecord): Decisions => ({
  version: 2,
  draft,
  dropped: findings.filter(({ placement }) => placement === 'withheld').map(({ id }) => id),
  edits: [],
  answers: [],
  posted: null,
});

/**
 * An edit begins as the reviewer's words, escaped, so that it can be posted as it is. Before
 * version 2 it began unescaped, and may still hold a mention or an image of the reviewer's.
 */
export function upgraded(saved: Decisions, { findings }: RunRecord): Decisions {
  if (saved.version === 2) return saved;
  const edits = saved.edits.map(({ id, edit }) => {
    const given = findings.find((finding) => finding.id === id);
    const field = (key: 'title' | 'body', escape: (text: string) => string) => {
      const harmless = given !== undefined && escape(given[key]) === given[key];
      return edit[key] === undefined || harmless ? {} : { [key]: escape(edit[key]) };
    };
    const escaped = { ...field('title', markdownLine), ...field('body', markdownText) };
    return { id, edit: { ...edit, ...escaped } };
  });
  return { ...saved, version: 2, edits };
}

/** A finding's own lines, as far as its excerpt holds them. */
export const linesOf = ({ excerpt, startLine, endLine }: Finding): string =>
  excerpt
    .filter(({ line }) => line >= (startLine ?? 0) && line <= (endLine ?? 0))
    .map(({ text }) => text)
    .join('\n');

/** The findings in a person's words, with the dropped ones withheld. Nothing else is touched. */
export function decided({ findings }: RunRecord, { dropped, edits }: Decisions): Finding[] {
  const gone = new Set(dropped);
  const editOf = new Map(edits.map((entry) => [entry.id, entry]));
  return findings.map((given): Finding => {
    const entry = editOf.get(given.id);
    const finding = { ...given, ...entry?.edit, ...(entry && { edited: Object.keys(entry.edit) }) };
    if (entry?.edit.witness === null) finding.evidence = [];
    // One click would put it in place of other code than it was written for.
    if (entry?.edit.suggestion && (entry.lines ?? linesOf(given)) !== linesOf(given)) {
      finding.suggestion = null;
    }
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
