import type { Progress, Seat } from '../domain/seat.js';
import { logText } from '../report/escape.js';
import { describeSeat } from '../report/seat-text.js';
import { painter, wrap } from '../report/terminal.js';
import { countOf, durationText } from '../report/words.js';
import type { Io } from './io.js';

const SPINNER = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MS = 100;
const MOST_LIVE_LINES = 12;

/** Shows each seat start and end on stderr: redrawn in place on a terminal, line by line elsewhere. */
export async function withProgress<T>(
  io: Io,
  work: (onProgress: (progress: Progress) => void) => Promise<T>,
): Promise<T> {
  const { live } = io;
  const paint = painter(live?.colour ?? false);
  const running = new Map<string, number>();
  let drawn = 0;

  const fit = (line: string) => (live ? (wrap(line, live.width - 3, true)[0] ?? '') : line);
  const draw = (finished: string) => {
    const now = Date.now();
    const spinner = paint('cyan', SPINNER[Math.floor(now / FRAME_MS) % SPINNER.length] ?? '');
    const lines = [...(live ? running : [])]
      .slice(0, MOST_LIVE_LINES)
      .map(
        ([seat, since]) => `${spinner} ${fit(`${seat} ${Math.floor((now - since) / 1000)} s`)}\n`,
      );
    io.err((drawn > 0 ? `\x1b[${drawn}A\x1b[J` : '') + finished + lines.join(''));
    drawn = lines.length;
  };
  const ended = (seat: Seat) => {
    const mark = seat.outcome === 'answered' ? paint('green', '✓') : paint('yellow', '✗');
    const time = seat.durationMs > 0 ? ` (${durationText(seat.durationMs)})` : '';
    return `${mark} ${fit(logText(`${seat.id} ${describeSeat(seat)}${time}`))}\n`;
  };

  const timer = live && setInterval(draw, FRAME_MS, '');
  try {
    return await work((progress) => {
      if (progress.kind === 'seat-start') {
        running.set(progress.seat, Date.now());
        draw(live ? '' : `  ${progress.seat} started on ${countOf(progress.files, 'file')}\n`);
      } else if (progress.kind === 'seat-end') {
        running.delete(progress.seat.id);
        draw(progress.seat.outcome === 'not-applicable' ? '' : ended(progress.seat));
      } else {
        draw(`${paint('dim', logText(progress.text))}\n`);
      }
    });
  } finally {
    if (timer) clearInterval(timer);
    running.clear();
    draw('');
  }
}
