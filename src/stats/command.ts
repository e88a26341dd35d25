import { appendFile, lstat, readFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { rootOf } from '../change/checkout.js';
import type { Io } from '../cli/io.js';
import { LESSONS_FILE } from '../panel/lessons.js';
import { logText, withoutCommands } from '../report/escape.js';
import { maskerFor } from '../report/mask.js';
import { countOf, numberText } from '../report/words.js';
import { learnSecrets } from '../run/finalise.js';
import { connectLocal } from '../run/local.js';
import { makeOutFolder, writeWhole } from '../run/records.js';
import { CouldNotRun, messageOf } from '../util/errors.js';
import { textOf } from '../util/text.js';
import { figuresOf } from './figures.js';
import { storyOf } from './history.js';
import { draftLessons, withLessons } from './learn.js';
import { othersText, statsMarkdown, statsPage, statsText } from './report.js';

interface HistoryOptions {
  since: string;
  statusContext: string;
  postedBy?: string[];
}

export interface StatsOptions extends HistoryOptions {
  format: 'text' | 'markdown' | 'json';
  out?: string;
}

export interface LearnOptions extends HistoryOptions {
  dryRun?: boolean;
}

export async function stats(options: StatsOptions, io: Io): Promise<number> {
  const out = options.out === undefined ? null : await makeOutFolder(resolve(io.cwd, options.out));
  const { stories, repository, since } = await readStories(options, io);
  const figures = figuresOf(stories, repository, since);
  const json = `${JSON.stringify(figures, null, 2)}\n`;
  const markdown = statsMarkdown(figures);
  const text = statsText(figures, io);
  // In JSON an escape keeps the value, and a runner no longer takes it for a command.
  const printed = { text, markdown, json: json.replaceAll('##[', '##\\u005b') }[options.format];
  io.out(withoutCommands(printed));

  if (out !== null) {
    await writeWhole(out, 'stats.json', json);
    await writeWhole(out, 'stats.html', statsPage(figures));
    say(io, `Saved ${join(out, 'stats.html')}`);
  }
  if (io.env.GITHUB_STEP_SUMMARY) {
    await appendFile(io.env.GITHUB_STEP_SUMMARY, markdown).catch((cause: unknown) => {
      throw new CouldNotRun(`Cannot write the job summary: ${messageOf(cause)}.`);
    });
  }
  return 0;
}

export async function learn(options: LearnOptions, io: Io): Promise<number> {
  const root = await rootOf(io.cwd, io.env);
  if (root === null) {
    throw new CouldNotRun(`Run this in a checkout of the repository: it edits ${LESSONS_FILE}.`);
  }
  const path = join(root, LESSONS_FILE);
  const { stories, since } = await readStories(options, io);
  const file = await readLessonsFile(path);
  const { lessons, skipped } = draftLessons(stories, file);

  const others = new Set(stories.flatMap((story) => story.others));
  if (others.size > 0) say(io, othersText([...others]));
  for (const { number, reason } of skipped) {
    say(io, `No lasting lesson in #${number}: ${JSON.stringify(reason)}`);
  }
  if (lessons.length === 0) {
    const read = countOf(stories.length, 'pull request');
    say(io, `Nothing new to learn from the ${read} opened since ${dayOf(since)}.`);
    return 0;
  }
  io.out(logText(`${lessons.join('\n')}\n`));
  if (options.dryRun) return 0;
  await writeWhole(await makeOutFolder(dirname(path)), basename(path), withLessons(file, lessons));
  say(
    io,
    `Added ${countOf(lessons.length, 'lesson')} to ${LESSONS_FILE}, and committed nothing. ` +
      'Edit the words and paths, and open a pull request: a lesson holds once it is merged.',
  );
  return 0;
}

/** The file is written anew, so one that would not come through that whole is refused. */
async function readLessonsFile(path: string): Promise<string> {
  const found = await lstat(path).catch(() => null);
  if (found === null) return '';
  if (!found.isFile()) throw new CouldNotRun(`${LESSONS_FILE} must be a regular file.`);
  const bytes = await readFile(path).catch((cause: unknown) => {
    throw new CouldNotRun(`Cannot read ${LESSONS_FILE}: ${messageOf(cause)}.`);
  });
  const text = textOf(bytes);
  if (text.includes('\ufffd') && !bytes.includes('\ufffd')) {
    throw new CouldNotRun(`${LESSONS_FILE} is not UTF-8. Save it as that, and run again.`);
  }
  return text;
}

const say = (io: Io, text: string) => {
  io.err(`${logText(text)}\n`);
};

const dayOf = (date: Date) => date.toISOString().slice(0, 10);

/** Midnight UTC of a date, or of so many days ago. */
function startOf(since: string): Date {
  const days = /^(\d{1,4})d$/i.exec(since.trim())?.[1];
  const day = days ? dayOf(new Date(Date.now() - Number(days) * 86_400_000)) : since.trim();
  const start = new Date(`${day}T00:00:00Z`);
  if (!Number.isNaN(start.getTime()) && dayOf(start) === day) return start;
  throw new CouldNotRun(
    `--since takes days, as in 30d, or a date, as in 2026-01-31: not "${since}".`,
  );
}

async function readStories({ statusContext, postedBy = [], ...options }: HistoryOptions, io: Io) {
  const since = startOf(options.since);
  const masker = maskerFor(io.env);
  const github = await connectLocal(io.cwd, null, {
    ...{ env: io.env, masker },
    onProgress: (progress) => {
      if ('text' in progress) say(io, masker.mask(progress.text));
    },
  });
  const onRead = (count: number) => {
    if (io.live) io.err(`Read ${numberText(count)} pull requests…\r`);
  };
  const pulls = await github.history({ since, statusContext, postedBy, onRead }).finally(() => {
    if (io.live) io.err('\x1b[K');
  });
  // All else that is shown was masked when Rollcall wrote it.
  await learnSecrets(masker, pulls.map(({ title }) => title).join('\n'));
  const stories = pulls.map((pull) =>
    storyOf({ ...pull, title: masker.mask(pull.title) }, statusContext),
  );
  return { stories, since, repository: github.repository };
}
