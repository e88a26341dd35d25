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
import { hunk, suggested } from './code.js';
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
