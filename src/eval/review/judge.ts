import { Type, type Static } from '@sinclair/typebox';
import { readAsset } from '../../assets.js';
import { Closed, formatOf } from '../../domain/answer.js';
import { digest } from '../../util/hash.js';
import { checker, Enum } from '../../util/schema.js';
import { askAboutEach, type Answer, type Asker } from '../ask.js';
import type { Store } from '../files.js';
import { LEADING_MARK } from '../style/criteria.js';
import type { Case, Change, Placed } from './cases.js';

const Label = Closed({
  id: Type.String(),
  reason: Type.String({ description: 'What the code shows, and who would meet the fault.' }),
  label: Enum(['blocker', 'worth-fixing', 'minor', 'noise']),
  shows: Type.Array(Type.String(), { description: 'Ids of known faults. Often none.' }),
});
export type Label = Omit<Static<typeof Label>, 'id'>;
const format = formatOf(Closed({ labels: Type.Array(Label) }));
const checkLabel = checker(Label);

export const knownId = (index: number): string => `k${index + 1}`;

/** All that the judge sees of a comment: neither whose it is, nor how grave they thought it. */
function blind({ path, side, startLine, endLine, text }: Placed) {
  const lines = startLine ? `:${startLine}-${endLine ?? startLine}` : '';
  const place = `${path}${lines}${side === 'base' ? ' (before the change)' : ''}`;
  const shown = { place, text: text.replace(LEADING_MARK, '').trim() };
  return { id: digest(place, shown.text).slice(0, 8), ...shown };
}

/**
 * Labels comments on one change, with one question about those that have no saved label. The known
 * faults go among them, so that a blocker which every reviewer missed still counts as one.
 */
export async function labelComments(
  comments: readonly Placed[],
  { repo, base, head, expected, about }: Case & Pick<Change, 'about'>,
  judge: Asker,
  store: Store,
): Promise<Answer<(comment: Placed) => Label | null>> {
  const rules = readAsset('eval/review/judge.md');
  const known = expected.map((fault, index) => ({ ...blind(fault), id: knownId(index) }));
  const folder = `labels/${digest(judge.key, rules, repo, base, head, JSON.stringify(known))}`;
  // Ids are hashes, so their order is a shuffle, and the same one after a restart.
  const all = [
    ...new Map([...comments, ...expected].map(blind).map((it) => [it.id, it])).values(),
  ].sort((a, b) => (a.id < b.id ? -1 : 1));
  const labels = new Map(all.map(({ id }) => [id, store.read(`${folder}/${id}.json`, checkLabel)]));

  const unsaved = all.filter(({ id }) => !labels.get(id));
  // Without these, one fault could be a blocker for one reviewer and minor for a later one.
  const labelled = all.flatMap(({ id, ...shown }) => {
    const label = labels.get(id)?.label;
    return label ? [{ ...shown, label }] : [];
  });
  const seat = { task: 'label', seat: 'judge#1', rules, format, ...about };
  const answerTo = await askAboutEach(
    unsaved,
    (batch) => judge.ask({ ...seat, fields: { comments: batch, labelled, known } }),
    (answer) => answer.labels,
    unsaved.length,
  );

  let missing: Answer<never> | undefined;
  for (const { id } of unsaved) {
    const answer = answerTo(id);
    if (answer.kind === 'missing') missing ??= answer;
    else {
      labels.set(id, answer.value);
      store.write(`${folder}/${id}.json`, answer.value);
    }
  }
  return missing ?? { kind: 'given', value: (comment) => labels.get(blind(comment).id) ?? null };
}
