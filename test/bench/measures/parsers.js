// Our own parsers on hostile input, against a tenth of it: quadratic work would show as 100.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { register } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { timeRatio } from '../rows.js';
import { race } from '../timing.js';

register('../../support/source-hooks.js', import.meta.url);
const { readReport } = await import('../../../src/checks/sarif.js');
const { reviewFormat } = await import('../../../src/domain/answer.js');
const { parseCommand } = await import('../../../src/pull/commands.js');
const { parseHunks } = await import('../../../src/util/diff.js');
const { readAnswer } = await import('../../../src/providers/answer.js');
const { readMarker } = await import('../../../src/memory/marker.js');

const BYTES = 1_900_000;
/** Linear work gives 10; the rest is for the memory that the larger input takes. */
const MOST = 25;

const fill = (piece, bytes) => piece.repeat(bytes / piece.length);
const repeating = (opening, pieces) => pieces.map((piece) => (n) => opening + fill(piece, n));
const sarifOf = (run, n) => `{"version":"2.1.0","runs":[${fill(`${run},`, n)}${run}]}`;
const resultAt = (uri) =>
  `{"locations":[{"physicalLocation":{"artifactLocation":{"uri":"${uri}"}}}]}`;

const parsers = (folder) => ({
  diff: {
    parse: parseHunks,
    inputs: repeating('@@ -1,9 +1,9 @@\n', ['@@ -1 +1 @@\n', '+\n', '@@ ', '\\', '\n']),
  },
  answer: {
    parse: (text) => readAnswer(text, reviewFormat, 'command'),
    inputs: [
      ...repeating('{', ['{', '{"a":', '{a:1}', '"', '\\', ' ', '{"findings":[]}']),
      (n) => `{"${fill('a', n / 4)}":"${fill('a', n / 4)}"${fill(':', n / 2)}}`,
    ],
  },
  'comment command': {
    parse: parseCommand,
    inputs: repeating('/review dismiss ', [' ', 'a ', '\n', '`', 'abcdef12 ']),
  },
  marker: {
    parse: readMarker,
    inputs: repeating('', ['<!-- rollcall:state ', '<!-- rollcall:stat', ' ']),
  },
  SARIF: {
    parse(text) {
      writeFileSync(join(folder, 'report'), text);
      const head = { paths: async () => ['a.js'] };
      const range = { head: '', trees: { head }, supplied: async () => null };
      return readReport({
        linter: { report: 'report', baseline: null, run: null },
        places: { folder, workspace: null },
        files: [],
        covers: () => true,
        range,
        redact: String,
      });
    },
    inputs: [
      ...repeating('{"runs":', ['[', '"', '\\']),
      (n) => sarifOf(`{"results":[${resultAt('/x/y/a.js')}]}`, n),
      (n) => sarifOf(`{"results":[${resultAt(`${fill('/work', 4000)}/a.js`)}]}`, n),
    ],
  },
});

export async function measure() {
  const folder = mkdtempSync(join(tmpdir(), 'rollcall-parsers-'));
  const results = [];
  try {
    const control = await parsers(folder).SARIF.parse(sarifOf('{"results":[]}', 0));
    assert.equal(control.kind, 'answered', control.detail);
    for (const [name, { parse, inputs }] of Object.entries(parsers(folder))) {
      const timing = (bytes) => {
        const texts = inputs.map((make) => make(bytes));
        return async () => {
          const start = performance.now();
          for (const text of texts) await parse(text);
          return { seconds: (performance.now() - start) / 1000, megabytes: 0 };
        };
      };
      const { whole, tenth } = await race(
        { whole: timing(BYTES), tenth: timing(BYTES / 10) },
        { rounds: 5 },
      );
      results.push({ name, whole, tenth, growth: whole.seconds / tenth.seconds });
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  const { name, whole, tenth } = results.sort((a, b) => b.growth - a.growth)[0];
  const what = `The worst of ${results.length} parsers (${name}) on 1.9 MB of hostile input / a tenth of that`;
  return [timeRatio(what, [whole, tenth], MOST)];
}
