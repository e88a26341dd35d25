const AWS_KEYS =
  '<AccessKeyId>role-key-id</AccessKeyId><SecretAccessKey>role-secret-key</SecretAccessKey>';

/** The variables that GitHub gives a job with `id-token: write`, for a stand-in at `url`. */
export const oidcEnv = (url) => ({
  ACTIONS_ID_TOKEN_REQUEST_URL: `${url}/oidc?api-version=2.0`,
  ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'permit-of-the-job',
});

/** GitHub's OIDC issuer and every vendor's exchange, as `other` for `startModel`. */
export function signInServer({ seconds = 600 } = {}) {
  let issued = 0;
  return ({ path, headers, raw }) => {
    if (path.startsWith('/oidc')) {
      const allowed = headers.authorization === 'Bearer permit-of-the-job';
      return allowed ? { body: { value: `job-identity-${++issued}` } } : { status: 401 };
    }
    if (path.endsWith(':generateAccessToken')) return { body: { accessToken: 'account-token' } };
    if (!raw.includes(`job-identity-${issued}`)) return { status: 401 };
    if (raw.includes('AssumeRoleWithWebIdentity')) {
      return {
        body: `<Credentials>${AWS_KEYS}<SessionToken>granted-token-${issued}</SessionToken></Credentials>`,
      };
    }
    return { body: { access_token: `granted-token-${issued}`, expires_in: seconds } };
  };
}
