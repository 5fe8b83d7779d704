// A real Keycloak on loopback, with its database in memory.
import assert from 'node:assert/strict'
import { createPublicKey, randomUUID } from 'node:crypto'
import { RSA_KEY } from '../../support/jwt.js'
import { freePort } from '../../support/util.js'
import { startProgram } from './servers.js'
import { TOKEN_SECONDS, USER } from './sign-in.js'
import { commandOf, KEYCLOAK, QUICK_JVM } from './stacks.js'

const ADMIN = { username: 'admin', password: 'made-up' }
/** It has characters that must be encoded for HTTP Basic. */
export const CLIENT_SECRET = 'made+up/value=='
export const AUDIENCE = 'the-mcp-server'

/** A stand-in for a CI platform, which signs its jobs' tokens with `RSA_KEY`. */
export const PLATFORM = { iss: 'https://ci.example.test', sub: 'the-job' }
const PLATFORM_PROVIDER = {
  alias: 'platform',
  providerId: 'jwt-authorization-grant',
  config: {
    issuer: PLATFORM.iss,
    useJwksUrl: 'false',
    publicKeySignatureVerifier: createPublicKey(RSA_KEY).export({ type: 'spki', format: 'pem' }),
    jwtAuthorizationGrantEnabled: 'true',
    jwtAuthorizationGrantAssertionReuseAllowed: 'true',
  },
}

const JWT_GRANT = { 'oauth2.jwt.authorization.grant.enabled': 'true', 'oauth2.jwt.authorization.grant.idp': 'platform' }
const DEVICE_GRANT = { 'oauth2.device.authorization.grant.enabled': 'true' }
const CLIENTS = [
  { clientId: 'public', publicClient: true, attributes: DEVICE_GRANT },
  { clientId: 'pkce', publicClient: true, attributes: { ...DEVICE_GRANT, 'pkce.code.challenge.method': 'S256' } },
  { clientId: 'service', secret: CLIENT_SECRET, serviceAccountsEnabled: true },
  { clientId: 'bound', publicClient: true, attributes: { ...DEVICE_GRANT, 'dpop.bound.access.tokens': 'true' } },
  { clientId: 'job', secret: CLIENT_SECRET, attributes: JWT_GRANT },
  { clientId: 'proxy', secret: 'made-up' },
].map(client => ({ ...client, redirectUris: ['http://127.0.0.1/callback', 'http://127.0.0.1/auth/callback'] }))

/** A scope that adds an audience to a token, and is not itself named in the token. */
const AUDIENCE_SCOPE = {
  name: 'mcp',
  protocol: 'openid-connect',
  attributes: { 'include.in.token.scope': 'false' },
  protocolMappers: [
    {
      name: 'audience',
      protocol: 'openid-connect',
      protocolMapper: 'oidc-audience-mapper',
      config: { 'included.custom.audience': AUDIENCE, 'access.token.claim': 'true' },
    },
  ],
}

export async function startKeycloak(t) {
  const port = await freePort()
  const origin = `http://127.0.0.1:${port}`
  const args = ['start-dev', '--http-host=127.0.0.1', `--http-port=${port}`, '--cache=local', '--db=dev-mem']
  await startProgram(t, [...commandOf(KEYCLOAK), ...args], {
    env: {
      KC_BOOTSTRAP_ADMIN_USERNAME: ADMIN.username,
      KC_BOOTSTRAP_ADMIN_PASSWORD: ADMIN.password,
      JAVA_OPTS_APPEND: QUICK_JVM,
    },
    isReady: output => output.includes('Listening on'),
  })

  /** Each request gets a new token, since one lasts a minute and does not cover realms that are made after it. */
  async function admin(method, path, value) {
    const body = new URLSearchParams({ grant_type: 'password', client_id: 'admin-cli', ...ADMIN })
    const grant = await fetch(`${origin}/realms/master/protocol/openid-connect/token`, { method: 'POST', body })
    const headers = { authorization: `Bearer ${(await grant.json()).access_token}`, 'content-type': 'application/json' }
    const response = await fetch(`${origin}/admin/realms${path}`, { method, headers, body: JSON.stringify(value) })
    const text = await response.text()
    assert.ok(response.ok, `${method} ${path}: ${response.status} ${text}`)
    return text && JSON.parse(text)
  }

  /** A realm with one user, CLIENTS, rotating refresh tokens, and registration open to loopback. Resolves to its URL. */
  async function createRealm({ userHasDefaultRoles = true } = {}) {
    const realm = randomUUID()
    const user = {
      username: USER.username,
      credentials: [{ type: 'password', value: USER.password }],
      enabled: true,
      email: 'test-user@example.invalid',
      firstName: 'Test',
      lastName: 'User',
      federatedIdentities: [{ identityProvider: 'platform', userId: PLATFORM.sub, userName: PLATFORM.sub }],
      realmRoles: userHasDefaultRoles ? [`default-roles-${realm}`] : [],
    }
    await admin('POST', '', {
      realm,
      enabled: true,
      accessTokenLifespan: TOKEN_SECONDS,
      revokeRefreshToken: true,
      oauth2DevicePollingInterval: 1,
      users: [user],
      clients: CLIENTS,
      identityProviders: [PLATFORM_PROVIDER],
    })

    const policy = (await admin('GET', `/${realm}/components`)).find(({ providerId }) => providerId === 'trusted-hosts')
    policy.config['trusted-hosts'] = ['127.0.0.1']
    await admin('PUT', `/${realm}/components/${policy.id}`, policy)

    const scopeId = randomUUID()
    await admin('POST', `/${realm}/client-scopes`, { id: scopeId, ...AUDIENCE_SCOPE })
    const [client] = await admin('GET', `/${realm}/clients?clientId=public`)
    await admin('PUT', `/${realm}/clients/${client.id}/optional-client-scopes/${scopeId}`)
    return `${origin}/realms/${realm}`
  }

  return { createRealm }
}
