// What a local server gets from `${NAME}` in its arguments, and from `envFile`.
import assert from 'node:assert/strict'
import { homedir } from 'node:os'
import { test } from 'node:test'
import { toSpec } from '../../src/settings/spec.ts'
import { resolveTarget } from '../../src/settings/target.ts'
import { putFile } from '../support/client-files.js'
import { tempDir } from '../support/util.js'

const home = tempDir()
const variables = { DB: 'orders' }
const host = {
  home,
  cwd: home,
  environment: () => variables,
  credentialVariables: new Set(),
  lookUp: async name => variables[name],
}
const target = settings => resolveTarget(toSpec({ serverName: 'a', command: 'x', cwd: home, ...settings }), host)

for (const { title, settings, args, note } of [
  { title: 'a name that is set is filled in', settings: { args: ['a=${DB}'] }, args: ['a=orders'] },
  { title: 'a default is used', settings: { args: ['${NONE:-d}'] }, args: ['d'] },
  {
    title: 'a name that is not set stays, with a note',
    settings: { args: ['${NONE}/${DB}'] },
    args: ['${NONE}/orders'],
    note: /\$\{NONE\} in args .* is not set/,
  },
  {
    title: 'a name that env defines stays, with a note',
    settings: { args: ['${DB}'], env: { DB: 'own' }, expandTemplates: true },
    args: ['${DB}'],
    note: /env defines that name/,
  },
  {
    title: "mcp-remote's recipe needs no note",
    settings: { args: ['mcp-remote', '${AUTH}'], env: { AUTH: 'x' } },
    args: ['mcp-remote', '${AUTH}'],
  },
  {
    title: 'in a file, a name that env only passes on is filled in',
    settings: { args: ['${DB}'], env: { DB: '${DB}' }, expandTemplates: true },
    args: ['orders'],
  },
  {
    title: 'expandTemplates: false leaves all',
    settings: { args: ['${DB}'], expandTemplates: false },
    args: ['${DB}'],
  },
]) {
  test(`args: ${title}`, async () => {
    const got = await target(settings)
    assert.deepEqual(got.args, args)
    if (note) assert.match(got.notes.join(), note)
    else assert.deepEqual(got.notes, [])
  })
}

test('args: a name that is plainly meant for us must be set', async () => {
  await assert.rejects(target({ args: ['${env:NONE}'] }), { cause: 'missing-secret' })
  await assert.rejects(target({ args: ['${NONE}'], expandTemplates: true }), { cause: 'missing-secret' })
})

test('envFile gives variables, env wins over it, and its secrets are masked', async () => {
  putFile(home, 'x.env', '\uFEFFA=1\r\n# note\r\nexport B="two words"\r\nAPI_TOKEN=made-up-token-123\r\n')
  const { env, secrets } = await target({ envFile: 'x.env', env: { A: 'own' } })
  assert.deepEqual({ ...env }, { A: 'own', B: 'two words', API_TOKEN: 'made-up-token-123' })
  assert.doesNotMatch(secrets.maskFault('got made-up-token-123'), /made-up/)
  await assert.rejects(target({ envFile: 'gone.env' }), /gone\.env cannot be read \(ENOENT\)/)
})

test('a default may hold variables, and is filled in only if it is used', async () => {
  const cases = {
    '${NONE:-${DB}/data}': 'orders/data',
    '${DB:-${NONE}/data}': 'orders',
    'a${NONE:-b${env:NONE:-c${DB}d}e}f': 'abcordersdef',
    '${NONE:-{"db":{"name":"${DB}"}}}': '{"db":{"name":"orders"}}',
    '${DB:-{}}}': 'orders}',
    '${NONE:-${workspaceFolder}/data}': '/work/${DB}/data',
    '${DB:-${workspaceFolder}/data}': 'orders',
  }
  for (const [written, filled] of Object.entries(cases)) {
    const spec = toSpec({ serverName: 'a', command: 'x', cwd: home, args: [written], env: { A: written } })
    const { args, env } = await resolveTarget({ ...spec, workspace: '/work/${DB}' }, host)
    assert.deepEqual([...args, env.A], [filled, filled], written)
  }
  await assert.rejects(target({ env: { A: '${NONE:-${MISSING}}' } }), /MISSING, named in env\.A/)
})

test('a placeholder that is left to the command still gets our part of its default', async () => {
  assert.deepEqual((await target({ args: ['${A:-${env:DB}}'], env: { A: '' } })).args, ['${A:-orders}'])
})

test('~ is the home folder in arguments and variables, where it starts a path on this machine', async () => {
  const lines = {
    'x ~ ~/a --dir=~/a DIR=~/a ~/a,~/b ${NONE:-~/a}': 'H H/a --dir=H/a DIR=H/a H/a,H/b H/a',
    'x ~me/a a~/b pkg@~1.2 ~1.2 host:~/a': '~me/a a~/b pkg@~1.2 ~1.2 host:~/a',
    'ssh host ~/bin/server': 'host ~/bin/server',
    'cmd /c wsl.exe ~/server': '/c wsl.exe ~/server',
    'docker run -v ~/a:/a --env-file=~/b image ~/c': 'run -v H/a:/a --env-file=H/b image ~/c',
    'sh -c ~/server ~/a': '-c ~/server H/a',
  }
  for (const [line, expected] of Object.entries(lines)) {
    const [command, ...args] = line.split(' ')
    assert.equal((await target({ command, args })).args.join(' '), expected.replaceAll('H', homedir()))
  }
  const settings = { args: ['~/a'], env: { DATA: '~/a', DB_PASSWORD: '~/a' } }
  assert.deepEqual({ ...(await target(settings)).env }, { DATA: `${homedir()}/a`, DB_PASSWORD: '~/a' })
  const verbatim = await target({ ...settings, expandTemplates: false })
  assert.deepEqual([...verbatim.args, verbatim.env.DATA], ['~/a', '~/a'])
})
