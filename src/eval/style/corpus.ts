import { Type, type Static } from '@sinclair/typebox';
import { sha256 } from '../../util/hash.js';
import { invalid, parseJson } from '../files.js';

const Comment = Type.Object({
  id: Type.String({ minLength: 1 }),
  text: Type.String({ pattern: '\\S' }),
  baseline: Type.Optional(Type.Boolean()),
});
const CorpusFile = Type.Object({
  version: Type.Literal(1),
  comments: Type.Array(Comment, { minItems: 1 }),
});

export type Comment = Required<Static<typeof Comment>>;

export interface Corpus {
  /** Of ids, texts and baseline marks: notes and layout may change without unfreezing it. */
  sha256: string;
  comments: Comment[];
}

export function parseCorpus(json: string): Corpus {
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
