import type { Finding } from '../domain/finding.js';
import type { Panel } from '../domain/manifest.js';
import { reviewerOf, type Seat } from '../domain/seat.js';
import { stands } from '../findings/standing.js';
import type { Manifest } from '../manifest/load.js';

/** Reviewers that another panel would seat, and so could still be asked about their findings. */
export function reviewersElsewhere(
  { definition }: Manifest,
  panel: Panel,
): (name: string) => boolean {
  const all = new Set([...definition.panels.values()].flatMap(({ reviewers }) => reviewers));
  return (name) => all.has(name) && !panel.reviewers.some((reviewer) => reviewer.name === name);
}

/** A finding whose code has gone would otherwise go on standing with no word of what it waits for. */
export function awaitedNotes(
  findings: readonly Finding[],
  seats: readonly Seat[],
  { definition }: Manifest,
  askWith: '/review' | '--panel',
): string[] {
  const seated = new Set(seats.map(({ reviewer }) => reviewer));
  const notes = findings
    .filter((finding) => stands(finding) && finding.tracking.gone)
    .flatMap(({ foundBy }) => {
      const names = foundBy.map(reviewerOf);
      const found = [...definition.panels].find(([, { reviewers }]) =>
        reviewers.includes(names[0] ?? ''),
      );
      if (!found || names.some((name) => seated.has(name))) return [];
      return `The code of a finding by ${names[0] ?? ''} has changed, and it stands until that reviewer has read the new code. Ask for the panel ${found[0]}: \`${askWith} ${found[0]}\`.`;
    });
  return [...new Set(notes)];
}
