import type { ChangedFile } from '../domain/change.js';
import { SIGNALS, type Signal } from '../domain/manifest.js';
import { SIGNS, type Sign } from './signs.js';

// Text about locks or passwords, and tests of them, are not the thing itself.
const PROSE = /\.(?:md|mdx|markdown|rst|adoc|html?|s?css|less|svg|png|jpe?g|gif|ico|pot?|snap)$/i;
const TEST =
  /(?:^|\/)(?:tests?|__tests__|__mocks__|e2e|testdata|fixtures|examples?)\/|[._-](?:test|spec)\.\w+$|(?:^|\/)test_[^/]*$|[a-z]Tests?\.(?:java|kt|cs|swift|php|scala)$/;
const COMMENT = /^(?:\/\/|\/\*|\*(?:\s|\/|$)|#(?:\s|$)|--\s|<!--)/;
/** Nobody writes a longer line by hand, and the bound keeps every pattern's cost flat. */
const LINE_LENGTH = 300;

/** What a change is about, each signal with the first place that shows it. */
export function signalsOf(files: readonly ChangedFile[]): Map<Signal, string> {
  const found = new Map<Signal, string>();
  for (const file of files) {
    const names = [file.path, file.previousPath ?? file.path].filter(isProduct);
    const [name] = names;
    if (name === undefined) continue;
    let lines: string[] | undefined;
    for (const signal of SIGNALS.filter((signal) => !found.has(signal))) {
      for (const sign of SIGNS[signal]) {
        const evidence = sign.line
          ? sign.path.test(name) && inLines(sign, file, (lines ??= changedLines(file)))
          : names.find((path) => sign.path.test(path));
        if (evidence && !found.has(signal)) found.set(signal, evidence);
      }
    }
  }
  return found;
}

// `.github/workflows/e2e-test.yml` runs tests, and is not one.
const isProduct = (path: string) => !PROSE.test(path) && (path.startsWith('.') || !TEST.test(path));

/** Each with its `+` or `-`, and without its indentation. */
function changedLines({ hunks }: ChangedFile): string[] {
  return hunks
    .flatMap(({ lines }) => lines.filter((line) => !line.startsWith(' ')))
    .map((line) => line.charAt(0) + line.slice(1, LINE_LENGTH).trim())
    .filter((line) => !COMMENT.test(line.slice(1)));
}

function inLines({ line, removedOnly }: Sign, file: ChangedFile, lines: string[]): string | null {
  // A line that only moved or was indented again took nothing away.
  const kept = new Set(removedOnly ? lines.filter((text) => text.startsWith('+')) : []);
  for (const marked of lines) {
    const text = marked.slice(1);
    if (removedOnly && (marked.startsWith('+') || kept.has(`+${text}`))) continue;
    const words = line?.exec(text)?.[0];
    if (words) return `${words.replace(/[\s(.<{]+$/, '').slice(0, 60)} in ${file.path}`;
  }
  return null;
}
