// Photographs the board at desktop and phone width, light and dark, for a pass, a fail, an
// incomplete run, 200 findings and the list of pull requests. Each record comes from a run of the built command line over a
// small example, against the stand-in GitHub and a model server whose answers are scripted here.
//
//   npm run bundle && node test/manual/screenshots.js OUT_FOLDER [SCENE...]
//
// OUT_FOLDER/board.png is the picture in docs/images/.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { startBrowser } from '../support/browser.js';
import { runCli, startCli } from '../support/cli.js';
import { startGitHub } from '../support/github/index.js';
import { startModel } from '../support/model/server.js';

const BASE = {
  'src/refunds.js': `import { gateway } from './gateway.js';
import { orders } from './orders.js';

export async function refund(orderId) {
  const order = await orders.find(orderId);
  if (order.refunded) throw new Error('Already refunded');
  await gateway.refund(order.chargeId, order.total);
  await orders.update(orderId, { refunded: true });
}
`,
  'src/support.js': `import { refund } from './refunds.js';

export async function closeComplaint(ticket) {
  await refund(ticket.orderId);
  return { ...ticket, state: 'closed' };
}
`,
};
const HEAD = {
  'src/refunds.js': `import { gateway } from './gateway.js';
import { orders } from './orders.js';

export async function refund(orderId, cents) {
  const order = await orders.find(orderId);
  if (cents > order.total) throw new Error('More than was paid');
  await gateway.refund(order.chargeId, cents);
  await orders.update(orderId, { refunded: order.refunded + cents });
}
`,
  'src/routes.js': `import { refund } from './refunds.js';

export function routes(app) {
  app.post('/orders/:id/refund', async (req, res) => {
    await refund(req.params.id, req.body.cents);
    res.sendStatus(204);
  });
}
`,
  'package-lock.json': '{}\n',
};
const RATES = {
  'src/rates.js': Array.from({ length: 200 }, (_, n) => `export const rate${n} = 0.${n};\n`).join(
    '',
  ),
};

function claim(path, line, severity, title, body, more) {
  const quote = { ...BASE, ...HEAD, ...RATES }[path].split('\n')[line - 1];
  const witness = { kind: 'trace', subject: 'One call', detail: body, anchors: [{ path, line }] };
  const place = { path, startLine: line, endLine: line, side: 'head', quote };
  const rest = { category: 'correctness', suggestion: null, reference: null, witness };
  return { ...place, severity, title, body, ...rest, ...more };
}

const TWICE = claim(
  ...['src/refunds.js', 6, 'red', 'An order can be refunded for more than was paid'],
  'The check ignores `order.refunded`, so each partial refund is held only to the full total.',
  {
    suggestion: "  if (cents > order.total - order.refunded) throw new Error('More than is left');",
    witness: {
      kind: 'trace',
      subject: 'Two refunds of 4,000 on an order of 5,000',
      detail: 'The second should throw. Both pass, and 8,000 goes out.',
      anchors: [{ path: 'src/refunds.js', line: 7 }],
    },
  },
);
const FOUND = {
  correctness: [
    TWICE,
    claim(
      ...['src/support.js', 4, 'amber', 'Still calls `refund` without an amount'],
      '`cents` is undefined here, so the stored total becomes NaN.',
    ),
    claim('src/routes.js', 6, 'nit', 'Does not say what is left', 'A client has to ask again.'),
  ],
  security: [
    { ...TWICE, body: 'The check ignores `order.refunded`, so a partial refund can be repeated.' },
    claim('src/routes.js', 4, 'red', 'The route may be open to anyone', 'No guard is in sight.'),
    claim('src/routes.js', 5, 'amber', 'The id reaches a query', 'It could carry SQL.'),
  ],
};
const RULINGS = new Map([
  [TWICE.title, ['admit', 'Nothing between the check and the gateway looks at earlier refunds']],
  ['The route may be open to anyone', ['lead', 'The middleware is set up in another repository']],
  ['The id reaches a query', ['reject', 'It is passed as a bound parameter']],
]);
// Each has words of its own, so that none is merged with its neighbour.
const MANY = Array.from({ length: 200 }, (_, n) =>
  claim(
    ...['src/rates.js', n + 1, ['red', 'amber', 'amber', 'nit'][n % 4]],
    ...[`\`rate${n}\` k${n}a k${n}b is inexact`, `k${n}c k${n}d k${n}e k${n}f.`],
  ),
);

