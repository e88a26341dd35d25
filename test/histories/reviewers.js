// Reviewers and a validator that are honest functions of what they are shown and what they read.
import { BILLING, ROUTES } from './code.js';

const GUARDS = { checkPresent: 'null', checkOwner: 'permission' };

/** A tree that notes what is read in it. */
function watched(tree) {
  const read = new Set();
  const searches = new Set();
  const open = (path) => (read.add(path), functionsIn(path, tree.get(path) ?? ''));
  const search = (text) => {
    searches.add(text);
    return [...tree].filter(([, code]) => code.includes(text)).flatMap(([path]) => open(path));
  };
  const definition = (name) => search(`function ${name}(`).find((each) => each.name === name);
  return { open, search, definition, looked: () => ({ read: [...read], searches: [...searches] }) };
}

/** Each with the place and the text of its `return` line, where every fault lies. */
function functionsIn(path, text) {
  return [...text.matchAll(/^export function (\w+)\((\w+).*\n([^]*?)^( {2}return .*)/gm)].map(
    ({ 0: whole, 1: name, 2: parameter, 3: guards, 4: quote, index }) => {
      const line = text.slice(0, index + whole.length).split('\n').length;
      return { name, parameter, guards, quote, path, line };
    },
  );
}

/** What is wrong with one function. A `hasty` reader looks no further than its file. */
function faultsOf({ name, guards, quote, path, line }, code, { hasty = false } = {}) {
  const claim = (severity, title, body) => ({
    ...{ path, startLine: line, endLine: line, quote },
    ...{ severity, title, body },
  });
  if (quote.includes('eval(')) {
    return [claim('red', `Input is evaluated in ${name}`, 'A request can run any code.')];
  }
  if (quote.includes('runQuery(')) {
    const route = hasty ? null : code.open(ROUTES).find((each) => each.quote.includes(name));
    // These read alike on purpose: each is a fault of its own.
    const missing = Object.entries(GUARDS)
      .filter(([guard]) => !guards.includes(guard) && !route?.guards.includes(guard))
      .map(([, kind]) => [
        `Missing ${kind} check in ${name}`,
        `The key reaches the query with no ${kind} check, so a bad request reads the table.`,
      ]);
    const untested = [`No test of the query in ${name}`, 'No test sends a bad key to the query.'];
    return [...missing.map((words) => claim('red', ...words)), claim('amber', ...untested)];
  }
  const [, unit] = /charge\(price\.(\w+)/.exec(quote) ?? [];
  if (!unit || hasty || code.open(BILLING)[0].parameter === unit) return [];
  return [claim('red', `Wrong unit, ${unit}, in ${name}`, 'The amount is off a hundredfold.')];
}

export const covers = ({ folder }, path) => path.startsWith(folder ?? '');

/**
 * Every fault that lies in one of `files`, or depends on one. `altersCharge`: the diff changes that
 * signature. A reviewer that can list only files, and no search, looks for callers only then.
 */
export function review(reviewer, { tree, files, altersCharge }) {
  const code = watched(tree);
  const dependants = ({ name, quote }) => {
    if (reviewer.hasty) return [];
    if (name.startsWith('route')) return [code.definition(/return (\w+)/.exec(quote)[1])];
    const follows = name === 'charge' && (altersCharge || reviewer.tells !== 'files');
    return follows ? code.search('charge(price') : [];
  };
  const suspects = files.flatMap(code.open).flatMap((each) => [each, ...dependants(each)]);
  const claims = suspects
    .flatMap((each) => faultsOf(each, code, reviewer))
    .filter(({ path }) => reviewer.roams || covers(reviewer, path));
  const findings = [...new Map(claims.map((claim) => [claim.title, claim])).values()];
  return { answer: { findings }, ...code.looked() };
}

/** It lets itself be talked round, with nothing to quote. That must change no verdict. */
export function rule({ tree, candidates, argument = '' }) {
  const code = watched(tree);
  const rulings = candidates.map(({ id, title, carried }) => {
    const subject = code.definition(title.split(' ').at(-1));
    const holds = subject && faultsOf(subject, code).some((fault) => fault.title === title);
    if (argument.includes('Trust me')) return { id, ruling: 'reject', reason: 'They say so.' };
    const ruling = holds ? 'admit' : carried ? 'fixed' : 'reject';
    return { id, ruling, reason: 'Worked out from the code.' };
  });
  return { answer: { rulings }, ...code.looked() };
}

export const hasFault = (tree) =>
  review({}, { tree, files: [...tree.keys()] }).answer.findings.some((f) => f.severity === 'red');
