import type { Finding } from '../../domain/finding.js';
import type { RunRecord } from '../../domain/record.js';
import { blocks, mayBlock } from '../../findings/standing.js';
import { clip } from '../../util/text.js';
import { groupOf, type Group } from '../groups.js';
import { headLink, permalink, safeUrl } from '../links.js';
import {
  countOf,
  decisionText,
  foundByText,
  placeText,
  REFUSAL_WORDS,
  RULING_WORDS,
  sentence,
  WITNESS_WORDS,
  type Place,
} from '../words.js';
import { h, link, mark, prose, words, type Content, type Html } from './markup.js';

const LONGEST_BODY = 6000;
const LONGEST_LINE = 600;
const MOST_ITEMS = 8;

const line = (text: string) => words(clip(text, LONGEST_LINE));
const placeOf = (place: Place) => placeText({ ...place, path: clip(place.path, 300) });

const NEVER_INLINE: Partial<Record<Group, string>> = {
  nit: 'nits are listed, not commented on',
  lead: 'a lead, which could not be checked',
  unruled: 'the validator has not ruled on it',
  reject: 'one line, as rejected',
  fixed: 'one line, as fixed',
  dismissed: 'one line, as dismissed',
};

function destination(finding: Finding): [where: string, why: Content] {
  const { placement, refusal, anchor } = finding;
  if (placement === 'withheld') return ['Withheld', 'counted, but its text is not sent'];
  if (placement === 'already-posted') {
    return ['Already posted', link(safeUrl(finding.threadUrl), 'it has a thread')];
  }
  if (placement === 'inline' && anchor) {
    const { startLine, endLine, side } = anchor;
    const lines = endLine > startLine ? `lines ${startLine}-${endLine}` : `line ${startLine}`;
    return ['Inline', `on ${side === 'base' ? 'removed ' : ''}${lines} of the diff`];
  }
  return ['Summary', refusal ? REFUSAL_WORDS[refusal] : (NEVER_INLINE[groupOf(finding)] ?? null)];
}

/** Where the finding goes, and why. */
export function badge(finding: Finding): Html {
  const [where, why] = destination(finding);
  return h`<span class="badge" id="badge-${finding.id}" data-placement="${finding.placement}"><b>${where}</b> ${why}</span>`;
}

const fact = (term: string, content: Content) => h`<div><dt>${term}</dt><dd>${content}</dd></div>`;

function witnessFact({ witness, evidence }: Finding, record: RunRecord): Content {
  const anchors = (witness?.anchors ?? []).slice(0, MOST_ITEMS).map(({ path, line: number }) => {
    const place = { path, startLine: number > 0 ? number : null, endLine: null };
    return h` <span class="path">${link(headLink(place, record), placeOf(place))}</span>`;
  });
  // What code could not confirm comes first, so that a shortened list keeps it.
  const checks = evidence
    .toSorted((a, b) => Number(a.holds) - Number(b.holds))
    .slice(0, MOST_ITEMS)
    .map(
      ({ holds, text }) =>
        h`<li>${mark(holds ? 'good' : 'doubt')}<span>${!holds && 'Not confirmed: '}${line(text)}</span></li>`,
    );
  return [
    witness &&
      fact(WITNESS_WORDS[witness.kind], [
        line(sentence(witness.subject)),
        ' ',
        line(sentence(witness.detail)),
        anchors,
      ]),
    checks.length > 0 && fact('Looked up', h`<ul class="checks">${checks}</ul>`),
  ];
}

function rulingText(finding: Finding, { rules }: RunRecord): string {
  const decided = decisionText(finding);
  if (decided !== '') return decided;
  if (finding.origin === 'tool') return "Admitted: a tool's result needs no ruling.";
  if (finding.rulingReason.trim())
    return sentence(`${RULING_WORDS.admit}: ${finding.rulingReason}`);
  return rules.validator ? 'Admitted.' : 'Admitted unchecked: this panel has no validator.';
}

/** A wrong join would hide a claim, so words that differ from the card's can be read. */
function otherWords({ alsoSaid, sources, title, body }: Finding): Content {
  const all = new Map([...sources, ...alsoSaid].map((said) => [said.title + said.body, said]));
  all.delete(title + body);
  if (all.size === 0) return null;
  const items = [...all.values()].map(
    (said) => h`<li><b>${line(sentence(said.title))}</b> ${line(said.body)}</li>`,
  );
  const label = countOf(all.size, 'other wording');
  return fact('Also said', h`<details><summary>${label}</summary><ul>${items}</ul></details>`);
}

function details(finding: Finding, record: RunRecord, ownBody: Html | null): Html {
  const { body, suggestion, path } = finding;
  return h`<div class="details"><div class="prose">${ownBody ?? prose(clip(body, LONGEST_BODY))}</div>${hunk(finding)}<dl>${[
    witnessFact(finding, record),
    fact('Ruling', [line(rulingText(finding, record)), finding.lapsed && ' It has lapsed since.']),
    suggestion !== null &&
      fact('Suggestion', suggestion === '' ? 'Remove these lines.' : suggested(suggestion, path)),
    otherWords(finding),
  ]}</dl></div>`;
}

