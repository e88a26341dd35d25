import type { Claim } from '../../domain/finding.js';
import { once } from '../../domain/once.js';
import { overlaps } from './overlap.js';
import { differInName, sentenceOf } from './template.js';
import { numbering, wordsOf } from './words.js';

export type Worded = Pick<Claim, 'title' | 'body' | 'quote'>;

/**
 * The affinity of every pair as a square matrix: positive where two make the same claim, and
 * `-Infinity` where they must never share a group. It depends on the two alone, so what a third
 * reviewer says cannot change it.
 */
export function compareClaims<T extends Worded>(
  claims: readonly T[],
  mayMeet: (a: T, b: T) => boolean,
): Float32Array {
  const numberOf = numbering();
  const read = claims.map((claim) => {
    const { body, quote } = claim;
    const title = titleOf(claim);
    return {
      claim,
      texts: { title, body, whole: `${title}\n${body}` },
      title: sentenceOf(title, quote, numberOf),
      body: sentenceOf(body, quote, numberOf),
      titleNumber: numberOf(title),
      bodyNumber: numberOf(body),
    };
  });
  const overlapsOf = (part: 'title' | 'body' | 'whole') =>
    once(() =>
      overlaps(read.map(({ texts, claim }) => ({ text: texts[part], quote: claim.quote }))),
    );
  const [titles, bodies, wholes] = [overlapsOf('title'), overlapsOf('body'), overlapsOf('whole')];

  const count = claims.length;
  const affinity = new Float32Array(count * count);
  read.forEach((a, row) => {
    const byTitle = once(() => titles()(row));
    const byBody = once(() => bodies()(row));
    const byWhole = once(() => wholes()(row));

    function affinityTo(b: typeof a, column: number): number {
      const sameTitle = a.titleNumber === b.titleNumber;
      const templated = sameTitle ? differInName(a.body, b.body) : differInName(a.title, b.title);
      if (templated || !mayMeet(a.claim, b.claim)) return -Infinity;
      if (a.texts.body === '' || b.texts.body === '') return byWhole()(column);
      // A stock body under two titles, or a label such as "Bug" over two bodies, is no evidence.
      if (a.bodyNumber === b.bodyNumber) return (sameTitle ? byWhole : byTitle)()(column);
      return (sameTitle && a.title.words.length <= 1 ? byBody : byWhole)()(column);
    }

    for (let column = 0, b = read[0]; b && column < row; b = read[++column]) {
      affinity[row * count + column] = affinity[column * count + row] = affinityTo(b, column);
    }
  });
  return affinity;
}

/** A title cut from the start of the body may end in half a word, which matches nothing. */
function titleOf({ title, body }: Worded): string {
  const opening = title.replace(/(…|\.{3})$/, '');
  const cut = body.slice(Math.max(0, opening.length - 1), opening.length + 1);
  const broken = body.startsWith(opening) && /^[\p{L}\p{N}_]{2}$/u.test(cut);
  return broken ? wordsOf(opening).slice(0, -1).join(' ') : title;
}
