import { Type, type Static } from '@sinclair/typebox';
import { readAsset } from '../../assets.js';
import { Closed, formatOf } from '../../domain/answer.js';
import { SEVERITIES } from '../../domain/finding.js';
import { DEFAULT_PROVIDER } from '../../manifest/builtin.js';
import { choosePanel } from '../../manifest/choose.js';
import { digest } from '../../util/hash.js';
import { checker, Enum, Nullable } from '../../util/schema.js';
import type { Answer, Providers } from '../ask.js';
import type { Change } from './cases.js';
import { counting, Input, type Bench } from './trial.js';

const Findings = Type.Array(
  Closed({
    path: Type.String({ description: 'From the root of the repository.' }),
    startLine: Type.Integer({ description: 'In the file as the change leaves it.' }),
    endLine: Type.Integer(),
    severity: Enum(SEVERITIES),
    title: Type.String(),
    body: Type.String(),
  }),
);
const format = formatOf(Closed({ findings: Findings }));

const PlainReview = Type.Object({
  findings: Findings,
  input: Input,
  costUsd: Nullable(Type.Number()),
});
const checkReview = checker(PlainReview);

/** One question, with the model and tools of the manifest's reviewers and nothing else of theirs. */
export async function reviewPlainly(
  change: Change,
  providers: Providers,
  bench: Bench,
): Promise<Answer<Static<typeof PlainReview>>> {
  const reviewer = providers.asker(await providerFor(change, providers, bench));
  const { commitSubjects, mergeBase, head } = change.range;
  const rules = readAsset('eval/review/plain.md');
  const path = `baseline/${digest(reviewer.key, rules, mergeBase, head, change.about.diff)}.json`;
  const saved = bench.store.read(path, checkReview);
  if (saved) return { kind: 'given', value: saved };

  const { value: answer, input } = await counting(() =>
    reviewer.ask({
      ...{ task: 'review', seat: 'plain#1', rules, format, ...change.about },
      fields: { title: commitSubjects.at(-1) ?? '', commitSubjects },
    }),
  );
  if (answer.kind === 'missing') return answer;
  const value = providers.masker.maskAll({ ...answer.value, input, costUsd: reviewer.costUsd() });
  bench.store.write(path, value);
  return { kind: 'given', value };
}

/** Each change may get another panel, and each panel another model. */
async function providerFor(
  { range, files }: Change,
  { manifest }: Providers,
  { panel, io }: Bench,
) {
  const { reviewers } = await choosePanel(manifest, {
    files: files.filter(({ absent }) => absent !== 'ignored'),
    ...{ author: null, asked: panel === null ? [] : [panel], exact: true, env: io.env },
    referencingFiles: async () =>
      (await range.census(files.filter(({ readable }) => readable))).referencingFiles,
  });
  return reviewers.find((reviewer) => reviewer.kind === 'provider')?.provider ?? DEFAULT_PROVIDER;
}
