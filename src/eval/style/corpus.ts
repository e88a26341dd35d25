import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { Type } from '@sinclair/typebox';
import type { Io } from '../../cli/io.js';
import { listReviewComments } from '../../github/client.js';
import { learnSecrets } from '../../run/finalise.js';
import { tokenOf } from '../../run/local.js';
import { maskerFor } from '../../report/mask.js';
import { CouldNotRun } from '../../util/errors.js';
import { sha256 } from '../../util/hash.js';
import { invalid, parseJson, toJson, writeJson } from '../files.js';
import { line } from '../output.js';
import { countWords } from './criteria.js';

const Comment = Type.Object({
  id: Type.String({ minLength: 1 }),
  text: Type.String({ pattern: '\\S' }),
  baseline: Type.Optional(Type.Boolean()),
});
const CorpusFile = Type.Object({
  version: Type.Literal(1),
  comments: Type.Array(Comment, { minItems: 1 }),
});

export type Corpus = ReturnType<typeof parseCorpus>;
export type FreezeOptions = Record<'limit' | 'baseline', number>;

/** Its hash is of ids, texts and baseline marks: notes and layout may change without unfreezing it. */
export function parseCorpus(json: string) {
  const comments = parseJson(json, CorpusFile, 'the corpus').comments.map(
    ({ id, text, baseline = false }) => ({ id, text, baseline }),
  );
  const seen = new Set<string>();
  for (const { id } of comments) {
    if (seen.has(id)) throw invalid('the corpus', `two comments have the id "${id}"`);
    seen.add(id);
  }
  return { sha256: sha256(JSON.stringify(comments)), comments };
}

export async function freeze(
  repository: string,
  file: string,
  { limit, baseline }: FreezeOptions,
  io: Io,
): Promise<number> {
  const { env } = io;
  const path = resolve(io.cwd, file);
  if (!/^[\w-]+\/[\w.-]+$/.test(repository)) {
    throw new CouldNotRun(`"${repository}" is not a repository. Give OWNER/NAME.`);
  }
  // Criteria and earlier results are tied to the corpus that is there.
  if (existsSync(path)) throw new CouldNotRun(`${file} exists and stays frozen. Name a new file.`);

  const listed = await listReviewComments({ env, token: tokenOf(env), repository, limit });
  const comments = listed
    .map(({ id, body, url }) => ({ id: String(id), url, text: withoutMarkers(body) }))
    .filter(({ text }) => countWords(text) > 0)
    .map((comment, index) => ({ ...comment, baseline: index < baseline }));
  if (comments.length === 0) {
    throw new CouldNotRun(`${repository} has no review comments to freeze. Name another.`);
  }

  // A corpus is committed and sent to models, and comments do quote leaked keys.
  const masker = maskerFor(env);
  await learnSecrets(masker, comments.map(({ text }) => text).join('\n'));
  const corpus = masker.maskAll({ version: 1, source: repository, comments });

  writeJson(path, corpus);
  const hash = parseCorpus(toJson(corpus)).sha256.slice(0, 12);
  io.out(line(`Froze ${comments.length} comments in ${file} (corpus ${hash}).`));
  io.err(line('Read it and write its criteria before the first `rollcall eval style --corpus`.'));
  return 0;
}

/** Bots keep their state in HTML comments on lines of their own, which no reader sees. */
function withoutMarkers(body: string): string {
  const lines = body.split(/\r?\n/).filter((text) => !/^<!--(?:(?!-->).)*-->\s*$/.test(text));
  return lines.join('\n').trim();
}
