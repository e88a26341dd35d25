import { spawnSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import { AGENT_PACKAGES } from '../../src/providers/process/agent-cli.js';
import { oidcEnv } from '../support/model/sign-in.js';
import { fill, workflow } from './support.js';

const stepOf = (job, name) => workflow.jobs[job].steps.find((step) => step.name?.includes(name));
const { codex, copilot } = AGENT_PACKAGES;

test.each([
  [`${copilot} ${codex}`, 'github-hosted', 'Linux', true],
  [copilot, 'github-hosted', 'Linux', false],
  [codex, 'self-hosted', 'Linux', false],
  [codex, 'github-hosted', 'macOS', false],
])(
  'D9: with %s on a %s %s runner, user namespaces are allowed: %s',
  (agents, environment, os, runs) => {
    const contexts = { needs: { triage: { outputs: { agents } } }, runner: { environment, os } };
    for (const job of ['shard', 'review']) {
      const step = stepOf(job, 'sandbox');
      const { steps } = workflow.jobs[job];
      expect(fill(`\${{ ${step.if} }}`, contexts)).toBe(String(runs));
      expect(step.run).toContain('kernel.apparmor_restrict_unprivileged_userns=0');
      expect(steps.indexOf(step)).toBeLessThan(steps.findIndex(({ id }) => id === 'rollcall'));
    }
  },
);

test("the agents' install scripts do not get the job's OIDC variables", () => {
  const script = `npm() { env; }\n${stepOf('review', 'Install the agent').run}`;
  const env = { PATH: process.env.PATH, AGENTS: codex, GITHUB_PATH: '/dev/null', ...oidcEnv('') };
  const { stdout } = spawnSync('bash', ['-ec', script], { env, encoding: 'utf8' });
  expect(stdout).toContain(codex);
  expect(stdout).not.toContain('ACTIONS_ID_TOKEN');
});
