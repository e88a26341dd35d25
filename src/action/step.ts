import type { Env } from '../util/env.js';
import type { GitHub } from '../domain/github.js';
import { connect } from '../github/client.js';
import { Gate } from '../pipeline/gate.js';
import type { Masker } from '../report/mask.js';
import type { Inputs } from './inputs.js';
import type { Runner } from './runner.js';

export interface Surroundings {
  env: Env;
  inputs: Inputs;
  masker: Masker;
  runner: Runner;
}

/** The part of them that it takes to reach GitHub. */
export interface Essentials extends Pick<Surroundings, 'env' | 'inputs'> {
  masker: Pick<Masker, 'add'>;
  runner: Pick<Runner, 'log'>;
}

interface Connected {
  github: GitHub;
  runUrl: string;
  gateOn: (commit: string) => Gate;
}

/** One step of a job, connected to GitHub. */
export type Step = Surroundings & Connected;

export function connectStep<S extends Essentials>(surroundings: S): S & Connected {
  const { env, inputs, masker, runner } = surroundings;
  const log = (text: string) => {
    runner.log(text);
  };
  const connected = connect({
    env,
    token: inputs.token,
    repository: env.GITHUB_REPOSITORY ?? '',
    addSecret: (value) => {
      masker.add(value);
    },
    log,
  });
  const github = inputs.post ? connected : withoutWrites(connected, log);
  const runUrl = `${github.serverUrl}/${github.repository}/actions/runs/${env.GITHUB_RUN_ID ?? ''}`;
  const gateOn = (commit: string) => new Gate(github, commit, inputs.statusContext, runUrl);
  return { ...surroundings, github, runUrl, gateOn };
}

const READS = [
  'token',
  'pull',
  'role',
  'compare',
  'patches',
  'file',
  'issue',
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
