// The code under review, and what can be said about it. A `code` is `{ editions, flaws }`.
import { lines } from '../support/world.js';

export const PATHS = { cart: 'cart.js', query: 'src/größe/表 1.js' };

/** A flaw is a line that a pull request may add; the other claims can be made of any code. */
export const CLAIMS = {
  divide: {
    ...{ file: 'cart', line: 10, severity: 'red', flaw: 'const average = total / items.length;' },
    title: 'Divides by zero for an empty cart',
    body: 'With no items the average is NaN, which is then stored.',
  },
  inject: {
    ...{ file: 'query', line: 20, severity: 'red', flaw: 'db.run(`DELETE FROM t WHERE ${name}`);' },
    title: 'Builds SQL from user input',
    body: 'A crafted name deletes every row.',
  },
  credential: {
    ...{ file: 'cart', line: 25, severity: 'amber', flaw: 'connect("SECRET");' },
    title: 'Commits a credential',
    body: 'Anyone who clones the repository can sign in.',
  },
  naming: {
    ...{ file: 'query', line: 35, severity: 'nit', flaw: 'let tmp2 = rows;' },
    title: 'Vague variable name',
    body: 'Say what it holds.',
  },
  outside: {
    ...{ file: 'cart', line: 55, severity: 'red', quote: 'const v55 = 55;' },
    title: 'An untouched caller breaks',
    body: 'It still passes the removed argument.',
  },
  misquoted: {
    ...{ file: 'query', line: 5, severity: 'red', quote: 'await lock.release();' },
    title: 'Releases the mutex twice',
    body: 'Another worker then enters the critical section.',
  },
  untested: {
    ...{ file: 'cart', line: 0, severity: 'amber', quote: '' },
    title: 'Lacks any test',
    body: 'Nothing exercises this module.',
  },
};

/** It is in the diff, so a request shows which state of a file a reviewer was given. */
export const editionLine = (file, edition) => `// ${file}, edition ${edition}.`;

export const quoteOf = (key, secret) =>
  CLAIMS[key].flaw?.replace('SECRET', secret) ?? CLAIMS[key].quote;

export function filesOf({ editions, flaws }, secret) {
  const textOf = (file) => {
    const own = flaws.filter((key) => CLAIMS[key].file === file);
    return lines(60, {
      1: editionLine(file, editions[file]),
      ...Object.fromEntries(own.map((key) => [CLAIMS[key].line, quoteOf(key, secret)])),
    });
  };
  return { [PATHS.cart]: textOf('cart'), [PATHS.query]: textOf('query').trimEnd() };
}

const revised = ({ editions }, file, flaws) => ({
  editions: { ...editions, [file]: editions[file] + 1 },
  flaws,
});
const without = (flaws, file) => flaws.filter((key) => CLAIMS[key].file !== file);

export const PUSHES = {
  'empty commit': (code) => code,
  edit: (code) => revised(code, 'cart', code.flaws),
  fix: (code) => revised(code, 'cart', without(code.flaws, 'cart')),
  'new bug': (code) => revised(code, 'query', [...new Set([...code.flaws, 'inject'])]),
};
