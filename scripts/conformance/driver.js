// The client that the conformance suite runs: the real plugin on dsh's real registry. This file plays the model and the user.
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Skills from '@deepseek-ai/dsh-skill'
import { sharedCredentialKey } from '../../src/connection/auth/oauth/identity-provider.ts'
import { credentialPath } from '../../src/connection/auth/store/credential-file.ts'
import { formatEnvelope } from '../../src/connection/auth/store/envelope.ts'
import { credentialsFolder } from '../../src/platform/paths.ts'
import { slashMcp } from '../../tests/support/command.js'
import { linkIn, startHost, WAIT } from '../../tests/support/host.js'
import { lifetime, setVariable, tempDir } from '../../tests/support/util.js'

const scenario = process.env.MCP_CONFORMANCE_SCENARIO
const given = JSON.parse(process.env.MCP_CONFORMANCE_CONTEXT ?? '{}')

const identityProvider = given.idp_issuer && { issuer: given.idp_issuer, clientId: given.idp_client_id }

function grant() {
  if (identityProvider) return 'enterprise'
  if (given.valid_jwt) return 'jwt_bearer'
  return scenario.startsWith('auth/client-credentials') ? 'client_credentials' : undefined
}

/** The suite's identity provider has no sign-in, and hands out an ID token instead. This saves it as a sign-in would. */
function saveIdentity(home) {
  const { issuer, clientId } = identityProvider
  const [credentialKey, storePath] = [sharedCredentialKey(identityProvider), credentialsFolder(home)]
  const signIn = {
    server: { issuer, listedAs: issuer, tokenEndpoint: given.idp_token_endpoint, authMethods: [] },
    client: { id: clientId },
    tokens: { access: 'never-sent', id: given.idp_id_token, obtainedAt: Date.now() },
  }
  mkdirSync(storePath, { recursive: true })
  const text = formatEnvelope({ credentialKey, url: issuer, account: 'suite' }, signIn)
  writeFileSync(credentialPath({ url: issuer, oauth: { credentialKey, storePath } }), text)
}

/** What a user would write in the row, given what the scenario tells them. */
function oauthSettings() {
  const privateKeyFile = given.private_key_pem && join(tempDir(), 'key.pem')
  if (privateKeyFile) writeFileSync(privateKeyFile, given.private_key_pem)
  return {
    clientId: given.client_id,
    clientSecretEnv: given.client_secret && setVariable(given.client_secret),
    privateKeyFile,
    grant: grant(),
    identityProvider,
    assertionEnv: given.valid_jwt && setVariable(given.valid_jwt),
    clientMetadataUrl:
      scenario === 'auth/basic-cimd' ? 'https://conformance-test.local/client-metadata.json' : undefined,
  }
}

/** The user opens each sign-in link, keeps each default, and says yes. */
async function answer(card) {
  if (card.question.startsWith('Sign in')) return fetch(linkIn(card)).then(() => WAIT)
  const labels = card.options.map(({ label }) => label)
  return { selected: [labels.find(label => label.startsWith('Keep the default')) ?? labels[0]] }
}

/** The model fills in each argument by its type. */
function argumentsFor({ parameters }) {
  const samples = { number: 2, integer: 2, boolean: true, string: 'us-west1' }
  return Object.fromEntries(
    Object.entries(parameters.properties ?? {}).map(([name, { type }]) => [name, samples[type] ?? {}]),
  )
}

const run = lifetime()
const host = await startHost(run, { answer })
if (identityProvider) saveIdentity(host.home)
await host.ctx.plugin(Skills)
await host.mount({ serverName: 'suite', url: process.argv.at(-1), oauth: oauthSettings() }, { defaults: {} })
const call = async (name, args) => {
  const result = await host.call(name, args)
  console.log(`${name}: ${result.text}`)
  return result
}
const command = rawInput => slashMcp(host, rawInput, { agent: { followup() {} } })

// The model does what the fix says, but not for ever.
for (const _ of [1, 2])
  if (host.status('suite').fault?.cause === 'sign-in-required') await call('mcp_connect', { server: 'suite' })
const tools = host.ctx.tools.schemas().filter(({ name }) => name.startsWith('mcp__'))
if (given.toolCalls) {
  for (const { name, arguments: args } of given.toolCalls) await call(`mcp__suite__${name}`, args)
} else if (host.has('mcp__suite__json_schema_echo')) {
  await call('mcp__suite__json_schema_echo', { schema: host.schema('mcp__suite__json_schema_2020_12_tool').parameters })
} else {
  for (const tool of tools) await call(tool.name, argumentsFor(tool))
}
if (scenario === 'http-standard-headers') {
  const { value } = await call('list_mcp_resources', { server: 'suite' })
  for (const { uri } of value.resources) await call('read_mcp_resource', { server: 'suite', uri })
  for (const [, name] of (await command('prompts suite')).matchAll(/^ {2}([^\s:]+)/gm))
    await command(`prompt suite ${name}`)
}
if (scenario.startsWith('sep-2640-client-verify')) {
  // The model loads each skill, and asks for its further files whatever came of that.
  for (const { name } of await host.ctx.skills.list()) {
    console.log(await host.ctx.skills.get(name).catch(String))
    const { value } = await call('list_mcp_resources', { server: 'suite' })
    for (const { uri } of value?.resources ?? []) await call('read_mcp_resource', { server: 'suite', uri })
  }
}
await call('mcp_status')
await run.end()
