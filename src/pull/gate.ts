import type { Act } from '../domain/finding.js';
import type { GitHub, PullRequest, Status } from '../domain/github.js';
import {
  describe,
  isGreenFor,
  isOvertaken,
  mayWrite,
  overrideIn,
  overriding,
  readStatus,
  scopeOf,
  type Intent,
  type Renewed,
  type Seen,
  type Tagged,
  type Verdict,
} from './status.js';
import { hasPassed } from './timeline.js';

/** In rounds of a second: how long a run waits for another's review, and for another's post. */
const WAIT = { ms: 1000, forReview: 5, forPost: 30 };

interface Options {
  github: GitHub;
  statusContext: string;
  runUrl: string;
  sleep: (ms: number) => Promise<void>;
}

/**
 * The required status on one commit, as one run may touch it. GitHub has no compare-and-set, so
 * each write follows a read, and the run's address in `target_url` says whose status it is.
 */
export class Gate {
  readonly panels = new Set<string>();
  private role: Verdict['role'] = 'guest';
  /** This run has set `pending`, or tried to. */
  private owed = false;
  private seen: Seen | null = null;
  /** Another run's `pending`, which this one has borrowed in order to post. */
  private borrowed: Seen | null = null;

  constructor(
    private readonly options: Options,
    readonly commit: string,
    /** Null where the pull request is unknown, or could not be read. */
    private readonly pull: PullRequest | null,
  ) {}

  private get writer() {
    return {
      url: this.options.runUrl,
      scope: this.pull && scopeOf(this.pull),
      panels: this.panels,
    };
  }

  get override(): Act | null {
    return overrideIn(this.seen, this.writer);
  }

  get overtaken(): boolean {
    return isOvertaken(this.borrowed ?? this.seen, this.writer);
  }

  /** The gate on a pull request's head, for a run on another commit: it can only object. */
  onlyAgainst(pull: PullRequest): Gate {
    const gate = new Gate(this.options, pull.head, pull);
    gate.role = 'objector';
    return gate;
  }

  /** Reads the status, and takes on the panels that it is still waiting for. */
  async look({ inherit = false } = {}): Promise<Seen | null> {
    const { github, statusContext } = this.options;
    const status = await github.status(this.commit, statusContext);
    this.seen = status && readStatus(status);
    for (const name of inherit ? (this.seen?.panels ?? []) : []) this.panels.add(name);
    return this.seen;
  }

  async write(tagged: Tagged, targetUrl: string | null = this.options.runUrl): Promise<void> {
    const status = { state: tagged.state, description: describe(tagged), targetUrl };
    await this.options.github.setStatus(this.commit, this.options.statusContext, status);
    this.seen = readStatus(status);
  }

  private allows(intent: Intent): boolean {
    return mayWrite(this.seen, this.writer, intent);
  }

  /** Without this, a required check shows only "Expected", and nobody knows what to do. */
  async awaitRequest(text: string, renewed: Renewed): Promise<boolean> {
    await this.look();
    const writes = this.allows({ kind: 'await', renewed });
    if (writes) await this.write({ state: 'pending', text, phase: 'ended' });
    return writes;
  }

  /** Sets `pending`, unless a person has overridden the verdict. */
  async open(renewed: Renewed, panels: readonly string[], onOwed: () => void): Promise<void> {
    this.role = 'owner';
    await this.look({ inherit: true });
    if (!this.allows({ kind: 'open', renewed })) return;
    this.owed = true;
    onOwed();
    for (const name of panels) this.panels.add(name.toLowerCase());
    const text = 'A review of this commit is under way.';
    await this.write({ state: 'pending', text, panels: [...this.panels] });
  }

  /**
   * Two runs that post at one moment would not see each other. So only the run that holds `pending`
   * posts, and one that tires of waiting borrows it: of several that do, the last to write wins.
   */
  async takeTurn(): Promise<void> {
    const { sleep, runUrl } = this.options;
    for (let round = 0; round < WAIT.forPost; round++) {
      const seen = await this.look();
      if (seen?.state === 'pending' && seen.url === runUrl) return;
      this.borrowed = null;
      if (seen?.state !== 'pending' || seen.phase === 'ended') return;
      if (round >= WAIT.forReview && seen.phase !== 'posting') {
        if (this.role !== 'owner') return;
        await this.write({ ...seen, phase: 'posting' });
        this.borrowed = seen;
      }
      await sleep(WAIT.ms);
    }
  }

