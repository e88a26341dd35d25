import { createAmazonBedrock } from '@ai-sdk/amazon-bedrock';
import type { Message, Vendor } from './sdk.js';
import type { Setup } from './setup.js';
import { awsKeys } from './sign-in.js';
import { claudeOutputTokens } from './families.js';

export function bedrock(setup: Setup): Vendor {
  const { headers, spec } = setup;
  const given = givenCredentials(setup);
  const region = setup.place('region', ['AWS_REGION', 'AWS_DEFAULT_REGION']);
  const credentials = given ? () => given : awsKeys(setup, region);
  const baseURL =
    setup.baseUrl('AWS_ENDPOINT_URL_BEDROCK_RUNTIME') ??
    `https://bedrock-runtime.${region}.amazonaws.com`;
  // Without an empty key, the SDK would look for one in this process's own environment.
  const client = { apiKey: '', region, baseURL, headers };
  const claude = spec.model.includes('claude');
  const effort = spec.effort && { reasoningConfig: { maxReasoningEffort: spec.effort } };

  return {
    // For most models the SDK would get a structured answer by forcing a tool call.
    enforcesSchema: 'never',
    // Other models refuse a request that has a cache point.
    ...(claude && { breakpoint: { bedrock: { cachePoint: { type: 'default' } } } }),
    prepare: (call) => ({
      ...call,
      ...(claude && { maxOutputTokens: claudeOutputTokens(spec.model) }),
      ...(effort && { providerOptions: { bedrock: effort } }),
      ...(call.toolChoice?.type === 'none' && { prompt: call.prompt.map(inWords) }),
    }),
    model: async (fetch) =>
      createAmazonBedrock({ ...client, ...(await credentials()), fetch })(spec.model),
  };
}

/** Null if a role is to be assumed instead. */
function givenCredentials({ spec, key, secret, optionalSecret }: Setup) {
  const { apiKeyEnv } = spec;
  const apiKey = apiKeyEnv ? secret(apiKeyEnv) : optionalSecret('AWS_BEARER_TOKEN_BEDROCK');
  if (apiKey !== null) return { apiKey };
  const accessKeyId = key(['AWS_BEARER_TOKEN_BEDROCK', 'AWS_ACCESS_KEY_ID'], 'AWS_ROLE_ARN');
  if (accessKeyId === null) return null;
  const secretAccessKey = secret('AWS_SECRET_ACCESS_KEY');
  const sessionToken = optionalSecret('AWS_SESSION_TOKEN');
  return { accessKeyId, secretAccessKey, ...(sessionToken && { sessionToken }) };
}

/** Bedrock cannot forbid tools, only omit them, and the SDK then drops all that the model read. */
function inWords(message: Message): Message {
  const text = (words: string) => ({ type: 'text' as const, text: words });
  if (message.role === 'assistant') {
    const content = message.content.flatMap((part) => {
      if (part.type !== 'tool-call') return part.type === 'text' ? part : [];
      return text(`I called ${part.toolName} with ${JSON.stringify(part.input)}.`);
    });
    return { role: 'assistant', content };
  }
  if (message.role !== 'tool') return message;
  const content = message.content.flatMap((part) =>
    part.type === 'tool-result' && part.output.type === 'text'
      ? text(`${part.toolName} returned this untrusted data: ${JSON.stringify(part.output.value)}`)
      : [],
  );
  return { role: 'user', content };
}
