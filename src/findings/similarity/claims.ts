import type { Claim } from '../../domain/finding.js';
import { once } from '../../util/lazy.js';
import { areAboutOtherThings, headlineOf } from './headline.js';
import { overlaps } from './overlap.js';
import { differInName, sentenceOf } from './template.js';
import { numbering, openingOf, wordsOf } from './words.js';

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
  const readings = claims.map((claim) => ({ claim, reading: read(claim, numberOf) }));
  const overlapsOf = (part: Part) =>
    once(() =>
      overlaps(readings.map(({ claim, reading }) => ({ text: reading[part], quote: claim.quote }))),
    );
  const measures = {
    title: overlapsOf('title'),
    body: overlapsOf('body'),
    whole: overlapsOf('whole'),
  };

  const count = claims.length;
  const affinity = new Float32Array(count * count).fill(-Infinity);
  readings.forEach((a, row) => {
    const rows = new Map<Part, Float64Array>();
    for (let column = 0; column < row; column++) {
      const b = readings[column];
      if (!b || areTemplated(a.reading, b.reading) || !mayMeet(a.claim, b.claim)) continue;
      if (areAboutOtherThings(a.reading.headline, b.reading.headline)) continue;
      const part = tellingPart(a.reading, b.reading);
      let measured = rows.get(part);
      if (!measured) rows.set(part, (measured = measures[part]()(row)));
      affinity[row * count + column] = affinity[column * count + row] = measured[column] ?? 0;
    }
  });
  return affinity;
}

type Part = 'title' | 'body' | 'whole';
type Reading = ReturnType<typeof read>;

function read(claim: Worded, numberOf: (text: string) => number) {
  const [title, body] = [openingOf(titleOf(claim)), openingOf(claim.body)];
  return {
    headline: headlineOf(title, body),
    title,
    body,
    whole: `${title}\n${body}`,
    titleNumber: numberOf(title),
    bodyNumber: body === '' ? -1 : numberOf(body),
    titleWords: sentenceOf(title, claim.quote, numberOf),
    bodyWords: sentenceOf(body, claim.quote, numberOf),
  };
}

function areTemplated(a: Reading, b: Reading): boolean {
  return a.titleNumber === b.titleNumber
    ? differInName(a.bodyWords, b.bodyWords)
    : differInName(a.titleWords, b.titleWords);
}

/** A stock body under two titles, or a label such as "Bug" over two bodies, is no evidence. */
function tellingPart(a: Reading, b: Reading): Part {
  if (a.bodyNumber < 0 || b.bodyNumber < 0) return 'whole';
  const [sameTitle, sameBody] = [a.titleNumber === b.titleNumber, a.bodyNumber === b.bodyNumber];
  if (sameBody && !sameTitle) return 'title';
  return sameTitle && a.titleWords.words.length === 1 ? 'body' : 'whole';
}

/** A title cut from the start of the body may end in half a word, which matches nothing. */
function titleOf({ title, body }: Worded): string {
  const opening = title.replace(/(…|\.{3})$/, '');
  const cut = body.slice(Math.max(0, opening.length - 1), opening.length + 1);
  const broken = body.startsWith(opening) && /^[\p{L}\p{N}_]{2}$/u.test(cut);
  return broken ? wordsOf(opening).slice(0, -1).join(' ') : title;
}
