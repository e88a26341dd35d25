// Who answered, and when.

import type { RunRecord } from '../../domain/record.js';
import type { Seat } from '../../domain/seat.js';
import { clip } from '../../util/text.js';
import { groupBy } from '../groups.js';
import { rollCall, rollCallRemarks, silentSeats } from '../roll-call.js';
import { describeSeat, remedyOf } from '../seat-text.js';
import { costText, durationText, sentence, tokensText } from '../words.js';
import { h, mark, words, type Html } from './markup.js';

export function rollCallSection(record: RunRecord): Html {
  const silent = groupBy(silentSeats(record), ({ reviewer }) => reviewer);
  const rows = rollCall(record).map(({ reviewer, optional, answered, seats, findings }) => {
    const tone = answered === seats ? 'good' : 'doubt';
    const causes = (silent.get(reviewer) ?? []).map(
      (seat) =>
        h`<p><code>${clip(seat.id, 80)}</code> ${words(`${sentence(describeSeat(seat))} ${remedyOf(seat)}`)}</p>`,
    );
    return h`<tr class="${tone}"><th scope="row"><span>${mark(tone)}<span>${clip(reviewer, 80)}${optional && h` <small>optional</small>`}</span></span></th><td>${answered} of ${seats}</td><td><span>${findings}</span>${causes}</td></tr>`;
  });
  return h`<section id="roll-call"><header><h2>Roll call</h2></header><div class="panel"><table class="roll">
<thead><tr><th scope="col">Reviewer</th><th scope="col">Answered</th><th scope="col">Findings</th></tr></thead>
<tbody>${rows}</tbody></table></div>${rollCallRemarks(record).map(
    (remark) => h`<p class="aside">${words(clip(remark, 2000))}</p>`,
  )}</section>`;
}

function timelineRow(seat: Seat, totalMs: number): Html {
  const share = (ms: number) => Math.min(100, Math.max(0, (100 * ms) / totalMs));
  const width = Math.max(0.8, share(seat.durationMs));
  const start = Math.min(100 - width, share(seat.startMs));
  const silent = seat.outcome === 'could-not-answer';
  const about = [silent && 'could not answer', seat.model ?? seat.provider].filter(Boolean);
  // An SVG is placed by attributes, so the page needs no inline styles.
  const bar =
    !seat.reused &&
    h`<rect x="${start.toFixed(2)}%" width="${width.toFixed(2)}%" height="100%" rx="3"/>`;
  return h`<tr class="${silent ? 'doubt' : 'plain'}"><th scope="row">${clip(seat.id, 80)}<small>${clip(about.join(' · '), 120)}</small></th><td class="span"><svg aria-hidden="true">${bar}</svg></td><td>${seat.reused ? 'reused' : durationText(seat.durationMs)}</td><td title="${seat.tokens && tokensText(seat.tokens)}">${costText(seat.costUsd)}</td></tr>`;
}

export function timelineSection({ seats, provenance, cost }: RunRecord): Html | null {
  const sat = seats
    .filter(({ outcome }) => outcome !== 'not-applicable')
    .sort((a, b) => a.startMs - b.startMs);
  if (sat.length === 0) return null;
  const totalMs = sat.reduce(
    (most, seat) => Math.max(most, seat.startMs + seat.durationMs),
    Math.max(1, provenance.durationMs),
  );
  const tokens = Object.values(cost.tokens).some((count) => count > 0) && tokensText(cost.tokens);
  return h`<section id="timeline"><header><h2>Timeline</h2><p>${tokens}</p></header><div class="panel"><table class="timeline">
<thead><tr><th scope="col">Seat</th><th scope="col">When</th><th scope="col">Time</th><th scope="col">Cost</th></tr></thead>
<tbody>${sat.map((seat) => timelineRow(seat, totalMs))}</tbody>
<tfoot><tr><th scope="row" colspan="2">Whole run</th><td>${durationText(totalMs)}</td><td>${costText(cost.usd)}</td></tr></tfoot></table></div></section>`;
}
