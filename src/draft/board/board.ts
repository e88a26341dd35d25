import { setTimeout as sleep } from 'node:timers/promises';
import { Type, type Static } from '@sinclair/typebox';
import pLimit from 'p-limit';
import type { Finding } from '../../domain/finding.js';
import { REVIEW_EVENTS } from '../../domain/github.js';
import { policyOf } from '../../report/html/page.js';
import { maskerFor, type Masker } from '../../report/mask.js';
import { REASON_WORDS } from '../../report/seat-text.js';
import { numberText } from '../../report/words.js';
import { learnSecrets } from '../../run/finalise.js';
import { tokenOf } from '../../run/local.js';
import { CouldNotRun, messageOf } from '../../util/errors.js';
import { checker, Enum } from '../../util/schema.js';
import { decided, Edit, linesOf, type Decisions } from '../decisions.js';
import { addresseeOf, readDraft, saveDecisions, type Draft } from '../folder.js';
import { lookAt, postDraft, replyOnDraft, type Posting } from '../post.js';
import { previewOf } from '../preview.js';
import type { PullNow } from '../pull-now.js';
import { askOnDraft } from '../question.js';
import type { Site } from './server.js';
import {
  assets,
  boardPage,
  cardPart,
  FORMS,
  partsOf,
  previewDialog,
  sceneOf,
  type LastState,
  type Part,
} from './view.js';

/** The page waits this long for GitHub, and is then brought up to date in place. */
const PAGE_WAIT_MS = 3000;
/** An edit is never cut, so it has to fit in a comment. */
const LONGEST_EDIT = 20_000;

const Request = Type.Object({
  draft: Type.String(),
  act: Enum([
    ...(['look', 'preview', 'post'] as const),
    ...(['drop', 'restore', 'save', 'revert', 'ask', 'reply'] as const),
    ...(['show', ...FORMS] as const),
  ] as const),
  id: Type.Optional(Type.String()),
  edit: Type.Optional(Edit),
  question: Type.Optional(Type.String()),
  reply: Type.Optional(Type.String()),
  seal: Type.Optional(Type.String()),
  event: Type.Optional(Enum(REVIEW_EVENTS)),
});
type Request = Static<typeof Request>;
const check = checker(Request);

export type Local = Parameters<typeof askOnDraft>[2] & { statusContext: string };

/** Words for the person, with no secret in them. */
export const explain = (error: unknown, masker: Masker): string =>
  masker.mask((error instanceof CouldNotRun ? '' : 'This is a bug. ') + messageOf(error));

/** The folder is the only store: each request reads it afresh, so tabs and `post` agree. */
export class Board implements Site {
  readonly policy = policyOf(assets());
  private readonly inTurn = pLimit(1);
  private readonly masker;
  private seen: { draft: string; state: LastState } | null = null;
  private looking: Promise<void> | null = null;

  constructor(
    private readonly folder: string,
    private readonly local: Local,
  ) {
    this.masker = maskerFor(local.env);
  }

  async page(path: string): Promise<string> {
    const draft = await readDraft(this.folder);
    if (!this.lastStateOf(draft)) await Promise.race([this.look(draft), sleep(PAGE_WAIT_MS)]);
    const list = path.slice(0, path.lastIndexOf('/')) || null;
    return boardPage(sceneOf(draft, this.lastStateOf(draft)), list);
  }

  async act(json: unknown): Promise<{ parts: Part[] }> {
    const checked = check(json);
    if (!checked.ok) throw new CouldNotRun(`The board cannot read that: ${checked.problem}.`);
    const request = checked.value;
    const postedBefore = this.seen?.state.kind === 'posted';
    const dialog = await this.carryOut(request);

    const draft = await this.read(request);
    const { id, act } = request;
    const justPosted =
      act === 'post' && !postedBefore && this.lastStateOf(draft)?.kind === 'posted';
    const scene = { ...sceneOf(draft, this.lastStateOf(draft)), justPosted };
    const redrawn = id !== undefined && act !== 'drop' && act !== 'restore';
    const form = FORMS.find((name) => name === act) ?? null;
    return {
      parts: [...(redrawn ? cardPart(scene, id, form) : []), ...partsOf(scene), ...dialog],
    };
  }

  private async carryOut(request: Request): Promise<Part[]> {
    switch (request.act) {
      case 'look':
        await this.look(await this.read(request));
        return [];
      case 'preview':
        await this.look(await this.read(request));
        return this.dialog(await this.read(request), false);
      case 'post':
        return this.inTurn(() => this.post(request));
      case 'ask':
        await this.ask(request);
        return [];
      case 'reply':
        await this.reply(request);
        return [];
      case 'drop':
      case 'restore':
      case 'save':
      case 'revert':
        await this.inTurn(() => this.decide(request));
        return [];
      case 'show':
      case 'editing':
      case 'asking':
      case 'replying':
        return [];
    }
  }

  private async read(request: Request): Promise<Draft> {
    const draft = await readDraft(this.folder);
    if (draft.id === request.draft) return draft;
    throw new CouldNotRun('The folder now holds another review. Reload the page.');
  }

  private lastStateOf({ id }: Draft): LastState | null {
    return this.seen?.draft === id ? this.seen.state : null;
  }

  private pullOf(draft: Draft): PullNow | null {
    const state = this.lastStateOf(draft);
    return state?.kind === 'open' ? state.current : null;
  }

