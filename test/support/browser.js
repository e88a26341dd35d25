import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];
const { CHROMIUM_PATH, PATH = '', CI } = process.env;

const candidates = CHROMIUM_PATH
  ? [CHROMIUM_PATH]
  : NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
const executablePath = candidates.find((path) => existsSync(path));

export const NO_BROWSER = 'No Chromium was found. Install it, or set CHROMIUM_PATH.';

/** A fresh machine may skip the browser tests. CI may not. */
export const skipsBrowser = executablePath === undefined && !CI;

export function startBrowser() {
  if (executablePath === undefined) throw new Error(NO_BROWSER);
  return createRequire(import.meta.url)('playwright-core').chromium.launch({
    executablePath,
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ],
  });
}
