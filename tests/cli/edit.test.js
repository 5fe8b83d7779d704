import assert from 'node:assert/strict'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { test } from 'node:test'
import yaml from 'js-yaml'
import { parsePatchFile } from '../../src/inventory/profile/patch-file.ts'
import { profileWith } from '../support/cli.js'
import { BUILT_IN, PACKAGE } from '../support/dsh.js'
import { tempDir } from '../support/util.js'

const patchesOf = profile => parsePatchFile(profile.path, profile.text().replace(/^\uFEFF/, '')).document.toJS()
const configsOf = profile => patchesOf(profile).flatMap(({ insert = [] }) => insert.map(({ config }) => config))

const HAND_WRITTEN = `# Top.
- id: llm-deepseek # the model
  config:
    apiKey: !!js process.env.KEY ?? 'none'
    note: 'kept: as it is'

# Servers.
- insert:
    - id: first
      name: ${PACKAGE}
      config: { serverName: first, command: first }
`

test("add writes a block row into a new profile's file, and remove leaves a list that dsh takes", async t => {
  const profile = profileWith(t, '# Your patches.\n[]\n')
  const sets = ['env.PORT=08', 'toolCallTimeoutMs=5000', 'includeTools=[a, b]', 'reconnect.enabled=false', 'cwd=a: b']
  const { backup } = await profile.json(
    'add',
    ...sets.flatMap(pair => ['--set', pair]),
    'db',
    '--',
    'npx',
    '-y',
    'db',
    '--json',
    '--help',
  )
  assert.deepEqual(configsOf(profile), [
    {
      serverName: 'db',
      command: 'npx',
      args: ['-y', 'db', '--json', '--help'],
      env: { PORT: '08' },
      toolCallTimeoutMs: 5000,
      includeTools: ['a', 'b'],
      reconnect: { enabled: false },
      cwd: 'a: b',
    },
  ])
  assert.match(profile.text(), /^# Your patches\.\n- insert:\n {4}- id: mcp-db\n/)
  assert.equal(readFileSync(backup, 'utf8'), '# Your patches.\n[]\n')
  await profile.run('remove', 'db')
  assert.equal(profile.text(), '# Your patches.\n[]\n')
})

for (const [form, text] of Object.entries({
  'as it was typed': HAND_WRITTEN,
  'with CRLF': HAND_WRITTEN.replaceAll('\n', '\r\n'),
})) {
  test(`add and then remove give back a file ${form}, to the byte`, async t => {
    const profile = profileWith(t, text)
    await profile.run('add', 'second', 'https://example.test/mcp')
    assert.ok(profile.text().startsWith(text))
    assert.equal(configsOf(profile).length, 2)
    await profile.run('remove', 'second')
    assert.equal(profile.text(), text)
  })
}

test('a file with a byte order mark and lone CRs has the same rows as a clean one', async t => {
  const profile = profileWith(t, `\uFEFF${HAND_WRITTEN.replaceAll('\n', '\r')}`)
  await profile.run('add', '--set', 'transport= HTTP ', 'second', 'https://example.test/mcp')
  assert.deepEqual(
    configsOf(profile).map(({ serverName }) => serverName),
    ['first', 'second'],
  )
  assert.ok(profile.text().startsWith(HAND_WRITTEN))
})

test('words that YAML would read as something else stay text', async t => {
  const profile = profileWith(t, '[]')
  const args = ['!!js process.exit()', 'null', '0x10', '*a', '# b', 'c\n- d', '2026-01-01', '1_000', '0b1']
  await profile.run('add', '007', 'true', ...args)
  assert.deepEqual(configsOf(profile), [{ serverName: '007', command: 'true', args }])
  // dsh reads the file with js-yaml, which knows more kinds of number than we do.
  assert.deepEqual(yaml.load(profile.text(), { schema: yaml.JSON_SCHEMA }), patchesOf(profile))
})

test('remove takes one server out of a row of several, and keeps the comments around it', async t => {
  const text = `- insert:\n    - name: ${PACKAGE}\n      config:\n        servers:\n          # Work.\n          a: { command: a }\n          b: { command: b }\n`
  const profile = profileWith(t, text)
  await profile.run('remove', 'a')
  assert.equal(profile.text(), text.replace('          a: { command: a }\n', ''))
})

test('migrate names the secrets that it can, and leaves every other expression', async t => {
  const profile = profileWith(
    t,
    `- insert:
    - name: '${BUILT_IN}'
      config:
        serverName: api
        url: https://example.test/mcp
        headers:
          authorization: !!js "'Bearer ' + process.env.API_TOKEN" # rotates monthly
          X-Key: !!js process.env.API_KEY
          X-Team: !!js process.env.TEAM.toLowerCase()
          X-Optional: !!js process.env.OPTIONAL ?? ''
`,
  )
  assert.match((await profile.run('migrate')).stdout, /now asked before a tool.*toolApproval: never/)
  const headers = {
    'X-Team': { __jsExpr: 'process.env.TEAM.toLowerCase()' },
    'X-Optional': { __jsExpr: "process.env.OPTIONAL ?? ''" },
  }
  assert.deepEqual(patchesOf(profile)[0].insert, [
    {
      name: PACKAGE,
      config: {
        serverName: 'api',
        url: 'https://example.test/mcp',
        headers,
        tokenEnv: 'API_TOKEN',
        headerEnv: { 'X-Key': 'API_KEY' },
      },
    },
  ])
  assert.match(profile.text(), /# rotates monthly/)
  assert.match((await profile.run('list')).stdout, /not checked: headers\.X-Team is a !!js expression/)
})

test("migrate leaves the home's rows, which profiles without this package load too", async t => {
  const profile = profileWith(t, '[]')
  const text = `- insert: [{ name: '${BUILT_IN}', config: { serverName: shared, command: x } }]\n`
  writeFileSync(join(profile.home, 'cordis.patch.yml'), text)
  assert.match((await profile.run('migrate')).stdout, /left alone.*cordis\.patch\.yml, line 1/)
  assert.equal(readFileSync(join(profile.home, 'cordis.patch.yml'), 'utf8'), text)
})

const ADD = ['add', 'x', 'https://example.test/mcp']

for (const { why, text, args, code, says, options } of [
  {
    why: 'a dry run',
    text: HAND_WRITTEN,
    args: ['--dry-run', ...ADD],
    code: 0,
    says: /^Dry run, nothing written\. Would add x[^]*x:\n {2}url:/,
  },
  {
    why: 'a file that cannot be parsed',
    text: `${HAND_WRITTEN}   - oops: [\n`,
    args: ADD,
    code: 1,
    says: /cordis\.patch\.yml, line 12: not valid YAML/,
  },
  {
    why: 'a file that is not a list',
    text: 'insert: []\n',
    args: ['migrate'],
    code: 1,
    says: /line 1: the file must be a list/,
  },
  {
    why: 'a file that is not UTF-8',
    text: Buffer.from('# café\n[]\n', 'latin1'),
    args: ADD,
    code: 1,
    says: /is not UTF-8/,
  },
  { why: 'a name in use', text: HAND_WRITTEN, args: ['add', 'first', 'other'], code: 1, says: /^name-conflict/ },
  { why: 'a mistyped key', text: HAND_WRITTEN, args: [...ADD, '--set', 'tokenEnvv=A'], code: 1, says: /use tokenEnv/ },
  {
    why: 'a token in the place of its name',
    text: '[]',
    args: [...ADD, '--set', 'tokenEnv=ghp_0123456789abcdefghij'],
    code: 1,
    says: /^invalid-config: tokenEnv seems to hold a secret/,
  },
  {
    why: 'a URL without its scheme',
    text: '[]',
    args: ['add', 'x', 'localhost:3000/mcp'],
    code: 2,
    says: /starts with https/,
  },
  {
    why: 'a command in quotes',
    text: '[]',
    args: ['add', 'x', 'npx -y server'],
    code: 2,
    says: /its arguments separately/,
  },
  {
    why: 'a variable before the command',
    text: '[]',
    args: ['add', 'x', 'A=b', 'node'],
    code: 2,
    says: /-e NAME=value/,
  },
  {
    why: 'a [] that was left above the rows',
    text: `# Mine.\n[]\n${HAND_WRITTEN}`,
    args: ADD,
    code: 1,
    says: /line 2: "\[\]" stands for an empty list/,
  },
  {
    why: 'a name that is not there',
    text: HAND_WRITTEN,
    args: ['remove', 'second'],
    code: 1,
    says: /Configured: first/,
  },
  {
    why: 'a profile without the package',
    text: '[]',
    args: ADD,
    code: 1,
    says: /could not load its rows/,
    options: { linked: false },
  },
  {
    why: 'an anchor that is in use',
    text: `- insert: [{ name: ${PACKAGE}, config: &a { serverName: a, command: a } }]\n- { id: b, config: *a }\n`,
    args: ['remove', 'a'],
    code: 1,
    says: /would break/,
  },
]) {
  test(`${why} leaves the file untouched`, async t => {
    const profile = profileWith(t, text, options)
    const run = await profile.run(...args)
    assert.match(run.stdout + run.stderr, says)
    assert.equal(run.code, code)
    assert.deepEqual(readFileSync(profile.path), Buffer.from(text))
  })
}

test('of several edits at once, each is either written or refused', async t => {
  const profile = profileWith(t, '[]')
  const runs = await Promise.all(
    ['a', 'b', 'c', 'd'].map(async name => ({ name, ...(await profile.run('add', name, 'x')) })),
  )
  const added = runs.filter(({ code }) => code === 0).map(({ name }) => name)
  assert.ok(added.length > 0)
  assert.deepEqual(
    configsOf(profile)
      .map(({ serverName }) => serverName)
      .sort(),
    added,
  )
})

test('an edit keeps commented-out blocks and the spelling of numbers', async t => {
  const others = '- { id: other, config: { id: 1234567890123456789, code: 007, version: 1.10 } }\n'
  const profile = profileWith(
    t,
    `${others}- insert:\n    - name: ${PACKAGE}\n      config:\n        serverName: a\n        command: a\n        # cwd: /one\n    # - id: two\n# - id: three\n`,
  )
  await profile.run('remove', 'a')
  assert.deepEqual(configsOf(profile), [])
  assert.ok(profile.text().startsWith(others))
  assert.deepEqual(profile.text().match(/one|two|three/g), ['one', 'two', 'three'])
})

test('remove finds a server whose name is a number', async t => {
  const profile = profileWith(
    t,
    `- insert: [{ name: ${PACKAGE}, config: { servers: { github: { command: a }, 12306: { command: b } } } }]`,
  )
  await profile.run('remove', '12306')
  assert.deepEqual(configsOf(profile), [{ servers: { github: { command: 'a' } } }])
})

for (const patch of ['rows.yml', ['rows.yml']]) {
  test(`servers from a group, a bundle with the patch ${JSON.stringify(patch)}, the home and a configFile are found, and remove says where each is set`, async t => {
    const rowOf = config => `{ name: ${PACKAGE}, config: { disabled: true, ${config} } }`
    const profile = profileWith(
      t,
      `- insert: [{ id: g, group: true, config: [${rowOf('serverName: grouped, command: x')}] }, ${rowOf('configFile: mcp.json')}]`,
    )
    const folder = dirname(profile.path)
    mkdirSync(join(folder, 'node_modules', 'kit'))
    for (const [path, text] of [
      [join(folder, 'package.json'), '{"dsh":{"profile":{"bundles":["kit"]}}}'],
      [join(folder, 'node_modules', 'kit', 'package.json'), JSON.stringify({ dsh: { bundle: { patch } } })],
      [join(folder, 'node_modules', 'kit', 'rows.yml'), `- insert: [${rowOf('serverName: bundled, command: x')}]`],
      [join(profile.home, 'cordis.patch.yml'), `- insert: [${rowOf('serverName: shared, command: x')}]`],
      [join(profile.home, 'mcp.json'), '{"mcpServers":{"filed":{"command":"x","disabledTools":[],"enabled":true}}}'],
    ])
      writeFileSync(path, text)
    assert.deepEqual(
      (await profile.json('list')).servers.map(({ name, state }) => `${name} ${state}`),
      ['bundled disabled', 'grouped disabled', 'filed disabled', 'shared disabled'],
    )
    assert.match((await profile.run('remove', 'bundled')).stdout, /comes with another plugin.*by hand in .*rows\.yml/)
    assert.match((await profile.run('remove', 'filed')).stdout, /comes from the configFile/)
  })
}

test("add makes a script's path absolute, and stores a literal secret, and points out one that is unset", async t => {
  const [profile, cwd] = [profileWith(t, '[]'), tempDir()]
  writeFileSync(join(cwd, 'server.js'), '')
  const written = await profile.start(['add', '--set', 'env.API_KEY=plain-value', 'local', 'node', 'server.js'], {
    cwd,
  }).done
  assert.deepEqual(configsOf(profile)[0].args, [join(cwd, 'server.js')])
  assert.match(written.stdout, /API_KEY: \$\{secret:LOCAL_API_KEY\}\nStored LOCAL_API_KEY/)
  assert.match(
    (await profile.run(...ADD, '--set', 'tokenEnv=NOT_SET')).stdout,
    /^Added[^]*missing-secret: NOT_SET[^]*\nTo check it/,
  )
})

test('remove --all leaves no row that would stop dsh once the package is gone', async t => {
  const profile = profileWith(t, HAND_WRITTEN)
  await profile.run(...ADD)
  assert.match((await profile.run('remove', '--all')).stdout, /^Nothing was removed.*--yes/)
  assert.match((await profile.run('remove', '--all', '--yes')).stdout, /^Removed 2 rows/)
  assert.deepEqual(
    patchesOf(profile).map(({ id }) => id),
    ['llm-deepseek'],
  )
})

test('add keeps a path that is for another folder, hides a literal key, and accepts a long variable name', async t => {
  const [profile, cwd] = [profileWith(t, '[]'), tempDir()]
  writeFileSync(join(cwd, 'server.py'), '')
  const add = async (...args) => (await profile.start(['add', ...args], { cwd }).done).stdout
  await add('--set', 'cwd=/other', 'a', 'python', 'server.py')
  const shown = await add(
    '--set',
    'env.API_KEY=plain-value',
    '--set',
    'env.ORG=${my_organization_2025}',
    'b',
    'docker',
    'run',
    'image',
    'server.py',
  )
  assert.deepEqual(
    configsOf(profile).map(({ args }) => args.at(-1)),
    ['server.py', 'server.py'],
  )
  assert.equal(shown.includes('plain-value'), false)
})

test('add does not print a key that is among the arguments, however long', async t => {
  const [profile, header] = [profileWith(t, '[]'), `Authorization: Bearer ${'k'.repeat(150)}`]
  const { stdout } = await profile.run('add', 'local', 'npx', 'server', '--header', header)
  assert.match(stdout, /Bearer \$\{secret:LOCAL_ARGS\}"\nnote: other users can see/)
  assert.equal(configsOf(profile)[0].args.at(-1), 'Authorization: Bearer ${secret:LOCAL_ARGS}')
})
