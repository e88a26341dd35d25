import { once } from '../util/lazy.js';
import { Budget } from '../panel/budget.js';
import { Dispatcher } from '../panel/dispatcher.js';
import type { Room } from '../panel/room.js';
import { createProvider } from '../providers/provider.js';
import type { Host, Request, Subject } from './job.js';
import { learnSecrets, learnSecretsOfChange } from './masking.js';
import type { Prepared } from './prepare.js';
import { limitsOf } from './spending.js';

/** By then the requests are out, and the thread is idle until the replies end. */
const SCAN_AFTER_MS = 1000;

export function openRoom(subject: Subject, prepared: Prepared, request: Request, host: Host): Room {
  const { env, workFolder, masker } = host;
  const redact = (text: string) => masker.mask(text);
  const addSecret = (value: string) => {
    masker.add(value);
  };
  const dispatcher = new Dispatcher(
    (spec) => createProvider(spec, { env, workFolder, redact, addSecret }),
    new Budget(limitsOf(subject.manifest.settings, subject.past, request)),
  );
  const scanChange = once(() => learnSecretsOfChange(masker, prepared.view));
  setTimeout(() => void scanChange().catch(() => undefined), SCAN_AFTER_MS).unref();
  const { files, rules, brief, longestLensBytes } = prepared;
  const { reports } = request;
  return {
    range: subject.range,
    files,
    rules,
    brief,
    longestLensBytes,
    dispatcher,
    reports,
    redact,
    async learnSecrets(text = '') {
      await scanChange();
      if (text) await learnSecrets(masker, text);
    },
  };
}
