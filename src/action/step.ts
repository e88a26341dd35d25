import { setTimeout as sleep } from 'node:timers/promises';
import type { GitHub, PullRequest } from '../domain/github.js';
import { connect } from '../github/client.js';
import { spentTag } from '../pull/tags.js';
import { costText } from '../report/words.js';
import { messageOf } from '../util/errors.js';
import { Gate } from '../pull/gate.js';
import type { Masker } from '../report/mask.js';
import type { Outside } from '../run/context.js';
import type { Env } from '../util/env.js';
import type { Inputs } from './inputs.js';
import type { Runner } from './runner.js';

/** One step of a job, connected to GitHub. */
export interface Step {
  env: Env;
  inputs: Inputs;
  masker: Masker;
  runner: Runner;
  github: GitHub;
  runUrl: string;
  /** Whatever is left out is the real thing. */
  outside: Partial<Outside>;
}

export function connectStep(given: Pick<Step, 'env' | 'inputs' | 'masker' | 'runner'>): Step {
  const { env, inputs, masker, runner } = given;
  const log = (text: string) => {
    runner.log(text);
  };
  const repository = env.GITHUB_REPOSITORY ?? '';
  const connected = connect({ env, token: inputs.token, repository, addSecret: masker.add, log });
  const github = inputs.post ? connected : withoutWrites(connected, log);
  const runUrl = `${github.serverUrl}/${repository}/actions/runs/${env.GITHUB_RUN_ID ?? ''}`;
  return { ...given, github, runUrl, outside: {} };
}

export function gateOn(step: Step, commit: string, pull: PullRequest | null): Gate {
  const { github, runUrl, inputs, outside } = step;
  const options = {
    github,
    runUrl,
    statusContext: inputs.statusContext,
    sleep: outside.sleep ?? sleep,
  };
  return new Gate(options, commit, pull);
}

/** Otherwise pushing in the middle of each review would spend without limit. */
export async function noteSpending({ github, inputs, runner }: Step, number: number, usd: number) {
  const line = `A run spent ${costText(usd)} and posted no review. That counts toward this pull request's budget.`;
  try {
    await github.reply(number, `${line}\n\n${spentTag(inputs.statusContext, usd)}`, null);
  } catch (error) {
    runner.warn(`${costText(usd)} could not be counted toward the budget: ${messageOf(error)}`);
  }
}

const READS = [
  'token',
  'pull',
  'sharingHead',
  'pullsFrom',
  'role',
  'compare',
  'patches',
  'file',
  'issue',
  'artifact',
  'status',
  'ownReviews',
  'threads',
  'comments',
] satisfies (keyof GitHub)[];

/** `post: false` is kept in one place, by naming what is allowed, so that no new write slips by. */
function withoutWrites(github: GitHub, log: (text: string) => void): GitHub {
  return new Proxy(github, {
    get(target, name: keyof GitHub) {
      const member: unknown = Reflect.get(target, name);
      if (typeof member !== 'function' || (READS as string[]).includes(name)) return member;
      return (...given: unknown[]) => {
        if (name === 'reply') log(`Not posted: ${String(given[1])}`);
        return Promise.resolve(false);
      };
    },
  });
}
