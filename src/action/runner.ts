import * as core from '@actions/core';
import { messageOf } from '../util/errors.js';
import { logText } from '../report/escape.js';

export type Outputs = Partial<
  Record<
    | 'verdict'
    | 'panel'
    | 'record'
    | 'review-url'
    | 'could-not-answer'
    | 'cost-usd'
    | 'work'
    | 'pr'
    | 'head'
    | 'agents',
    string
  >
>;

export const SKIPPED: Outputs = { verdict: 'skipped' };

/** The one way to the job's log, outputs and summary: all text is masked and can issue no command. */
export class Runner {
  private grouped = false;

  constructor(private readonly mask: (text: string) => string) {}

  log(text: string): void {
    core.info(this.safe(text));
  }

  notice(text: string): void {
    core.notice(this.safe(text));
  }

  warn(text: string): void {
    core.warning(this.safe(text));
  }

  fail(text: string): void {
    this.group(null);
    core.setFailed(this.safe(text));
  }

  /** Starts a group of log lines in place of the open one. */
  group(title: string | null): void {
    if (this.grouped) core.endGroup();
    this.grouped = title !== null;
    if (title !== null) core.startGroup(this.safe(title));
  }

  output(outputs: Outputs): void {
    for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
  }

  /** The commit whose `pending` the post step must settle; '' for none. */
  owe(commit: string): void {
    core.saveState('pending', commit);
  }

  /** Spending that the post step must put on a pull request, as nothing else has; null for none. */
  oweSpending(spent: { number: number; usd: number } | null): void {
    core.saveState('spent', spent ? `${spent.number} ${spent.usd}` : '');
  }

  async summarise(markdown: string): Promise<void> {
    try {
      await core.summary.emptyBuffer().addRaw(markdown).write({ overwrite: true });
    } catch (error) {
      this.log(`The job summary was not written: ${messageOf(error)}`);
    }
  }

  private safe(text: string): string {
    return logText(this.mask(text));
  }
}
