// Generated source files. The same arguments always give the same bytes.

const FUNCTIONS = 10;
const NOUNS = ['Order', 'Invoice', 'Basket', 'Parcel', 'Refund', 'Ledger', 'Coupon'];

/** What the stand-in model reports. It is the last line of a change's last file. */
export const DEFECT = 'export const average = total / items.length;';

export const pathOf = (file) => `src/area${file % 17}/part${Math.floor(file / 500)}/unit${file}.js`;
const nameOf = (file, at) => `sum${NOUNS[(file + at) % NOUNS.length]}${file}Step${at}`;

/** Ten functions, about 3 KB, that call others among the first 300 files. */
function source(file, added = []) {
  const functions = Array.from({ length: FUNCTIONS }, (_, at) => [
    `export function ${nameOf(file, at)}(items, options) {`,
    `  const wanted = items.filter((item) => item.weight > ${(file * 31 + at) % 997});`,
    '  let total = 0;',
    ...added.filter((_, line) => line % FUNCTIONS === at),
    '  for (const item of wanted) {',
    '    total += item.price * item.count;',
    '  }',
    `  return options.deep ? ${nameOf((file * 7 + at * 13 + 1) % 300, at)}(wanted, options) : total;`,
    '}',
    '',
  ]);
  return functions.flat().join('\n');
}

export const repositoryOf = (files) =>
  Object.fromEntries(Array.from({ length: files }, (_, file) => [pathOf(file), source(file)]));

/** Adds `lines` lines to the first `files` files, spread over their functions. */
export function changeOf({ files, lines }) {
  const entries = Array.from({ length: files }, (_, file) => {
    const share = Math.floor((lines + file) / files);
    const last = file === files - 1;
    const added = Array.from(
      { length: last ? share - 1 : share },
      (_, line) => `  total += options.rates[${line}] * wanted.length - ${file};`,
    );
    return [pathOf(file), source(file, added) + (last ? `${DEFECT}\n` : '')];
  });
  return Object.fromEntries(entries);
}

/** An everyday change. It touches 200 functions, which is the most that a census counts. */
export const EVERYDAY = { files: 20, lines: 200 };
