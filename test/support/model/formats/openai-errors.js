const INVALID = 'invalid_request_error';

const ERRORS = {
  auth: [401, INVALID, 'invalid_api_key', 'Incorrect API key provided.'],
  quota: [429, 'insufficient_quota', 'insufficient_quota', 'You exceeded your current quota.'],
  'rate-limit': [429, 'tokens', 'rate_limit_exceeded', 'Rate limit reached for tokens per min.'],
  overload: [503, 'server_error', 'server_is_overloaded', 'The server is overloaded.'],
  'context-overflow': [400, INVALID, 'context_length_exceeded', 'Your input is too large.'],
  'bad-request': [400, INVALID, 'invalid_json_schema', 'Invalid schema for response_format.'],
};

export function error(name, message) {
  const [status, type, code, usual] = ERRORS[name];
  return { status, body: { error: { message: message ?? usual, type, param: null, code } } };
}
