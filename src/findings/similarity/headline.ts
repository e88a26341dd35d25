import { stemsOf, wordsOf } from './words.js';

/** A longer body says enough for shared words to be trusted. */
const SHORT_BODY_STEMS = 12;
/** Bodies with this cosine make one claim, whatever stands over them. */
const NEARLY_THE_SAME = 0.65;

/** The stems of a short finding with a title of its own; null for any other. */
export type Headline = { title: string[]; body: string[] } | null;

const stems = (text: string) => [...new Set(wordsOf(text).flatMap(stemsOf))];

export function headlineOf(title: string, body: string): Headline {
  if (body === '' || body.startsWith(title) || wordsOf(body).length > 4 * SHORT_BODY_STEMS) {
    return null;
  }
  const headline = { title: stems(title), body: stems(body) };
  return headline.body.length > SHORT_BODY_STEMS ? null : headline;
}

/**
 * Short findings about one line share the words for what is on it. They differ if their titles
 * share one word at most, and the rest, such as "injection" or "slow", is nowhere in the other.
 */
export function areAboutOtherThings(a: Headline, b: Headline): boolean {
  if (!a || !b || !isStranger(a, b) || !isStranger(b, a)) return false;
  const shared = a.body.filter((stem) => b.body.includes(stem)).length;
  return shared < NEARLY_THE_SAME * Math.sqrt(a.body.length * b.body.length);
}

function isStranger(one: NonNullable<Headline>, other: NonNullable<Headline>): boolean {
  const own = one.title.filter((stem) => !other.title.includes(stem));
  return (
    own.length > 0 &&
    one.title.length - own.length <= 1 &&
    !own.some((stem) => other.body.includes(stem))
  );
}
