import type { Act } from '../domain/finding.js';
import { reviewerOf, VALIDATOR, type Reason } from '../domain/seat.js';
import { cached } from '../util/lazy.js';
import { sum } from '../util/sum.js';
import { FATES, type Fate, type Story } from './history.js';

export const OUTCOMES = ['pass', 'fail', 'incomplete', 'outdated'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** Fewer pull requests than this say too little about a reviewer. */
const FAIR_TRIAL = 20;
const DAY_MS = 86_400_000;

export interface Reviewer extends Record<Fate, number> {
  name: string;
  /** Those on which it was asked and answered. Not kept for checks and linters. */
  pullRequests: number;
  /** Fixed findings that no other reviewer gave. */
  fixedAlone: number;
  outages: number;
  /** Null when an answer of its had no price, or only Rollcall 1.0 asked it. */
  usd: number | null;
}

/** What `--format json` prints. */
export interface Figures {
  repository: string;
  since: string;
  pullRequests: { opened: number; reviewed: number; merged: number; everFailed: number };
  verdicts: Record<Outcome, number>;
  /** By the Monday of the week in which they were opened. */
  weeks: ({ week: string } & Record<Outcome, number>)[];
  findings: Record<Fate, number>;
  overrides: ({ number: number; title: string; url: string } & Act)[];
  outages: Partial<Record<Reason, number>>;
  time: { reviews: number; medianMs: number | null; p90Ms: number | null };
  cost: { usd: number; medianUsd: number | null; p90Usd: number | null };
  reviewers: Reviewer[];
  notEarningItsSeat: string | null;
  /** What the figures had to do without. */
  gaps: { unreadable: number; untimed: number; unpriced: number; otherAuthors: string[] };
}

const dollars = (usd: number) => Number(usd.toFixed(6));

const tally = <K extends string>(keys: readonly K[], values: readonly unknown[]) =>
  Object.fromEntries(keys.map((key) => [key, values.filter((it) => it === key).length])) as Record<
    K,
    number
  >;

/** By nearest rank, so it is always a value that was seen. */
const percentile = (values: readonly number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? null;

export function figuresOf(stories: readonly Story[], repository: string, since: Date): Figures {
  const reviewed = stories.filter(({ verdict }) => verdict !== null);
  const runs = stories.flatMap((story) => story.runs);
  const times = runs.flatMap(({ ms }) => ms ?? []);
  const seats = runs.flatMap((run) => run.seats);
  const outages = seats.flatMap((seat) => seat.outage ?? []);
  const costs = reviewed.map(({ usd }) => dollars(usd));
  const reviewers = reviewersOf(stories);
  return {
    repository,
    since: since.toISOString(),
    pullRequests: {
      opened: stories.length,
      reviewed: reviewed.length,
      merged: reviewed.filter(({ pull }) => pull.merged).length,
      everFailed: reviewed.filter(({ everFailed }) => everFailed).length,
    },
    verdicts: verdictsOf(reviewed),
    weeks: weeksOf(reviewed),
    findings: tally(
      FATES,
      stories.flatMap(({ findings }) => findings.map(({ fate }) => fate)),
    ),
    overrides: stories.flatMap(({ pull: { number, title, url }, override }) =>
      override ? { number, title, url, ...override } : [],
    ),
    outages: tally([...new Set(outages)], outages),
    time: { reviews: runs.length, medianMs: percentile(times, 0.5), p90Ms: percentile(times, 0.9) },
    cost: {
      usd: dollars(sum(stories.map(({ usd }) => usd))),
      medianUsd: percentile(costs, 0.5),
      p90Usd: percentile(costs, 0.9),
    },
    reviewers,
    notEarningItsSeat: idlest(reviewers),
    gaps: {
      unreadable: sum(stories.map(({ unreadable }) => unreadable)),
      untimed: runs.length - times.length,
      unpriced: seats.filter(({ usd }) => usd === null).length,
      otherAuthors: [...new Set(stories.flatMap(({ others }) => others))].sort(),
    },
  };
}

const verdictsOf = (stories: readonly Story[]) =>
  tally(
    OUTCOMES,
    stories.map(({ verdict }) => verdict),
  );

function weeksOf(stories: readonly Story[]): Figures['weeks'] {
  const weeks = new Map<number, Story[]>();
  for (const story of stories) {
    const opened = new Date(story.pull.createdAt);
    const monday = Math.floor(opened.getTime() / DAY_MS) - ((opened.getUTCDay() + 6) % 7);
    cached(weeks, monday, () => []).push(story);
  }
  const all: Figures['weeks'] = [];
  const last = Math.max(...weeks.keys());
  for (let day = Math.min(...weeks.keys()); day <= last; day += 7) {
    const week = new Date(day * DAY_MS).toISOString().slice(0, 10);
    all.push({ week, ...verdictsOf(weeks.get(day) ?? []) });
  }
  return all;
}

function reviewersOf(stories: readonly Story[]): Reviewer[] {
  const reviewers = new Map<string, Reviewer>();
  const row = (name: string) =>
    cached(reviewers, name, () => ({
      ...{ name, pullRequests: 0, ...tally(FATES, []) },
      ...{ fixedAlone: 0, outages: 0, usd: 0 },
    }));
  const models = new Set<Reviewer>();
  for (const { runs, findings } of stories) {
    const answered = new Set<Reviewer>();
    for (const { id, usd, outage, silent } of runs.flatMap(({ seats }) => seats)) {
      const reviewer = row(reviewerOf(id));
      reviewer.usd = usd === null || reviewer.usd === null ? null : dollars(reviewer.usd + usd);
      if (outage) reviewer.outages++;
      if (!silent) answered.add(reviewer);
    }
    for (const reviewer of answered) reviewer.pullRequests++;
    for (const { foundBy, fate, origin } of findings) {
      const finders = new Set(foundBy.map(reviewerOf));
      for (const name of finders) {
        row(name)[fate]++;
        if (origin === 'model') models.add(row(name));
        if (fate === 'fixed' && finders.size === 1) row(name).fixedAlone++;
      }
    }
  }
  for (const model of models) if (model.pullRequests === 0) model.usd ||= null;
  return [...reviewers.values()].sort((a, b) => b.fixed - a.fixed || (a.name < b.name ? -1 : 1));
}

/**
 * The dearest reviewer without which every fix would still have been asked for. Only one is named:
 * two that always agree can each be spared, but not both.
 */
function idlest(reviewers: readonly Reviewer[]): string | null {
  if (!reviewers.some(({ fixed }) => fixed > 0)) return null;
  const idle = reviewers.filter(
    ({ name, pullRequests, fixedAlone }) =>
      name !== VALIDATOR && pullRequests >= FAIR_TRIAL && fixedAlone === 0,
  );
  return idle.sort((a, b) => (b.usd ?? 0) - (a.usd ?? 0) || a.fixed - b.fixed)[0]?.name ?? null;
}