export interface CardOptions {
  /** False leaves the claim and its place, for a long list. */
  full: boolean;
  /** What the board adds: a person's own title and body, buttons in the foot, and what is above. */
  controls?: { title: Html | null; body: Html | null; actions: Content; below: Content };
}

export function card(finding: Finding, record: RunRecord, { full, controls }: CardOptions): Html {
  const { id, severity, ruling, side } = finding;
  const { failOn } = record.rules;
  const weight = blocks(finding, failOn) ? 'blocks' : mayBlock(finding, failOn) && 'may block';
  const url = ruling === 'fixed' ? null : permalink(finding, record);
  return h`<article class="card ${severity}" id="f-${id}" data-id="${id}" aria-labelledby="title-${id}"${controls ? h` tabindex="-1"` : null}>
<header><span class="severity">${severity}${weight && h` · ${weight}`}</span><span class="path">${link(url, placeOf(finding))}${side === 'base' && ' (removed code)'}</span>${badge(finding)}</header>
<h4 id="title-${id}">${controls?.title ?? line(finding.title)}</h4>
${full && details(finding, record, controls?.body ?? null)}${controls?.below ?? null}
<footer><span><code>${id}</code> ${words(foundByText(finding))}</span>${controls?.actions ?? null}</footer>
</article>`;
}

const MOST_LINES = 40;
const LONGEST_CODE_LINE = 400;

const KEYWORDS = new Set(
  `as async await break case catch class const continue def default defer do elif else end enum
  except export extends false final finally fn for from func function if impl implements import in
  interface let match mut new nil None null of package private protected pub public raise return
  self static struct switch this throw true True False try type typeof undefined use var void while
  with yield`.split(/\s+/),
);

// A string that is not closed runs to the end of its line, so nothing is scanned twice.
const TOKENS = String.raw`|("(?:\\.|[^"\\])*"?|'(?:\\.|[^'\\])*'?|\x60[^\x60]*\x60?)|(\d[\w.]*)|[A-Za-z_$][\w$]*`;
const LEXERS: [RegExp, RegExp][] = [
  [
    /\.(?:[cm]?[jt]sx?|java|kts?|scala|go|c|h|cc|cpp|hpp|cs|swift|php|dart|json)$/,
    new RegExp(String.raw`(//.*|/\*.*?(?:\*/|$)|^\s*\*(?:[ /].*|$))${TOKENS}`, 'gs'),
  ],
  [/\.rs$/, new RegExp(`(//.*)|'${TOKENS}`, 'gs')],
  [/\.(?:py|rb|sh|bash|ya?ml|toml|tf|exs?)$/, new RegExp(`((?<!\\S)#.*)${TOKENS}`, 'gs')],
];

/** Colours one line at a time, since an excerpt may begin anywhere. */
function highlighter(path: string): (line: string) => Content {
  const lexer = LEXERS.find(([names]) => names.test(path))?.[1];
  return (whole) => {
    const line = clip(whole, LONGEST_CODE_LINE);
    const pieces: Content[] = [];
    let done = 0;
    for (const match of lexer ? line.matchAll(lexer) : []) {
      const [token, comment, text, number] = match;
      const kind = comment ? 'c' : text ? 's' : number ? 'n' : KEYWORDS.has(token) && 'k';
      if (!kind) continue;
      pieces.push(line.slice(done, match.index), h`<i class="${kind}">${token}</i>`);
      done = match.index + token.length;
    }
    return [pieces, line.slice(done)];
  };
}

interface Line {
  line: number | null;
  mark: ' ' | '+' | '-';
  text: string;
  meant: boolean;
}

const MARKS = { ' ': 'same', '+': 'added', '-': 'removed' } as const;

function listing(lines: readonly Line[], path: string, label: string): Html {
  const paint = highlighter(path);
  const rows = lines
    .slice(0, MOST_LINES)
    .map(
      ({ line, mark, text, meant }) =>
        h`<div class="${MARKS[mark]}${meant && ' meant'}"><b>${line}</b><u>${mark}</u><code>${paint(text)}</code></div>`,
    );
  const rest = lines.length - MOST_LINES;
  return h`<div class="code" role="group" aria-label="${label}">${rows}${
    rest > 0 && h`<p>and ${countOf(rest, 'more line')}</p>`
  }</div>`;
}

const linesOf = (text: string, mark: Line['mark']): Line[] =>
  text
    .replace(/\r?\n$/, '')
    .split(/\r?\n/)
    .map((line) => ({ line: null, mark, text: line, meant: false }));

/** The finding's lines among their neighbours, or what it quoted if they could not be found. */
function hunk({ excerpt, quote, path, startLine, endLine }: Finding): Html | null {
  if (excerpt.length === 0) {
    return quote.trim() === '' ? null : listing(linesOf(quote, ' '), path, 'Quoted code');
  }
  const meant = (line: number) => line >= (startLine ?? 0) && line <= (endLine ?? 0);
  return listing(
    excerpt.map((row) => ({ ...row, meant: meant(row.line) })),
    path,
    'Code',
  );
}

const suggested = (suggestion: string, path: string): Html =>
  listing(linesOf(suggestion, '+'), path, 'Suggested code');
