// Secrets of many shapes, in the places where people leave them.
import { randomOf } from '../support/random.js';

const join = (...pieces) => pieces.join('');
export const edge = (word) => join('-----', word, ' RSA PRIVATE KEY-----');
export const url = (password, host = 'db.shop.net') =>
  join('postgres://app:', password, '@', host, '/shop');

/** Each maker plants new secrets. `leaksIn(text)` gives those of which the text holds a piece. */
export function planter(seed) {
  const random = randomOf(seed);
  const planted = [];
  const keep = (value) => (planted.push(value), value);
  // The digits keep it from reading as a name by chance.
  const noise = (length) => keep(`7${random.text(3)}4${random.text(3)}9${random.text(length - 9)}`);
  const wordy = () =>
    keep(`${random.pick(['Winter', 'copper', 'Maple'])}Owl${planted.length + 1000}`);
  const tokens = [
    () => join('gh', 'p_', noise(36)),
    () => join('sk-ant-', 'api03-', noise(93), 'AA'),
    () => join('sk_', 'live_', noise(24)),
    () => join('AI', 'za', noise(35)),
    () => join('gsk', '_', noise(52)),
    () => join('np', 'm_', noise(36)),
  ];
  const token = () => random.pick(tokens)();
  const key = () => [
    edge('BEGIN'),
    noise(64),
    keep(`Sole+${random.text(59)}`),
    noise(64),
    noise(24),
    edge('END'),
  ];
  const text = (...lines) => `${lines.flat().join('\n')}\n`;
  return {
    ...{ planted, noise, wordy, token, key },
    files: (folder) => ({
      [`${folder}/.env`]: text(
        `TOKEN=${token()}`,
        `DB_PASSWORD=${wordy()}`,
        `export JWT_SECRET="${noise(20)}"`,
        `DATABASE_URL=${url(wordy(), 'db')}`,
      ),
      [`${folder}/app.yml`]: text(
        `password: ${wordy()}\r`,
        `api_key: '${noise(32)}'\r`,
        '- name: SMTP_PASSWORD\r',
        `  value: ${wordy()}\r`,
      ),
      [`${folder}/settings.json`]: JSON.stringify({
        db: `Server=db;Password=${wordy()};Pooling=true`,
        private_key: key().join('\n'),
      }),
      [`${folder}/pom.xml`]: text(`<password>${wordy()}</password>`),
      [`${folder}/client.js`]: text(
        tokens.map((make) => `use("${make()}");`),
        `const dbPassword = '${noise(16)}';`,
        `headers.authorization = "Bearer ${noise(40)}";`,
        `connect("${url(noise(14))}");`,
      ),
      [`${folder}/id_rsa`]: text(key()),
      [`${folder}/deploy.ps1`]: Buffer.from(`\uFEFF$t = "${token()}"\r\n`, 'utf16le'),
      [`${folder}/${tokens[0]()}.txt`]: 'a note\n',
    }),
    leaksIn(found) {
      const plain = found.replace(/\0|\\u0000/g, '');
      return planted.filter((value) =>
        [value.slice(0, 14), value.slice(-14)].some((piece) => plain.includes(piece)),
      );
    },
  };
}
