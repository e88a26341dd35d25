import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Has `openssl` make a certificate for 127.0.0.1 that is its own authority. `file` holds it. */
export function makeCertificate(folder) {
  const [keyFile, file] = ['key.pem', 'authority.pem'].map((name) => join(folder, name));
  const request = 'req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=stand-in'.split(' ');
  const address = ['-addext', 'subjectAltName=IP:127.0.0.1'];
  execFileSync('openssl', [...request, ...address, '-keyout', keyFile, '-out', file], {
    stdio: 'pipe',
  });
  return { file, key: readFileSync(keyFile, 'utf8'), cert: readFileSync(file, 'utf8') };
}
