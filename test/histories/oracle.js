// What must be true of a pull request, worked out from the code alone. It shares nothing with the
// product, and reads only what people can: statuses, summaries and threads.
import { mergeBaseOf } from './history.js';
import { covers, review, rule } from './reviewers.js';

const BLOCKING = { red: ['red'], amber: ['red', 'amber'], never: [] };

/** The claims that would block if the panel were asked about `files`, and had no memory. */
function blockersIn({ reviewers, validator }, failOn, asked) {
  const claims = reviewers
    .flatMap((reviewer) => {
      const files = asked.files.filter((path) => covers(reviewer, path));
      return review(reviewer, { ...asked, files }).answer.findings;
    })
    .filter(({ severity }) => BLOCKING[failOn].includes(severity));
  if (!validator) return claims;
  const { rulings } = rule({ tree: asked.tree, candidates: claims }).answer;
  return claims.filter((_, at) => rulings[at].ruling === 'admit');
}

const coverOf = ({ number, head, base }) => `#${number} c${head.id} ${base}`;
const unquoted = (text) => text.replaceAll('"', "'");

export class Oracle {
  /** By pull request: every claim that a reviewer has made, and the titles that were dismissed. */
  #pasts = new Map();
  #overridden = new Set();

  constructor(setup) {
    this.setup = setup;
  }

  #pastOf(number) {
    if (!this.#pasts.has(number)) this.#pasts.set(number, { claims: [], dismissed: new Set() });
    return this.#pasts.get(number);
  }

  claimed(number, claims) {
    this.#pastOf(number).claims.push(...claims);
  }

  dismissed(number, title) {
    this.#pastOf(number).dismissed.add(title);
  }

  /** An override is for the commit, as it stands in each pull request that has it then. */
  overrode(pulls) {
    for (const pull of pulls) this.#overridden.add(coverOf(pull));
  }

  isOverridden(pull) {
    return this.#overridden.has(coverOf(pull));
  }

  /** The titles that a fresh review of this head on this base would block on, less those excused. */
  objections(pull, branches) {
    if (this.isOverridden(pull)) return [];
    const { tree, state } = pull.head;
    const before = mergeBaseOf(pull.head, branches[pull.base]);
    const files = [...tree.keys()].filter((path) => tree.get(path) !== before.tree.get(path));
    const altersCharge = state['charge takes'] !== before.state['charge takes'];
    const { failOn } = branches[pull.base].state;
    const blockers = blockersIn(this.setup, failOn, { tree, files, altersCharge });
    const { dismissed } = this.#pastOf(pull.number);
    return [...new Set(blockers.map(({ title }) => title))].filter(
      (title) => !dismissed.has(title),
    );
  }

  /**
   * Whether nothing could rightly hold this head back. With no validator to say that it is fixed,
   * an earlier blocker stands for as long as its line does.
   */
  isClean({ number, head: { tree }, base }, branches) {
    const { failOn } = branches[base].state;
    const reviewers = this.setup.reviewers.map((reviewer) => ({ ...reviewer, folder: null }));
    const asked = { tree, files: [...tree.keys()], altersCharge: true };
    if (blockersIn({ ...this.setup, reviewers }, failOn, asked).length > 0) return false;
    const code = unquoted([...tree.values()].join(''));
    const stands = ({ severity, quote }) =>
      BLOCKING[failOn].includes(severity) && code.includes(unquoted(quote));
    return this.setup.validator !== null || !this.#pastOf(number).claims.some(stands);
  }
}

export const isShown = (title, texts) => texts.some(({ body }) => body.includes(title));
