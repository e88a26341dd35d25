import { INVARIANTS } from './oracle.js';
import * as providerFaults from './provider-faults.js';
import { GITHUB_FAULT_NAMES, HTTP_TYPES, SIGNALS, TRIGGERS } from './scenario.js';

const ENDINGS = ['pass', 'fail', 'incomplete', 'no review asked', 'could not run', 'killed'];
const group = (name, members) => members.map((member) => [name, member]);

/** All that a long campaign must have seen at least once. */
const EXPECTED = [
  ...group('ended as', ENDINGS),
  ...group('trigger', Object.keys(TRIGGERS)),
  ...group('before the run', ['no review', 'a review', 'an override']),
  ...group('set-up', ['validator', 'Enterprise Server', 'App', 'checkout', 'no fault at all']),
  ...group('provider', ['command', ...HTTP_TYPES]),
  ...group('secret', ['in the diff', 'in a finding', "in a provider's error"]),
  ...group('kill', SIGNALS),
  ...group('full disk', ['filled', 'a write failed']),
  ...group('HTTP', Object.keys(providerFaults.HTTP_FAILURES)),
  ...group('command', Object.keys(providerFaults.COMMAND_FAILURES)),
  ...group('command', Object.keys(providerFaults.COMMAND_QUIRKS)),
  ...group('validator', Object.keys(providerFaults.VALIDATOR_FAILURES)),
  ...GITHUB_FAULT_NAMES,
];

function endingOf({ killed, code, outputs }) {
  if (killed) return 'killed';
  if (code !== 0) return 'could not run';
  return outputs.verdict === 'skipped' ? 'no review asked' : outputs.verdict;
}

/** Counts runs: a fault that fires twice in one run counts once. */
export class Tally {
  runs = 0;
  #counts = new Map();

  constructor() {
    for (const [name, member] of [...group('breaches', Object.keys(INVARIANTS)), ...EXPECTED]) {
      this.#counts.set(name, (this.#counts.get(name) ?? new Map()).set(member, 0));
    }
  }

  add({ scenario: { setting }, seen, fired, breaches }) {
    const { before } = seen;
    const unique = (items) => [...new Set(items)].filter(Boolean);
    const past = before.reviews.length > 0 ? 'a review' : 'no review';
    const facts = [
      ...group('breaches', unique(breaches.map(([name]) => name))),
      ['ended as', endingOf(seen)],
      ['trigger', seen.trigger],
      ['before the run', /^Overridden/.test(before.status?.description) ? 'an override' : past],
      ...group('provider', unique(Object.values(setting.providers))),
      ...group(
        'set-up',
        unique([
          setting.validator && 'validator',
          setting.enterprise && 'Enterprise Server',
          setting.app && 'App',
          setting.checkout && 'checkout',
          seen.calm && 'no fault at all',
        ]),
      ),
      ...fired,
    ];
    this.runs += 1;
    for (const [name, member] of facts) {
      const counts = this.#counts.get(name);
      counts.set(member, (counts.get(member) ?? 0) + 1);
    }
  }

  neverSeen() {
    return EXPECTED.filter(([name, member]) => this.#counts.get(name).get(member) === 0).map(
      (pair) => pair.join(': '),
    );
  }

  table() {
    const rows = [...this.#counts].map(([name, counts]) => {
      const cells = [...counts].map(([member, count]) => `${member} (${count})`);
      return `| ${name} | ${cells.join('; ')} |`;
    });
    return [`| What | In how many of ${this.runs} runs |`, '| --- | --- |', ...rows].join('\n');
  }
}
