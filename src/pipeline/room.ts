import { Dispatcher } from '../panel/dispatcher.js';
import type { Room } from '../panel/room.js';
import { createProvider } from '../providers/provider.js';
import type { Host, Request, Subject } from './job.js';
import { learnSecrets } from './masking.js';
import type { Prepared } from './prepare.js';
import { budgetOf } from './spending.js';

export function openRoom(subject: Subject, prepared: Prepared, request: Request, host: Host): Room {
  const { env, workFolder, masker } = host;
  const redact = (text: string) => masker.mask(text);
  const addSecret = (value: string) => {
    masker.add(value);
  };
  const dispatcher = new Dispatcher(
    (spec) => createProvider(spec, { env, workFolder, redact, addSecret }),
    budgetOf(subject.manifest.settings, subject.past, request),
  );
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
    learnSecrets: (text) => learnSecrets(masker, text),
  };
}
