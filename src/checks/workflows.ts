import type { Claim } from '../domain/finding.js';
import type { Check } from './check.js';
import { claimAt, onLine } from './claims.js';
import { addedFinder, lineFinder, splitLines } from './lines.js';
import { untrustedCheckouts } from './workflows/checkout.js';
import { injections } from './workflows/injection.js';
import { stepsOf } from './workflows/steps.js';

const WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/i;
const ACTION = /(?:^|\/)action\.ya?ml$/i;

export const workflows: Check = {
  applies: (path) => WORKFLOW.test(path) || ACTION.test(path),

  async run(file, head) {
    if (file.added === 0) return [];
    const text = (await head.read(file.path))?.toString();
    if (text === undefined) return [unchecked(file.path, 'It is not a regular file')];

    const { parseYaml } = await import('./workflows/yaml.js');
    const parsed = parseYaml(text);
    const lineAt = lineFinder(text);
    if (!parsed.ok) {
      // Other tools have an action.yml too, often as a template.
      if (!WORKFLOW.test(file.path) && !/runs|\\/.test(text)) return [];
      return [unchecked(file.path, `It ${parsed.problem} at line ${lineAt(parsed.offset)}`)];
    }

    const lines = splitLines(text);
    const firstAdded = addedFinder(file);
    const steps = stepsOf(parsed.root);
    const claims = new Map<string, Claim>();
    for (const hazard of injections(steps).concat(untrustedCheckouts(parsed.root, steps))) {
      const line = hazard.causes
        .map(({ start, end }) => firstAdded(lineAt(start), lineAt(end - 1)))
        .find((added) => added !== null);
      if (line === undefined) continue;
      const claim = claimAt(file.path, onLine(line, lines[line - 1] ?? ''), hazard.wording);
      const key = `${line} ${claim.severity} ${hazard.wording.category}`;
      if (!claims.has(key)) claims.set(key, claim);
    }
    return [...claims.values()];
  },
};

const unchecked = (path: string, cause: string): Claim =>
  claimAt(path, null, {
    severity: 'red',
    category: 'workflow',
    title: 'This workflow could not be checked',
    body:
      `${cause}, so unsafe steps cannot be ruled out. GitHub will either refuse it or run ` +
      'something that was not checked. Correct the file.',
  });
