import { isMadeUpToken } from './placeholders.js';
import { secretAt, type Secret } from './secret.js';

interface Format {
  name: string;
  /** Matches the value alone. Every repetition is bounded, which keeps a scan linear. */
  pattern: RegExp;
  /** Text close by which shows that this value is meant to be public. */
  publicNear?: RegExp;
  /** The other half of the credential, which nothing but standing close by gives away. */
  partner?: RegExp;
}

/** What secretlint's preset lacks, has only in an older form, or finds only in certain files. */
const FORMATS: Format[] = [
  {
    name: 'An AWS access key id',
    pattern: /\b(?:AKIA|ASIA)[A-Z0-9]{16}(?![\w+/])/g,
    publicNear: /X-Amz-Credential=|AWSAccessKeyId=/,
    partner: /(?<![\w+/])[A-Za-z0-9+/]{40}(?![\w+/=])/g,
  },
  { name: 'An Amazon Bedrock API key', pattern: /\bABSKQmVkcm9ja0FQSUtleS[\w+/]{60,250}={0,2}/g },
  { name: 'An Anthropic key', pattern: /\bsk-ant-[a-z]{3,5}\d\d-[\w-]{80,200}/g },
  { name: 'An OpenAI key', pattern: /\bsk-[\w-]{20,100}T3BlbkFJ[\w-]{20,100}/g },
  {
    name: 'A Google API key',
    pattern: /\bAIza[\w-]{35}(?![\w-])/g,
    publicNear: /firebase|authDomain|"current_key"|maps\.googleapis\.com/i,
  },
  { name: 'An OpenRouter key', pattern: /\bsk-or-v1-[0-9a-f]{64}\b/g },
  { name: 'A Perplexity key', pattern: /\bpplx-[A-Za-z0-9]{48}\b/g },
  { name: 'A Replicate token', pattern: /\br8_[A-Za-z0-9]{37}\b/g },
  { name: 'An xAI key', pattern: /\bxai-[A-Za-z0-9]{80}\b/g },
  { name: 'A registry token', pattern: /(?<=:_authToken=["']?)[\w+/=.-]{20,2000}/g },
];

const NEAR = 200;

export function findOwnFormats(text: string): Secret[] {
  return FORMATS.flatMap(({ name, pattern, publicNear, partner }) =>
    Array.from(text.matchAll(pattern)).flatMap(({ 0: value, index }) => {
      const around = text.slice(Math.max(0, index - NEAR), index + value.length + NEAR);
      if (isMadeUpToken(value) || publicNear?.test(around)) return [];
      const values = [value, ...((partner && around.match(partner)) ?? [])];
      return { ...secretAt(name, index, value), values };
    }),
  );
}
