import { createHash } from 'node:crypto';
import type { ChangedFile } from '../domain/change.js';
import { digest } from '../util/hash.js';
import { LIMITS } from '../domain/limits.js';
import { decodeName } from './names.js';
import type { RawChange } from './raw-diff.js';
import type { LineKind } from './sections.js';
import { kindOf } from './store.js';

export type Content = 'text' | 'binary' | 'symlink' | 'submodule';

/** A change, and what each side that exists holds. */
export interface Classified extends RawChange {
  ignored: boolean;
  was: Content | null;
  is: Content | null;
}

const HASH_BATCH = 64 * 1024;

/** Takes in one file's lines of the diff, and keeps them only while they can be shown. */
export class FilePatch {
  /** Bytes that count against the limits. */
  size = 0;
  /** Git shows a change of type as a removal and then an addition. */
  sectionsLeft: number;
  private text = '';
  private added = 0;
  private removed = 0;
  private readonly hash = createHash('sha256');
  private unhashed = '';
  private readonly binary: boolean;

  constructor(private readonly change: Classified) {
    const { before, after, was, is } = change;
    this.sectionsLeft = before && after && kindOf(before.mode) !== kindOf(after.mode) ? 2 : 1;
    this.binary = [was, is].includes('binary') && ![was, is].includes('text');
  }

  get path(): string {
    return decodeName((this.change.after ?? this.change.before)?.name ?? '');
  }

  take(text: string, kind: LineKind, first: boolean): void {
    if (kind === 'section' && first) this.sectionsLeft--;
    if (kind !== 'section' && kind !== 'header') {
      if (this.binary) return;
      if (first && kind === 'added') this.added++;
      if (first && kind === 'removed') this.removed++;
      if (kind !== 'range') this.unhashed += text;
      else if (first) this.unhashed += '@@\n';
      if (this.unhashed.length > HASH_BATCH) this.flushHash();
    }
    if (this.change.ignored) return;
    this.size += text.length;
    this.text = this.size > LIMITS.patchBytes ? '' : this.text + text;
  }

  finish(): Omit<ChangedFile, 'hunks'> {
    const { before, after, was, is } = this.change;
    const renamed = before && after && before.name !== after.name;
    const patch = Buffer.from(this.binary ? asBinary(this.text) : this.text, 'latin1');
    const withheld = this.withheld();
    const content = is ?? was;
    return {
      path: this.path,
      previousPath: renamed ? decodeName(before.name) : null,
      status: renamed ? 'renamed' : before && after ? 'modified' : after ? 'added' : 'removed',
      patch,
      added: this.added,
      removed: this.removed,
      patchHash: this.patchHash(),
      absent: withheld ?? (content === 'text' ? null : content),
      readable: !withheld && (was === 'text' || is === 'text'),
    };
  }

  private withheld(): 'ignored' | 'too-large' | null {
    if (this.change.ignored) return 'ignored';
    return this.size > LIMITS.patchBytes ? 'too-large' : null;
  }

  private patchHash(): string {
    this.flushHash();
    // A binary has no lines, so its ids stand for them.
    const sides = [this.change.before, this.change.after].map((side) =>
      side ? `${side.mode} ${this.binary ? side.id : ''} ${side.name}` : '',
    );
    return digest(...sides, this.hash.digest());
  }

  private flushHash(): void {
    this.hash.update(this.unhashed, 'latin1');
    this.unhashed = '';
  }
}

/** The header that git writes for a binary, from the one that it wrote for the file as text. */
function asBinary(header: string): string {
  return header.replace(
    /\n--- ([^\t\n]*)\t?\n\+\+\+ ([^\t\n]*)\t?\n/g,
    '\nBinary files $1 and $2 differ\n',
  );
}
