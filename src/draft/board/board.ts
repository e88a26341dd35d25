import { setTimeout as sleep } from 'node:timers/promises';
import { Type, type Static } from '@sinclair/typebox';
import pLimit from 'p-limit';
import type { Finding } from '../../domain/finding.js';
import { policyOf } from '../../report/html/page.js';
import { maskerFor } from '../../report/mask.js';
import { REASON_WORDS } from '../../report/seat-text.js';
import { numberText } from '../../report/words.js';
import { learnSecrets } from '../../run/finalise.js';
import { CouldNotRun, messageOf } from '../../util/errors.js';
import { checker, Enum } from '../../util/schema.js';
import { decided, Edit, linesOf, type Decisions } from '../decisions.js';
import { addresseeOf, readDraft, saveDecisions, type Draft } from '../folder.js';
import { lookAt, postDraft, type Posting } from '../post.js';
import { previewOf } from '../preview.js';
import { askOnDraft } from '../question.js';
import type { Survey } from '../survey.js';
import type { Site } from './server.js';
import {
  assets,
  boardPage,
  cardPart,
  partsOf,
  previewDialog,
  sceneOf,
  type Part,
  type Sight,
} from './view.js';

/** The page waits this long for GitHub, and is then brought up to date in place. */
const PAGE_WAIT_MS = 3000;
/** An edit is never cut, so it has to fit in a comment. */
const LONGEST_EDIT = 20_000;

const Request = Type.Object({
  draft: Type.String(),
  act: Enum([
    ...(['look', 'preview', 'post'] as const),
    ...(['drop', 'restore', 'save', 'revert', 'ask'] as const),
    ...(['show', 'editing', 'asking'] as const),
  ] as const),
  id: Type.Optional(Type.String()),
  edit: Type.Optional(Edit),
  question: Type.Optional(Type.String()),
  seal: Type.Optional(Type.String()),
});
type Request = Static<typeof Request>;
const check = checker(Request);

type Local = Parameters<typeof askOnDraft>[2];

/** The folder is the only store: each request reads it afresh, so tabs and `post` agree. */
export class Board implements Site {
  readonly policy = policyOf(assets());
  private readonly inTurn = pLimit(1);
  private readonly masker;
  private seen: { draft: string; sight: Sight } | null = null;
  private looking: Promise<void> | null = null;

  constructor(
    private readonly folder: string,
    private readonly local: Local,
  ) {
    this.masker = maskerFor(local.env);
  }

  explain(error: unknown): string {
    const opening = error instanceof CouldNotRun ? '' : 'This is a bug. ';
    return this.masker.mask(opening + messageOf(error));
  }

  async page(): Promise<string> {
    const draft = await readDraft(this.folder);
    if (!this.sightOf(draft)) await Promise.race([this.look(draft), sleep(PAGE_WAIT_MS)]);
    return boardPage(sceneOf(draft, this.sightOf(draft)));
  }

  async act(json: unknown): Promise<{ parts: Part[] }> {
    const checked = check(json);
    if (!checked.ok) throw new CouldNotRun(`The board cannot read that: ${checked.problem}.`);
    const request = checked.value;
    const postedBefore = this.seen?.sight.kind === 'posted';
    const dialog = await this.carryOut(request);

    const draft = await this.read(request);
    const { id, act } = request;
    const justPosted = act === 'post' && !postedBefore && this.sightOf(draft)?.kind === 'posted';
    const scene = { ...sceneOf(draft, this.sightOf(draft)), justPosted };
    const redrawn = id !== undefined && act !== 'drop' && act !== 'restore';
    const form = act === 'editing' || act === 'asking' ? act : null;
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
      case 'drop':
      case 'restore':
      case 'save':
      case 'revert':
        await this.inTurn(() => this.decide(request));
        return [];
      case 'show':
      case 'editing':
      case 'asking':
        return [];
    }
  }

  private async read(request: Request): Promise<Draft> {
    const draft = await readDraft(this.folder);
    if (draft.id === request.draft) return draft;
    throw new CouldNotRun('The folder now holds another review. Reload the page.');
  }

  private sightOf({ id }: Draft): Sight | null {
    return this.seen?.draft === id ? this.seen.sight : null;
  }

  private surveyOf(draft: Draft): Survey | null {
    const sight = this.sightOf(draft);
    return sight?.kind === 'open' ? sight.survey : null;
  }

  /** Asks GitHub how the pull request stands. The draft can be pruned whatever it answers. */
  private look(draft: Draft): Promise<void> {
    if (!addresseeOf(draft).ok) return Promise.resolve();
    return (this.looking ??= lookAt(draft, this.local, this.surveyOf(draft))
      .catch((error: unknown): Sight => ({ kind: 'unknown', problem: this.explain(error) }))
      .then((sight) => {
        this.remember(draft, sight);
        this.looking = null;
      }));
  }

  /** A slow look must not undo a post, nor what was said about it. */
  private remember(draft: Draft, sight: Sight): void {
    if (this.sightOf(draft)?.kind !== 'posted') this.seen = { draft: draft.id, sight };
  }

  private dialog(draft: Draft, stale: boolean): Part[] {
    const sight = this.sightOf(draft);
    if (sight?.kind === 'unknown') throw new CouldNotRun(sight.problem);
    if (sight?.kind !== 'open') return [];
    return [['preview', previewDialog(previewOf(draft, sight.survey), stale).source]];
  }

  private async post(request: Request): Promise<Part[]> {
    const draft = await this.read(request);
    const sealed = { seal: request.seal ?? '', earlier: this.surveyOf(draft) };
    const outcome: Posting = await postDraft(draft, sealed, this.local);
    this.remember(draft, outcome);
    if (outcome.kind === 'posted') {
      this.local.onProgress({ kind: 'note', text: `Posted ${outcome.url}` });
    }
    return this.dialog(draft, true);
  }

  private async decide(request: Request): Promise<void> {
    const draft = await this.read(request);
    if (sceneOf(draft, this.sightOf(draft)).postedAt !== null) {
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