  /** Asks GitHub how the pull request stands. The draft can be pruned whatever it answers. */
  private look(draft: Draft): Promise<void> {
    if (!addresseeOf(draft).ok) return Promise.resolve();
    return (this.looking ??= lookAt(draft, this.local, this.pullOf(draft))
      .catch((error: unknown): LastState => ({
        kind: 'unknown',
        problem: explain(error, this.masker),
      }))
      .then((state) => {
        this.remember(draft, state);
        this.looking = null;
      }));
  }

  /** A slow look must not undo a post, nor what was said about it. */
  private remember(draft: Draft, state: LastState): void {
    if (this.lastStateOf(draft)?.kind !== 'posted') this.seen = { draft: draft.id, state };
  }

  private dialog(draft: Draft, stale: boolean): Part[] {
    const state = this.lastStateOf(draft);
    if (state?.kind === 'unknown') throw new CouldNotRun(state.problem);
    if (state?.kind !== 'open') return [];
    return [['preview', previewDialog(previewOf(draft, state.current), stale).source]];
  }

  private async post(request: Request): Promise<Part[]> {
    const draft = await this.read(request);
    const { seal = '', event = 'COMMENT' } = request;
    const sealed = { seal, event, earlier: this.pullOf(draft) };
    const asApp = event === 'COMMENT' && tokenOf(this.local.env) === null;
    const outcome: Posting = await postDraft(draft, sealed, asApp ? this.local : this.asPerson());
    this.remember(draft, outcome);
    if (outcome.kind === 'posted') {
      this.local.onProgress({ kind: 'note', text: `Posted ${outcome.url}` });
    }
    return this.dialog(draft, true);
  }

  private async decide(request: Request): Promise<void> {
    const draft = await this.read(request);
    if (sceneOf(draft, this.lastStateOf(draft)).postedAt !== null) {
      throw new CouldNotRun('This review has been posted. Change it on GitHub.');
    }
    const finding = findingOf(draft, request);
    const { id } = finding;
    const { dropped, edits } = draft.decisions;
    const kept = dropped.filter((other) => other !== id);
    const others = edits.filter((edit) => edit.id !== id);
    const change = async (): Promise<Partial<Decisions>> => {
      if (request.act === 'drop') return { dropped: [...kept, id] };
      if (request.act === 'restore') return { dropped: kept };
      if (request.act === 'revert') return { edits: others };
      const before = edits.find((edit) => edit.id === id);
      const typed = await this.masked(request.edit ?? {});
      const edit = { ...before?.edit, ...typed };
      if (edit.title?.trim() === '') throw new CouldNotRun('A finding needs a title.');
      if (Object.values(edit).join('').length > LONGEST_EDIT) {
        throw new CouldNotRun(`That is over ${numberText(LONGEST_EDIT)} characters. Shorten it.`);
      }
      const lines = typed.suggestion ? { lines: linesOf(finding) } : {};
      const entry = { ...before, id, edit, ...lines };
      return { edits: Object.keys(edit).length > 0 ? [...others, entry] : others };
    };
    await saveDecisions(this.folder, { ...draft.decisions, ...(await change()) });
  }

  private async ask(request: Request): Promise<void> {
    const draft = await this.read(request);
    const finding = findingOf(draft, request);
    const question = await this.masked(request.question?.trim() ?? '');
    if (question === '') throw new CouldNotRun('Type a question first.');
    const reply = await askOnDraft(draft.record, { finding, question }, this.local);
    if (reply.kind !== 'answered') {
      const { cause } = REASON_WORDS[reply.reason];
      throw new CouldNotRun(`The model could not answer: ${reply.detail || cause}`);
    }
    // A model takes its time, and a person goes on deciding meanwhile.
    await this.inTurn(async () => {
      const { decisions } = await this.read(request);
      const answers = [...decisions.answers, { id: finding.id, question, answer: reply.answer }];
      await saveDecisions(this.folder, { ...decisions, answers });
    });
  }

  private async reply(request: Request): Promise<void> {
    const draft = await this.read(request);
    const finding = findingOf(draft, request);
    const text = await this.masked(request.reply?.trim() ?? '');
    if (text === '') throw new CouldNotRun('Type a reply first.');
    await replyOnDraft(draft, finding, text, this.asPerson());
    await this.inTurn(async () => {
      const { decisions } = await readDraft(this.folder);
      const replies = [...(decisions.replies ?? []), { id: finding.id, text }];
      await saveDecisions(this.folder, { ...decisions, replies });
    });
  }

  /** What a person says goes out under their token, even where the App's key is set too. */
  private asPerson(): Local {
    const env = { ...this.local.env, ROLLCALL_APP_ID: '', ROLLCALL_APP_PRIVATE_KEY: '' };
    return { ...this.local, env };
  }

  /** A person can paste a secret as easily as a model can repeat one. */
  private async masked<T extends Edit | string>(typed: T): Promise<T> {
    const texts = typeof typed === 'string' ? [typed] : Object.values(typed);
    await learnSecrets(this.masker, texts.join('\n\n'));
    return this.masker.maskAll(typed);
  }
}

function findingOf({ record, decisions }: Draft, { id }: Request): Finding {
  const finding = decided(record, decisions).find((each) => each.id === id);
  if (!finding) throw new CouldNotRun('This draft has no such finding. Reload the page.');
  return finding;
}
