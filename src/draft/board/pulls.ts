import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Type } from '@sinclair/typebox';
import pLimit from 'p-limit';
import type { GitHub, PullRequest } from '../../domain/github.js';
import { isGreenFor, readStatus, scopeOf } from '../../pull/status.js';
import { pageAsset } from '../../report/html/assets.js';
import { h, link, mark, type Html, type Tone } from '../../report/html/markup.js';
import { policyOf, wholePage } from '../../report/html/page.js';
import { safeUrl } from '../../report/links.js';
import { reviewLocal } from '../../run/local.js';
import { makeOutFolder, save } from '../../run/records.js';
import { CouldNotRun } from '../../util/errors.js';
import { cached, once } from '../../util/lazy.js';
import { checker } from '../../util/schema.js';
import { readDraft, type Draft } from '../folder.js';
import { Board, type Local } from './board.js';
import type { Site } from './server.js';
import { assets as boardAssets } from './view.js';

const MOST_PULLS = 100;
/** A review outlasts a browser's patience, so the page asks again after so long. */
const POLL_MS = 15_000;

const check = checker(Type.Object({ pull: Type.Integer({ minimum: 1 }), start: Type.Boolean() }));
const assets = once(() => ({
  ...boardAssets(),
  script: pageAsset('draft/board/pulls.browser.js'),
}));

const VERDICTS = {
  success: ['good', 'Pass'],
  failure: ['bad', 'Fail'],
  error: ['doubt', 'Incomplete'],
  pending: ['plain', 'Pending'],
} as const;

/** The open pull requests with their verdicts. Each one's draft has a board below this page. */
export class PullList implements Site {
  readonly policy = policyOf(assets());
  private readonly boards = new Map<string, Board>();
  /** Each stays until the page has been told how it ended. */
  private readonly drafting = new Map<number, Promise<void>>();

  constructor(
    private readonly github: GitHub,
    private readonly folder: string,
    private readonly local: Local,
  ) {}

  below(name: string): Site | null {
    if (!/^[1-9]\d{0,8}$/.test(name)) return null;
    return cached(this.boards, name, () => new Board(join(this.folder, name), this.local));
  }

  async page(path: string): Promise<string> {
    const { repository } = this.github;
    const pulls = await this.github.openPulls(MOST_PULLS);
    const limit = pLimit(8);
    const rows = await Promise.all(pulls.map((pull) => limit(() => this.row(pull, path))));
    const rest = pulls.length === MOST_PULLS && `The ${MOST_PULLS} that were updated last`;
    return wholePage(`Pull requests · ${repository}`, assets(), {
      top: h`<span>${repository}</span>`,
      main: h`<section><header><h1>Open pull requests</h1><p>${rest}</p></header>${
        rows.length === 0
          ? h`<p class="empty">None is open.</p>`
          : h`<ul class="panel pulls">${rows}</ul>`
      }<p class="aside">A draft is made on this machine, with your keys, and nothing is posted until you say so.</p></section>`,
      after: null,
    });
  }

  async act(json: unknown): Promise<{ done: boolean }> {
    const checked = check(json);
    if (!checked.ok) throw new CouldNotRun(`The board cannot read that: ${checked.problem}.`);
    const { pull, start } = checked.value;
    const work = start
      ? cached(this.drafting, pull, () => this.draft(pull))
      : this.drafting.get(pull);
    const ended = Promise.allSettled([work]).then(() => true);
    const done = await Promise.race([ended, sleep(POLL_MS, false, { ref: false })]);
    if (done) {
      this.drafting.delete(pull);
      await work;
    }
    return { done };
  }

  private async draft(pull: number): Promise<void> {
    const folder = await makeOutFolder(join(this.folder, String(pull)));
    // Going on from the last draft costs less, and keeps the wording that a person decided on.
    const resume = (await this.draftOf(pull)) && folder;
    const request = { pr: String(pull), base: null, head: null, panel: null, resume };
    await save(folder, (await reviewLocal({ ...this.local, ...request })).record);
  }

  private draftOf(pull: number): Promise<Draft | null> {
    return readDraft(join(this.folder, String(pull))).catch(() => null);
  }

  private async verdictOf(pull: PullRequest): Promise<[Tone, word: string, why: string]> {
    const status = await this.github.status(pull.head, this.local.statusContext);
    const seen = status && readStatus(status);
    if (!seen || (seen.state === 'success' && !isGreenFor(seen, scopeOf(pull)))) {
      return ['plain', 'Not reviewed', ''];
    }
    return seen.by ? ['doubt', 'Overridden', seen.text] : [...VERDICTS[seen.state], seen.text];
  }

  private async row(pull: PullRequest, path: string): Promise<Html> {
    const { number, title, author, baseRef } = pull;
    const { serverUrl, repository } = this.github;
    const [[tone, word, why], draft] = await Promise.all([
      this.verdictOf(pull),
      this.draftOf(number),
    ]);
    const fresh = draft?.record.provenance.head === pull.head;
    const about = [`#${number} by ${author} into ${baseRef}`, pull.fromFork && 'from a fork', why];
    const open = draft?.decisions.posted
      ? 'Open posted draft'
      : fresh
        ? 'Open draft'
        : 'Open old draft';
    return h`<li class="${tone}" data-pull="${number}"${this.drafting.has(number) && h` data-drafting`}><b>${mark(tone)}${word}</b><div><h2 id="pull-${number}">${link(safeUrl(`${serverUrl}/${repository}/pull/${number}`), title)}</h2><small>${about.filter(Boolean).join(' · ')}</small><p class="problem" role="alert"></p></div><div class="buttons">${[
      draft && h`<a href="${path}/${number}" aria-describedby="pull-${number}">${open}</a>`,
      h`<button class="primary" aria-describedby="pull-${number}">${draft ? 'Draft again' : 'Draft a review'}</button>`,
    ]}</div></li>`;
  }
}