const found = (findings = [], good = []) => ({ answer: { findings, good } });
const SCENES = {
  pass: () => found([], ['The amount stays in whole cents from the route to the gateway.']),
  fail: (lens) => found(FOUND[lens]),
  incomplete: (lens) => (lens === 'correctness' ? found() : { fail: 'quota' }),
  list: () => found(),
  many: (lens) => found(lens === 'correctness' ? MANY : []),
};

const OTHERS = [
  ['Retry failed webhooks', 'failure', '2 findings block the merge.'],
  ['Round totals to whole cents', 'success', '3 of 3 reviewers answered. No findings. [#3:main]'],
  ['Drop the old export', 'error', 'Incomplete: 1 of 3 reviewers could not answer: security.'],
];

function answer(scene, { parts, text }) {
  const lens = /# Lens: (\w+)/.exec(text)?.[1];
  if (lens) return { ...SCENES[scene](lens), totalMs: 150 * lens.length };
  const asked = parts.join('\n');
  const { candidates } = JSON.parse(/^\{"candidates".*$/m.exec(asked)[0]);
  const rulings = candidates.map(({ id, title }) => {
    const [ruling, reason] = RULINGS.get(title) ?? ['admit', 'The code does as it says'];
    return { id, ruling, reason, duplicateOf: null };
  });
  return { answer: { rulings }, totalMs: 700 };
}

const manifestFor = (model) => ({
  version: 1,
  providers: {
    default: {
      ...{ type: 'openai-compatible', model: 'scripted', price: { input: 3, output: 15 } },
      'base-url': model.baseUrl('openai-compatible'),
    },
  },
  panels: {
    standard: { reviewers: ['secrets', 'correctness', 'security', 'tests'], validator: 'default' },
  },
});

async function photograph(browser, url, scene, out) {
  const sizes = { desktop: { width: 1100, height: 900 }, phone: { width: 390, height: 800 } };
  for (const [size, viewport] of Object.entries(sizes)) {
    for (const colorScheme of ['light', 'dark']) {
      const page = await browser.newPage({ viewport, colorScheme });
      const shoot = (name) => page.screenshot({ path: join(out, `${name}.png`) });
      const name = `${scene}-${size}-${colorScheme}`;
      await page.goto(url, { waitUntil: 'networkidle' });
      const height = Math.min(await page.evaluate('document.body.scrollHeight'), 3600);
      await page.setViewportSize({ ...viewport, height });
      await shoot(name);
      if (name === 'fail-desktop-light') {
        const card = await page.locator('.card').first().boundingBox();
        await page.setViewportSize({ width: 980, height: Math.ceil(card.y + card.height) + 76 });
        await shoot('board');
      }
      if (scene === 'fail') {
        await page.setViewportSize(viewport);
        await page.click('#send');
        await page.waitForSelector('dialog[open]');
        await shoot(`preview-${size}-${colorScheme}`);
        for (const key of ['Escape', 'j', 'e']) await page.keyboard.press(key);
        await page.waitForSelector('form');
        await shoot(`edit-${size}-${colorScheme}`);
      }
      await page.close();
    }
  }
}

const [out, ...chosen] = process.argv.slice(2);
if (!out) throw new Error('Usage: node test/manual/screenshots.js OUT_FOLDER [SCENE...]');
mkdirSync(out, { recursive: true });
const browser = await startBrowser();
for (const scene of chosen.length > 0 ? chosen : Object.keys(SCENES)) {
  const model = await startModel((request) => answer(scene, request));
  const files = { ...BASE, '.github/rollcall.yml': stringify(manifestFor(model)) };
  const github = await startGitHub({ repository: 'acme/shop', files });
  github.repo.openPull({
    title: 'Allow partial refunds',
    files: scene === 'many' ? { ...HEAD, ...RATES } : HEAD,
  });
  const settings = {
    cwd: github.repo.emptyWorkspace(),
    env: { ...github.env, GITHUB_TOKEN: github.issueToken({ login: 'maintainer' }) },
  };
  const { code } = await runCli(['review', '--pr', '1', '--out', 'draft'], settings);
  console.log(`${scene}: the review exited with ${code}`);
  for (const [title, state, description] of scene === 'list' ? OTHERS : []) {
    const { head } = github.repo.openPull({ title, files: { 'notes.md': title } });
    github.repo.addStatus(head, { state, description });
  }
  settings.env.XDG_STATE_HOME = settings.cwd;
  const board = startCli(scene === 'list' ? ['board'] : ['board', 'draft'], settings);
  try {
    await photograph(browser, (await board.waitFor(/^http\S+(?=\n)/m))[0], scene, out);
  } finally {
    board.kill('SIGTERM');
    await Promise.all([board.done, model.close(), github.stop()]);
  }
}
await browser.close();
