// Plays every provider from its script, and writes down what each really delivered.
import { startModel } from '../support/model/server.js';
import { CLAIMS, editionLine, PATHS, quoteOf } from './code.js';
import { COMMAND_FAILURES, COMMAND_QUIRKS, HTTP_FAILURES } from './provider-faults.js';
import { VALIDATOR_FAILURES } from './provider-faults.js';

/** `cue(...)` starts a run, and gives the lists that fill up during it. */
export async function startReviewers(setting, secrets) {
  let run;

  function play(provider, text) {
    const { scripts, fire, answers, rulings, asked, onRequest } = run;
    const script = scripts[provider];
    const command = setting.providers[provider] === 'command';
    const failure = script.recovers && asked.has(provider) ? null : script.failure;
    asked.add(provider);
    onRequest();

    // The secret may be masked in what is sent, but a reviewer can still read it in the file.
    const inDiff = shows(text, 'credential');
    const known = [secrets.key, secrets.stray, ...(inDiff ? [secrets.diff] : [])];
    const leak = script.leaks ? `It used ${known.join(' and ')} today.` : undefined;
    const candidates = provider === setting.validator ? candidatesIn(text) : null;
    const send = (answer) => (command ? { stdout: answer } : { text: answer });

    if (failure in VALIDATOR_FAILURES) {
      fire('validator', failure);
      const given = VALIDATOR_FAILURES[failure](candidates.map(({ id }) => id));
      return send(JSON.stringify({ rulings: given }));
    }
    const { answer, told } = candidates ? rule(candidates, leak) : review(script, text, leak);
    if (failure) {
      fire(command ? 'command' : 'HTTP', failure);
      const fail = (command ? COMMAND_FAILURES : HTTP_FAILURES)[failure];
      const reply = fail(JSON.stringify(answer), leak);
      if (JSON.stringify(reply).includes(secrets.key)) fire('secret', "in a provider's error");
      return reply;
    }
    if (candidates) rulings.push(...told);
    else answers.push({ reviewer: provider.replace('-spare', ''), ...told });
    if (leak && told.claims?.length > 0) fire('secret', 'in a finding');
    if (inDiff) fire('secret', 'in the diff');
    if (!script.quirk) return send(JSON.stringify(answer));
    fire('command', script.quirk);
    return COMMAND_QUIRKS[script.quirk](JSON.stringify(answer));
  }

  function review({ says }, text, leak = '') {
    const read = Object.keys(PATHS).flatMap((file) =>
      [...Array(20).keys()]
        .filter((edition) => text.includes(`+${editionLine(file, edition)}`))
        .map((edition) => [file, edition]),
    );
    const editions = Object.fromEntries(read);
    const claims = says.filter((key) => {
      const { file, flaw } = CLAIMS[key];
      return file in editions && (!flaw || shows(text, key));
    });
    const findings = claims.map((key) => {
      const { file, line, severity, title, body } = CLAIMS[key];
      return {
        ...{ path: PATHS[file], startLine: line, endLine: line, side: 'head', severity, title },
        quote: quoteOf(key, secrets.diff),
        category: key,
        body: `${body} ${leak}`,
        suggestion: leak && `// ${leak}`,
        witness: { kind: 'trace', subject: key, detail: `${body} ${leak}`, anchors: [] },
        reference: '',
      };
    });
    return { answer: { findings, good: [`Small and clear. ${leak}`] }, told: { editions, claims } };
  }

  function rule(candidates, leak = '') {
    const told = candidates.map(({ id, title }) => {
      const claim = Object.keys(CLAIMS).find((key) => CLAIMS[key].title === title);
      return { id, claim, ruling: setting.rulings[claim] };
    });
    const reason = `Worked out from the code. ${leak}`;
    const rulings = told.map(({ id, ruling }) => ({ id, ruling, reason, duplicateOf: '' }));
    return { answer: { rulings }, told };
  }

  const model = await startModel(({ model: name, text }) => play(name, text), {
    other: ({ path, raw }) => ({ body: play(path.slice(1), raw) }),
  });
  return {
    model,
    cue(given) {
      run = { ...given, answers: [], rulings: [], asked: new Set() };
      return run;
    },
    async stop() {
      await model.close();
      // A killed action breaks off its requests; anything else is a bug in the campaign.
      const bug = model.errors.find(({ code }) => code !== 'ECONNRESET');
      if (bug) throw bug;
    },
  };
}

const shows = (text, key) => text.includes(`+${CLAIMS[key].flaw.split('SECRET')[0]}`);

const candidatesIn = (text) => JSON.parse(/^\{"candidates":.*$/m.exec(text)[0]).candidates;
