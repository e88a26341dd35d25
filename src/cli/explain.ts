import { ASSUMED_OUTPUT_TOKENS, explain as plan, type Explanation } from '../run/explain.js';
import { withLocal } from '../run/local.js';
import { writeWhole } from '../run/records.js';
import { logText, markdownLine } from '../report/escape.js';
import { painter } from '../report/terminal.js';
import { ABSENT_WORDS, costText, countOf, numberText, shortSha } from '../report/words.js';
import type { Io } from './io.js';
import { withProgress } from './progress.js';
import { EXPLANATION_FILE, localRequest, outFolder, type ReviewOptions } from './review.js';

const MOST_FILES = 100;

export async function explain(options: ReviewOptions, io: Io): Promise<number> {
  const out = await outFolder(options.out, io);
  const explanation = await withProgress(io, (onProgress) =>
    withLocal({ ...localRequest(options, io), onProgress }, plan),
  );
  const json = `${JSON.stringify(explanation, null, 2)}\n`;
  const paint = painter(io.colour);
  const sections = sectionsOf(explanation).map(([title, lines]) =>
    options.format === 'markdown'
      ? [`### ${title}`, ...lines.map((line) => `- ${markdownLine(line)}`)]
      : [
          paint('bold', title),
          ...lines.map((line) => `  ${logText(line.replaceAll('\n', '\\n'))}`),
        ],
  );
  io.out(options.format === 'json' ? json : `${sections.map((s) => s.join('\n')).join('\n\n')}\n`);
  if (out !== null) await writeWhole(out, EXPLANATION_FILE, json);
  return 0;
}

function sectionsOf(explanation: Explanation): [string, string[]][] {
  const { range, manifest, files, seats, signals, conventions, validator } = explanation;
  const seated = seats.filter(({ leftOut }) => leftOut === null);
  const input = seats.reduce(
    (sum, { tokens }) => sum + tokens.input + tokens.cacheRead + tokens.cacheWrite,
    0,
  );
  const sections: [string, string[]][] = [
    [
      'Range',
      [
        `${shortSha(range.mergeBase)}..${shortSha(range.head)}` +
          `${range.workingTree ? ' and uncommitted work' : ''}, against ${range.baseRef?.replace(range.base, shortSha) ?? shortSha(range.base)}`,
        ...explanation.notes,
      ],
    ],
    [
      `Files (${files.length})`,
      [
        ...files.slice(0, MOST_FILES).map(({ path, status, added, removed, absent }) => {
          const size = absent === null ? `+${added} -${removed}` : ABSENT_WORDS[absent];
          return `${path} (${status}, ${size})`;
        }),
        ...(files.length > MOST_FILES ? [`and ${files.length - MOST_FILES} more`] : []),
      ],
    ],
    ['Signals', Object.entries(signals).map(([signal, evidence]) => `${signal}: ${evidence}`)],
    [
      'Panel',
      [
        `${explanation.panel}: ${explanation.panelWhy}`,
        `manifest ${manifest.source}${manifest.extends ? `, extending ${manifest.extends.source}` : ''}`,
      ],
    ],
    [
      'Seats',
      [
        ...seated.map(({ id, by, files: count, requests, tooLarge }) => {
          const unfit =
            tooLarge.length > 0 ? `; ${tooLarge.length} will not fit its context-tokens` : '';
          const parts = requests > 1 ? ` in ${requests} parts` : '';
          return `${id} (${by}): ${count === 0 ? 'answer reused' : countOf(count, 'file') + parts}${unfit}`;
        }),
        ...(validator === null ? [] : [`validator#1 (${validator}): if there are findings`]),
      ],
    ],
    ['Left out', seats.flatMap(({ id, leftOut }) => (leftOut === null ? [] : `${id}: ${leftOut}`))],
    ['Conventions', conventions.length > 0 ? conventions : ['none apply']],
    [
      'Estimated cost',
      [
        costText(explanation.costUsd) +
          (explanation.costUsd === null ? ': a provider has no `price`' : ''),
        ...(explanation.overBudget
          ? ['That is more than `budget` allows, so some seats may not start.']
          : []),
        ...(input === 0
          ? []
          : [
              `About ${numberText(input)} input tokens, and ${numberText(ASSUMED_OUTPUT_TOKENS)} ` +
                'assumed for each answer. Tool calls and the validator come on top.',
            ]),
      ],
    ],
  ];
  return sections.filter(([, lines]) => lines.length > 0);
}
