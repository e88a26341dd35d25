// A backtest of 100 changes against one of ten, on the built-in panel and an instant model.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { built } from '../../support/launch.js';
import { aFolder, aRepository, removeFolders } from '../../support/repository.js';
import { startModel } from '../../support/model/server.js';
import { DEFECT, pathOf, repositoryOf } from '../code.js';
import { timeRatio } from '../rows.js';
import { answerTo, findingAt } from '../scene.js';
import { race, timed } from '../timing.js';

export async function measure() {
  const files = repositoryOf(100);
  const repository = aRepository(files);
  // Every fifth change has a defect, which is then followed through all the later ones.
  for (let change = 0; change < 100; change++) {
    const path = pathOf(change);
    const added = change % 5 === 0 ? DEFECT : `export const limit = ${change};`;
    repository.commit({ [path]: `${added}\n${files[path]}` });
  }
  const model = await startModel((request) => {
    const [, path = ''] = /^\+\+\+ b\/(\S+)/m.exec(request.text) ?? [];
    return answerTo(request, findingAt(path, 1));
  });
  const env = { ANTHROPIC_API_KEY: 'a-dummy-key', ANTHROPIC_BASE_URL: model.url };
  const backtestOf = (last) => async () => {
    const folder = aFolder();
    const args = ['backtest', '--yes', `--last=${last}`, `--out=${folder}`];
    const command = [process.execPath, built('cli.js'), ...args];
    const run = await timed(command, { folder, cwd: repository.root, env });
    const { totals } = JSON.parse(readFileSync(join(folder, 'backtest.json'), 'utf8'));
    assert.deepEqual([totals.changes, totals.blocked], [last, last / 5]);
    return run;
  };
  try {
    const rivals = { ten: backtestOf(10), hundred: backtestOf(100) };
    await rivals.ten();
    const { hundred, ten } = await race(rivals, { rounds: 3, warmUp: false });
    return [timeRatio('A backtest of 100 changes / of ten', [hundred, ten], 11)];
  } finally {
    await model.close();
    removeFolders();
  }
}
