// Stands in front of a real CLI, passes everything through, and logs what it prints as it comes.
import { spawn } from 'node:child_process';
import { appendFileSync, existsSync, readFileSync } from 'node:fs';

const [log, program, ...args] = process.argv.slice(2);
const note = (entry) => appendFileSync(log, `${JSON.stringify(entry)}\n`);

note({ started: true });
const child = spawn(program, args, { stdio: ['inherit', 'pipe', 'pipe'] });
for (const stream of ['stdout', 'stderr']) {
  child[stream].setEncoding('utf8').on('data', (text) => {
    note({ stream, text });
    process[stream].write(text);
  });
}
child.on('close', (code) => {
  const file = args.find((_, index) => args[index - 1] === '--usage-output-file');
  note({ code, usage: file && existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : null });
  process.exitCode = code ?? 1;
});