  /** Writes a verdict, if it is this run's to write. */
  async settle(
    verdict: Pick<Verdict, 'state' | 'doubts' | 'outranks'> & Pick<Status, 'description'>,
  ): Promise<void> {
    const { state, description: text } = verdict;
    const outcome = state === 'success' ? await this.successFor(text) : { state, text };
    const before = this.seen;
    const { borrowed } = this;
    await this.look();
    const owesBack = borrowed !== null && this.allows({ kind: 'close' });
    if (owesBack) this.seen = borrowed;
    if (this.allows({ kind: 'verdict', ...verdict, role: this.role, before })) {
      await this.write(outcome);
      if (outcome.state === 'success') await this.confirm(text);
    } else if (owesBack) await this.write(borrowed, borrowed.url);
  }

  /**
   * A new base or a second pull request may have come just before our write, and its run have found
   * no success to take back. Whatever comes after this reading does find it.
   */
  private async confirm(text: string): Promise<void> {
    const outcome = await this.successFor(text);
    if (outcome.state === 'success') return;
    const seen = await this.look();
    if (seen?.url === this.options.runUrl) await this.write(outcome);
  }

  /** A commit has one status, so it is a success only if that holds for each of its pull requests. */
  private async successFor(text: string): Promise<Tagged> {
    const { github, statusContext } = this.options;
    const sharing = await this.sharing();
    for (const other of sharing.slice(1)) {
      if (await hasPassed({ ...other, github, statusContext })) continue;
      const remedy =
        other.number === this.pull?.number
          ? 'The base changed during the review. Comment /review to start again.'
          : `#${other.number} has this commit too, and has not passed. Comment /review there, or close it and /review here.`;
      return { state: 'error', text: remedy, phase: 'ended' };
    }
    return { state: 'success', text, scopes: sharing.map(scopeOf) };
  }

  private async sharing(): Promise<PullRequest[]> {
    const { pull, commit } = this;
    return pull ? [pull, ...(await this.options.github.sharingHead(pull, commit))] : [];
  }

  /** A person's word is for the commit, whichever pull requests have it now. */
  async setOverride(act: Act): Promise<void> {
    // It must work on the day when little else does.
    const sharing = await this.sharing().catch(() => (this.pull ? [this.pull] : []));
    await this.write({ state: 'success', ...overriding(act), scopes: sharing.map(scopeOf) });
  }

  /** This commit's status, if it is one that lets its pull request through the merge queue. */
  async passForQueue(): Promise<Seen | null> {
    const { github, statusContext } = this.options;
    const seen = await this.look();
    if (!this.pull || !isGreenFor(seen, this.writer.scope)) return null;
    // No run can take a fork's success back when its author returns to an older commit.
    return this.override || (await hasPassed({ ...this.pull, github, statusContext }))
      ? seen
      : null;
  }

  /** The run broke. */
  async fail(text: string, renewed: Renewed): Promise<void> {
    await this.writeError(
      text,
      { kind: 'fail', renewed: this.owed ? null : renewed },
      this.owed,
      null,
    );
  }

  /** After the run, however it ended: only its own `pending` is touched. */
  close({ owed }: { owed: boolean }): Promise<boolean> {
    const text = 'Incomplete: the run ended before its verdict. Comment /review to try again.';
    return this.writeError(text, { kind: 'close' }, owed, 'ended');
  }

  /** Only a run that owes a `pending` writes without reading: any other could erase an override. */
  private async writeError(text: string, intent: Intent, owed: boolean, phase: 'ended' | null) {
    try {
      await this.look({ inherit: true });
      if (!this.allows(intent)) return false;
    } catch (error) {
      if (!owed) throw error;
    }
    await this.write({ state: 'error', text, panels: [...this.panels], phase });
    return true;
  }
}
