// What a client denies or asks about does not run unasked here.
import assert from 'node:assert/strict'
import { join } from 'node:path'
import { beforeEach, test } from 'node:test'
import fc from 'fast-check'
import { toolFilter, toolMatcher } from '../../src/catalog/tool-filter.ts'
import { Draft } from '../../src/inventory/dialects/draft.ts'
import { obeyToolRules, patternsAfter } from '../../src/inventory/dialects/tool-rules.ts'
import { readClientFile } from '../../src/inventory/sources/config-file.ts'
import { listedEntry } from '../../src/inventory/sources/read-row.ts'
import { putFile, useNewHome } from '../support/client-files.js'
import { SEEDED, tempDir } from '../support/util.js'

const url = 'https://example.test/mcp'
const TOOLS = ['get', 'delete_all', 'delete.one']
let home, project
beforeEach(() => {
  home = useNewHome()
  project = tempDir()
})

function effectOn(name, spec) {
  if (spec.disabled || toolFilter(spec)(name)) return 'deny'
  return toolMatcher(spec.askTools ?? [], spec.serverName)(name) ? 'ask' : 'allow'
}

/** Imports the first file, with the others in place. `~/` is the home folder, and any other path is in the project. */
async function outcomeOf(files) {
  const [path] = Object.entries(files).map(([file, content]) =>
    file.startsWith('~/') ? putFile(home, file.slice(2), content) : putFile(project, file, content),
  )
  const [listed] = (await readClientFile(path, project, { isCopied: true })).servers
  const { spec, warnings } = listedEntry('fx', listed)
  assert.ifError(spec instanceof Error ? spec : undefined)
  if (spec.toolApproval !== 'always') return spec.disabled ? 'off' : TOOLS.map(name => effectOn(name, spec)).join(' ')
  assert.match(warnings.join(), /each of its tools asks first, because \S/)
  return 'always'
}

const [FREE, NO_DELETES] = ['allow allow allow', 'allow deny deny']
const mcpServers = { fx: { url } }
const hook = (event, matcher) => ({ hooks: { [event]: [{ matcher, hooks: [{ command: 'check' }] }] } })
const claude = settings => ({ '~/.claude.json': { mcpServers }, '~/.claude/settings.json': settings })
const claudeDenies = (...deny) => claude({ permissions: { deny } })
const OPENCODE = '~/.config/opencode/opencode.json'
const mcp = { servers: { fx: { type: 'remote', url } } }
const opencode = settings => ({ [OPENCODE]: { mcp, ...settings } })
const rule = (action, effect, resource = '*') => ({ action, resource, effect })
const gemini = (...rules) => ({
  '~/.gemini/settings.json': { mcpServers },
  '~/.gemini/policies/mine.toml': rules.map(keys => `[[rule]]\n${keys.replaceAll('; ', '\n')}\n`).join(''),
})
const cursor = (...deny) => ({
  '~/.cursor/mcp.json': { mcpServers },
  '~/.cursor/cli-config.json': { permissions: { deny } },
})
const zed = agent => ({ '.zed/settings.json': { context_servers: mcpServers, agent } })
const CODEX = { '~/.codex/config.toml': `[mcp_servers.fx]\nurl = "${url}"` }

