// Drafts lessons from the findings that people have refuted. No model is asked.

import { NO_TITLE } from '../memory/marker.js';
import { markdownLine } from '../report/escape.js';
import { sentence } from '../report/words.js';
import { clip } from '../util/text.js';
import { withdrawalOf, type Story } from './history.js';

const LONGEST = { path: 200, title: 200, reason: 300 };

const OPENING = `# Lessons for Rollcall

<!-- One lesson to a bullet. The paths that open it say where it holds. -->
`;

/** It grants that the fault is real, and puts it off. */
const PUT_OFF =
  /\b((will|we'll|i'll|to|gonna) (be )?(fix|address|handle|do|clean)\w*( \w+){0,2} (later|soon|next|after|in (a|another|the next)|separately|tomorrow)|will (be )?(fix|address)\w*|(fix\w*|address\w*|done)( it| this)? (later|soon|in (#\d+|[0-9a-f]{7,40}))|follow[- ]?up|(next|another|separate|later|future) (pr|pull request|commit|sprint)|for now|out of scope|tracked (in|by|as)|(urgent|hot) ?fix|(release|sprint|tight) deadline|(to unblock|unblocking) (the )?(release|ci|build|deploy\w*|team|main)|duplicate of|already fixed)\b/i;
/** It gives a verdict, and no reason. */
const NO_REASON =
  /^\W*(fixed|done|later|todo|ok|okay|fine|no|nope|nit|n\/?a|lgtm|wrong|dup\w*|ignore\w*|won'?t ?fix|false (positive|alarm)|not (an? )?(real )?(issue|bug|problem|relevant|applicable))?\W*$/i;

export const teachesNothing = (reason: string): boolean => {
  const words = reason.replaceAll('’', "'");
  // `\W` holds the letters of other scripts too.
  return PUT_OFF.test(words) || (NO_REASON.test(words) && !/(?![a-z])\p{L}/iu.test(words));
};

/** A pattern for one file, whatever it is called. With no slash it could pass for a word. */
function patternOf(path: string): string {
  const plain = path.replace(/[^\p{L}\p{N}_./@+-]/gu, (odd) => '?'.repeat(odd.length));
  return plain.includes('/') ? plain : `/${plain}`;
}

/** The lessons' reader drops comments even inside code. */
const inert = (text: string, most: number) =>
  markdownLine(clip(text, most).replaceAll('<!--', '<! --'));

const links = (file: string, url: string) =>
  file
    .split(url)
    .slice(1)
    .some((rest) => !/^\w/.test(rest));

export interface Drafted {
  /** One bullet each, oldest first. */
  lessons: string[];
  skipped: { number: number; reason: string }[];
}

export function draftLessons(stories: readonly Story[], file: string): Drafted {
  const drafted: Drafted = { lessons: [], skipped: [] };
  const refuted = stories.toReversed().flatMap(({ pull: { number }, findings }) =>
    findings
      // No lesson can set a check's or a linter's finding aside.
      .filter(({ origin, fate }) => origin === 'model' && ['dismissed', 'withdrawn'].includes(fate))
      .map((finding) => ({ number, finding, claim: `${finding.path}\0${finding.title}` })),
  );
  const taught = new Set(refuted.flatMap((it) => (links(file, it.finding.url) ? it.claim : [])));

  for (const { number, finding, claim } of refuted) {
    if (taught.has(claim)) continue;
    const argument = finding.dismissed ? undefined : withdrawalOf(finding);
    const reason = finding.dismissed?.reason ?? argument?.text ?? '';
    const pattern = patternOf(finding.path);
    // What the validator found in the code is a reason, however little the person said.
    const isVague = finding.title === NO_TITLE || (!argument?.found && teachesNothing(reason));
    if (isVague || pattern.length > LONGEST.path) {
      drafted.skipped.push({ number, reason });
      continue;
    }
    const title = inert(finding.title.replace(/\.$/, ''), LONGEST.title);
    const why = [reason, argument?.found ?? ''].map((it) => inert(sentence(it), LONGEST.reason));
    drafted.lessons.push(
      `- \`${pattern}\`: Do not report “${title}”: ${why.join(' ').trim()} ([#${number}](${finding.url}))`,
    );
    taught.add(claim);
  }
  return drafted;
}

/** The file with the lessons at its end, in its own line endings. */
export function withLessons(file: string, lessons: readonly string[]): string {
  const end = file.includes('\r\n') ? '\r\n' : '\n';
  const before = (file.trim() === '' ? OPENING : file).trimEnd();
  const inList = /(^|\n)- .*$/.test(before);
  return [before, ...(inList ? [] : ['']), ...lessons, ''].join(end);
}
