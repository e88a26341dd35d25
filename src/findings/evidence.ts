import type { Finding, Witness } from '../domain/finding.js';
import { fingerprintOf } from './code.js';
import type { ChangeView } from './view.js';

type Evidence = Finding['evidence'][number];

const MOST_ANCHORS = 20;

/**
 * Looks up a finding's quote, witness and reference. `briefItems` are the labels of the brief's
 * items, in the order that numbers them.
 */
export async function lookUp(
  finding: Finding,
  briefItems: readonly string[],
  view: ChangeView,
): Promise<Evidence[]> {
  const { witness, reference, tracking } = finding;
  const evidence: Evidence[] = [];
  if (tracking.quote === 'not-found') {
    evidence.push({ holds: false, text: 'The quoted code is nowhere in the file.' });
  }
  if (witness) {
    for (const anchor of witness.anchors.slice(0, MOST_ANCHORS)) {
      evidence.push(await lookUpAnchor(anchor, witness, view));
    }
    if (witness.anchors.length === 0) {
      evidence.push({ holds: false, text: 'The witness names no line.' });
    }
    if (witness.kind === 'quoted-authority') evidence.push(await lookUpRule(witness, view));
  }
  // An earlier run numbered its brief differently.
  if (reference !== null && !finding.carried) {
    const label = briefItems[Number(/^\D*(\d+)\D*$/.exec(reference)?.[1]) - 1];
    evidence.push(
      label === undefined
        ? { holds: false, text: `The brief has no item ${reference}.` }
        : { holds: true, text: `Item ${reference} of the brief is ${label}.` },
    );
  }
  return evidence;
}

async function lookUpAnchor(
  { path, line }: Witness['anchors'][number],
  { kind, subject }: Witness,
  view: ChangeView,
): Promise<Evidence> {
  // Rules are quoted from the base, which the pull request cannot edit.
  const trusted = kind === 'quoted-authority' ? await view.read('base', path) : null;
  const code = trusted ?? (await view.code('head', path)) ?? (await view.code('base', path));
  if (!code) return { holds: false, text: `${path} does not exist.` };
  const text = code.lines[line - 1];
  if (text === undefined) return { holds: false, text: `${path} has no line ${line}.` };

  const reads = `${path}:${line} reads: ${text.trim()}`;
  const words = subject.match(/[\p{L}\p{N}_$]+/gu) ?? [];
  const around = code.textOf({ startLine: Math.max(1, line - 2), endLine: line + 2 });
  return kind === 'caller-census' && !words.slice(0, 20).some((word) => around.includes(word))
    ? { holds: false, text: `No mention of ${subject} there. ${reads}` }
    : { holds: true, text: reads };
}

async function lookUpRule({ subject, anchors }: Witness, view: ChangeView): Promise<Evidence> {
  const rule = fingerprintOf(subject.replace(/^["“]|["”]$/g, ''));
  for (const tree of ['base', 'head'] as const) {
    for (const { path } of anchors.slice(0, MOST_ANCHORS)) {
      const [span] = (rule === null ? null : (await view.read(tree, path))?.find(rule)) ?? [];
      if (!span) continue;
      const caveat = tree === 'head' ? ', but only since this change' : '';
      return { holds: true, text: `The rule is written at ${path}:${span.startLine}${caveat}.` };
    }
  }
  return { holds: false, text: 'The quoted rule is not written in any file that it names.' };
}
