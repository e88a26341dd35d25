import { built, launch } from './launch.js';
import { launchStep } from './warm.js';

/** Starts the built CLI. Options (`cwd`, `env`, `stdin`) and result are those of `launch`. */
export function startCli(args, options = {}) {
  return launch(built('cli.js'), args, options);
}

/** Gives `{ code, signal, stdout, stderr, log }`. */
export function runCli(args, options = {}) {
  if ('stdin' in options) return startCli(args, options).done;
  return launchStep(built('cli.js'), { ...options, args }).done;
}