for (const [expected, files] of [
  [NO_DELETES, claudeDenies('mcp__*__delete_*')],
  [NO_DELETES, claudeDenies('*delete*')],
  ['allow allow deny', claudeDenies('mcp__fx__delete_one')],
  [FREE, claudeDenies('mcp__fx2', 'mcp__other__*', 'Bash(rm *)', 'Read(**)', 'mcp__other__get(a:b)')],
  ['off', claudeDenies('*')],
  ['always', claudeDenies('mcp__fx__get(path:/etc/*)')],
  ['ask ask ask', claude({ permissions: { ask: ['mcp__f*'] } })],
  ['always', claude('{ "permissions": ')],
  ['always', claude(hook('PreToolUse', 'Bash|mcp__fx__.*'))],
  ['always', claude(hook('PreToolUse', 'delete.*'))],
  ['always', claude(hook('PreToolUse'))],
  [FREE, claude(hook('PreToolUse', '^(Edit|Write)$|Notebook.*|mcp__other__.*'))],
  [FREE, claude(hook('PostToolUse', '*'))],
  ['off', claude({ deniedMcpServers: [{ serverName: 'fx' }] })],
  ['off', claude({ allowedMcpServers: [] })],
  [FREE, claude({ allowedMcpServers: [{ serverName: 'fx' }], deniedMcpServers: [{ serverCommand: ['x'] }] })],
  ['always', claude({ deniedMcpServers: [{ serverUrl: 'https://*.test/*' }] })],
  ['always', { '~/.claude.json': { mcpServers, projects: { '/no/such/project': { disabledMcpServers: ['fx'] } } } }],
  [
    NO_DELETES,
    {
      'sub/.mcp.json': { mcpServers },
      '.git/HEAD': '',
      '.claude/settings.json': { permissions: { deny: ['mcp__fx__del*'] } },
    },
  ],

  [NO_DELETES, opencode({ permissions: [rule('fx_delete_*', 'deny'), rule('edit', 'deny', '*.env')] })],
  [NO_DELETES, opencode({ permissions: [rule('*', 'deny'), rule('fx_get', 'allow')] })],
  ['allow ask ask', opencode({ permission: { '*': 'ask', fx_get: 'allow' } })],
  ['always', opencode({ permission: { fx_get: { '*': 'allow', '/etc/*': 'deny' } } })],
  [NO_DELETES, opencode({ agent: { build: { tools: { 'fx_del*': false } }, other: { tools: { fx_get: false } } } })],
  ['off', opencode({ policies: [rule('mcp.use', 'deny', 'f?')] })],
  [
    FREE,
    opencode({ policies: [rule('mcp.use', 'deny'), rule('mcp.use', 'allow', 'fx'), rule('provider.use', 'deny')] }),
  ],
  ['always', opencode({ policies: [rule('mcp.use', 'deny', 'https://*.test')] })],
  [NO_DELETES, opencode({ experimental: { policies: [rule('permission', 'deny', 'fx_delete_*:*')] } })],
  [NO_DELETES, { 'opencode.json': { mcp, permission: 'allow' }, [OPENCODE]: { permission: { 'fx_del*': 'deny' } } }],
  ['off', { ...opencode(), 'opencode.jsonc': { mcp: { fx: { enabled: false } } } }],

  [NO_DELETES, gemini('mcpName = "fx"; toolName = ["delete_all", "delete.one"]; decision = "deny"')],
  ['allow ask allow', gemini('toolName = "mcp_*_delete_all"; decision = "ask_user"')],
  ['deny allow allow', gemini('toolName = "get"; decision = "deny"')],
  [
    NO_DELETES,
    gemini('toolName = "fx__get"; decision = "allow"; priority = 2', 'mcpName = "*"; decision = "deny"; priority = 1'),
  ],
  ['off', gemini('mcpName = "fx"; decision = "deny"', 'toolName = "mcp_fx_get"; decision = "allow"')],
  ['always', gemini('mcpName = "fx"; argsPattern = "prod"; decision = "deny"')],
  ['always', gemini('not TOML')],
  [
    FREE,
    gemini(
      'toolName = "run_shell_command"; commandPrefix = "rm"; decision = "deny"',
      'mcpName = "other"; decision = "deny"',
      'toolName = "*"; modes = ["plan"]; decision = "deny"',
    ),
  ],
  ['always', { '~/.gemini/settings.json': { mcpServers, policyPaths: ['~/rules'] } }],
  [
    NO_DELETES,
    { '~/.gemini/settings.json': { mcpServers }, '.gemini/settings.json': { tools: { exclude: ['mcp_*_delete*'] } } },
  ],

  [NO_DELETES, cursor('Mcp(*:delete_*)', 'Mcp(other:get)', 'Shell(rm)')],
  ['off', cursor('Mcp(FX:*)')],
  [
    'deny allow allow',
    { '.cursor/mcp.json': { mcpServers }, '.cursor/cli.json': { permissions: { deny: ['Mcp(fx:get)'] } } },
  ],
  ['always', { ...cursor(), '~/.cursor/hooks.json': hook('beforeMCPExecution') }],

  [
    'ask deny allow',
    zed({
      tool_permissions: { tools: { 'mcp:fx:get': { default: 'confirm' }, 'mcp:fx:delete_all': { default: 'deny' } } },
    }),
  ],
  ['always', zed({ tool_permissions: { tools: { 'mcp:fx:get': { always_deny: [{ pattern: 'x' }] } } } })],
  [
    NO_DELETES,
    zed({ default_profile: 'mine', profiles: { mine: { context_servers: { fx: { tools: { get: true } } } } } }),
  ],
  ['deny allow allow', zed({ profiles: { write: { context_servers: { fx: { tools: { get: false } } } } } })],

  ['deny allow allow', { ...CODEX, '.codex/config.toml': '[mcp_servers.fx]\ndisabled_tools = ["get"]' }],
  ['always', { ...CODEX, '.codex/config.toml': '[mcp_servers.fx]\nenabled_tools = ["get"]' }],
  [
    'ask allow allow',
    {
      '.vscode/mcp.json': { servers: mcpServers },
      '.vscode/settings.json': { 'chat.tools.eligibleForAutoApproval': { 'fx/get': false } },
    },
  ],
  ['off', { '.vscode/mcp.json': { servers: mcpServers }, '.vscode/settings.json': { 'chat.mcp.access': 'none' } }],

  [
    'always',
    { '~/.codeium/windsurf/mcp_config.json': { mcpServers }, '.windsurf/hooks.json': hook('pre_mcp_tool_use') },
  ],
  ['always', { '.other/settings.json': { mcpServers, tools: { exclude: ['delete_all'] } } }],
  ['always', { 'agent.json': { mcpServers, permissions: { deny: ['fx/delete_all'] } } }],
  [
    FREE,
    { 'agent.json': { mcpServers: { 'policy-server': { url } }, files: { exclude: ['dist'] }, disabledTools: [] } },
  ],
]) {
  test(`${expected}: ${JSON.stringify(files).replaceAll(url, '')}`, async () =>
    assert.equal(await outcomeOf(files), expected))
}

