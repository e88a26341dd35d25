import { setTimeout as sleep } from 'node:timers/promises';
import type { Act } from '../domain/finding.js';
import type { GitHub, Status } from '../domain/github.js';
import { statusLine } from '../report/status.js';

const OVERRIDDEN = /^Overridden by (\S+): ?(.*)$/s;
const UNFINISHED = 'Incomplete: the run ended before its verdict.';
const ASKED = / \(panel ([\w.+-]+)\)$/;
const WAIT_FOR_RIVAL = { times: 5, ms: 1000 };

type Outcome = Pick<Status, 'state' | 'description'>;

export const overrideStatus = ({ by, reason }: Act): Outcome => ({
  state: 'success',
  description: `Overridden by ${by}: ${reason}`,
});

function overrideIn(status: Status | null): Act | null {
  const [, by, reason] = (status?.state === 'success' && OVERRIDDEN.exec(status.description)) || [];
  return by === undefined ? null : { by, reason: reason ?? '' };
}

/** Until a run has posted, its status is the only trace of the panel that it was asked for. */
const panelsIn = (status: Status | null) =>
  (status?.state !== 'success' && ASKED.exec(status?.description ?? '')?.[1]?.split('+')) || [];

const runNumber = (url: string | null) => Number(/\/actions\/runs\/(\d+)/.exec(url ?? '')?.[1]);

/**
 * The required status on one commit, as one run may touch it. GitHub has no compare-and-set, so
 * each write follows a read, and the run's address in `target_url` says whose status it is.
 */
export class Gate {
  private opened = false;
  /** This run has set `pending`, or tried to. */
  private owed = false;
  private seen: Status | null = null;
  /** Asked for by this run, or by one on this commit that has no verdict yet. In lower case. */
  readonly panels = new Set<string>();

  constructor(
    private readonly github: GitHub,
    readonly commit: string,
    private readonly context: string,
    private readonly runUrl: string,
  ) {}

  get override(): Act | null {
    return overrideIn(this.seen);
  }

  /** A later run has taken the status over, and will speak for this commit. */
  get overtaken(): boolean {
    const { seen } = this;
    const abandoned =
      seen?.description.startsWith(UNFINISHED) &&
      panelsIn(seen).every((name) => this.panels.has(name));
    return !abandoned && runNumber(seen?.targetUrl ?? null) > runNumber(this.runUrl);
  }

  private get isOwnPending(): boolean {
    return this.seen?.state === 'pending' && this.seen.targetUrl === this.runUrl;
  }

  async look(): Promise<Status | null> {
    return (this.seen = await this.github.status(this.commit, this.context));
  }

  /** Takes on the panels that the last status read is still waiting for, and `more`. */
  inherit(...more: string[]): void {
    for (const name of [...panelsIn(this.seen), ...more]) this.panels.add(name.toLowerCase());
  }

  /** For a status that is no verdict. */
  private writeUnfinished({ state, description }: Outcome): Promise<void> {
    const note = this.panels.size > 0 ? ` (panel ${[...this.panels].join('+')})` : '';
    return this.write({ state, description: statusLine(description, note.length) + note });
  }

  async write({ state, description }: Outcome): Promise<void> {
    const status = { state, description: statusLine(description), targetUrl: this.runUrl };
    await this.github.setStatus(this.commit, this.context, status);
    this.seen = status;
  }

  /** Sets `pending`, once. An override stays, unless the base has changed under it. */
  async open(retargeted: boolean, panels: string[], onOwed: () => void): Promise<void> {
    if (this.opened) return;
    this.opened = true;
    if (!retargeted && overrideIn(await this.look())) return;
    this.owed = true;
    onOwed();
    this.inherit(...panels);
    await this.writeUnfinished({
      state: 'pending',
      description: 'A review of this commit is under way.',
    });
  }

  /** Two runs that post at the same moment would not see each other, so one lets the other go first. */
  async giveWay(): Promise<void> {
    for (let times = WAIT_FOR_RIVAL.times; ; times--) {
      const status = await this.look();
      if (status?.state !== 'pending' || this.isOwnPending || times === 0) return;
      await sleep(WAIT_FOR_RIVAL.ms);
    }
  }

  /** Writes a verdict. A later run's status stands, unless this run has a blocker or a stronger panel. */
  async settle(outcome: Outcome, outranks: boolean): Promise<void> {
    const wasFailure = this.seen?.state === 'failure';
    const now = await this.look();
    if (this.override) return;
    // A run that never opened the gate leaves a pending status to the run that did.
    if (!this.opened && now?.state === 'pending') return;
    const blocks = outcome.state === 'failure';
    // That failure came after this run last read the pull request, so its blocker is unknown here.
    if (now?.state === 'failure' && !wasFailure && !blocks) return;
    const insists = blocks ? now?.state !== 'failure' : outranks && now?.state !== 'pending';
    if (!this.overtaken || insists) await this.write(outcome);
  }

  /** The run broke. */
  async fail(description: string): Promise<void> {
    await this.lookUnless(this.owed);
    if (this.override || this.overtaken) return;
    this.inherit();
    await this.writeUnfinished({ state: 'error', description });
  }

  /** After the run, however it ended: only its own `pending` is touched. */
  async close({ owed }: { owed: boolean }): Promise<boolean> {
    if ((await this.lookUnless(owed)) && !this.isOwnPending) return false;
    this.inherit();
    const description = `${UNFINISHED} Comment /review to try again.`;
    await this.writeUnfinished({ state: 'error', description });
    return true;
  }

  /** Only a run that owes a `pending` writes without reading: any other could erase an override. */
  private async lookUnless(owed: boolean): Promise<boolean> {
    try {
      await this.look();
      return true;
    } catch (error) {
      if (owed) return false;
      throw error;
    }
  }
}