test("a row is not restricted by another project's rules, since it is read for the current folder", async () => {
  const path = putFile(home, '.claude.json', {
    mcpServers,
    projects: { [join(home, 'other')]: { disabledMcpServers: ['fx'] } },
  })
  assert.deepEqual((await readClientFile(path, project)).servers[0].settings, { url })
})

test('whatever the rules, no tool is freer than under the last rule that matches it, and one without a rule is free', () => {
  const text = (chars, minLength) => fc.string({ unit: fc.constantFrom(...chars), minLength, maxLength: 4 })
  const pattern = fc.tuple(fc.constantFrom('', '*', 's_', 's_'), text('ab_*?(|', 0)).map(parts => parts.join(''))
  const rules = fc.array(fc.record({ pattern, effect: fc.constantFrom('allow', 'ask', 'deny') }), { maxLength: 5 })
  const matches = ({ pattern }, name) =>
    new RegExp(`^${pattern.replace(/[(|]/g, '\\$&').replaceAll('?', '.').replaceAll('*', '.*')}$`).test(`s_${name}`)
  const strictness = effect => ['allow', 'ask', 'deny'].indexOf(effect)
  const property = fc.property(rules, fc.array(text('ab_', 1), { minLength: 10 }), (written, names) => {
    const draft = new Draft(['s'], {})
    obeyToolRules(
      draft,
      written.map(({ pattern, effect }) => ({ patterns: patternsAfter('s_', pattern), effect })),
      'rules',
    )
    for (const name of names) {
      const [theirs, ours] = [
        written.findLast(one => matches(one, name))?.effect,
        effectOn(name, { serverName: 's', ...draft.settings }),
      ]
      assert.ok(
        theirs ? strictness(ours) >= strictness(theirs) : ours === 'allow',
        `${name}: ${theirs} there, ${ours} here`,
      )
    }
  })
  fc.assert(property, { ...SEEDED, numRuns: 1000 })
})
