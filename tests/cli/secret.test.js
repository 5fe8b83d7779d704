// secret set, secret list and secret remove.
import assert from 'node:assert/strict'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { CLI, homeWith } from '../support/cli.js'
import { launch } from '../support/dsh.js'
import { hostWith } from '../support/host.js'
import { startHttp } from '../support/http-server.js'
import { onlyOnLinux } from '../support/systems.js'
import { until } from '../support/util.js'

const storePath = ({ home }) => join(home, 'mcp-client-plus', 'credentials', 'secrets.json')
const stored = user => JSON.parse(readFileSync(storePath(user), 'utf8')).secrets
const naming = (url, more) =>
  JSON.stringify({ mcpServers: { fx: { url, headers: { 'X-Key': '${secret:FX_KEY}' }, ...more } } })

function pipe(user, input, ...args) {
  const run = user.start(['secret', ...args])
  run.child.stdin.end(input)
  return run.done
}

test("a missing secret's fix stores it, changes no settings, and brings up a running server", async t => {
  const server = await startHttp(t)
  const user = homeWith(t, naming(server.url))
  const host = await hostWith(t, { serverName: undefined, serversFile: true }, { home: user.home })
  assert.match(host.status().fault.fix, /dsh-mcp(\.cmd)? secret set FX_KEY$/)
  const missing = await user.run('secret', 'list')
  assert.equal(missing.code, 1)
  assert.match(missing.stdout, /FX_KEY is missing · used by fx\n {2}Fix: .*secret set FX_KEY\n/)

  const set = await pipe(user, '\uFEFFplain words\r\n', 'set', 'FX_KEY')
  assert.match(set.stdout, /It is used by fx/)
  await host.reaches('connected')
  assert.equal(server.seen('tools/list').at(-1).headers['x-key'], 'plain words')
  assert.equal(user.text(), naming(server.url))
  const listed = await user.run('secret', 'list', '--json')
  assert.deepEqual(JSON.parse(listed.stdout), { secrets: [{ name: 'FX_KEY', isSet: true, servers: ['fx'] }] })

  assert.match((await user.run('secret', 'remove', 'FX_KEY')).stdout, /fx cannot connect until .*secret set FX_KEY/)
  assert.deepEqual(stored(user), {})
  assert.equal((await user.run('secret', 'remove', 'FX_KEY')).code, 1)
})

test('a secret that no entry names yet outlives other edits, and is not overwritten by one', async t => {
  const user = homeWith(t)
  assert.match((await pipe(user, 'ahead', 'set', 'FX_TOKEN')).stdout, /no server names FX_TOKEN/)
  await user.run('add', 'fx', '--no-login', '-e', 'TOKEN=sk-0123456789abcdefghij', 'no-such-server')
  await user.run('remove', '--all', '--yes')
  assert.deepEqual(stored(user), { FX_TOKEN: { value: 'ahead' } })
})

test("a server's name, or a slip, in the place of the secret's name is pointed out", async t => {
  const user = homeWith(t, naming('http://127.0.0.1:1/mcp'))
  for (const name of ['fx', 'fx_key']) assert.match((await pipe(user, 'v', 'set', name)).stdout, /Did you mean FX_KEY/)
})

test('oauth.store decides how it is kept, and can be set while the secret is missing', async t => {
  const user = homeWith(t, naming('http://127.0.0.1:1/mcp', { oauth: { store: 'keyring' } }))
  assert.match((await pipe(user, 'v', 'set', 'FX_KEY')).stdout, /store-unavailable/)
  assert.equal((await user.run('set', 'fx', 'oauth.store=file')).code, 0)
  assert.match((await pipe(user, 'v', 'set', '${secret:FX_KEY}')).stdout, /because oauth.store is file/)
})

test('bad input names its cause, stores nothing, and is not quoted back', async t => {
  const user = homeWith(t)
  const cases = [
    ['\n', ['A'], /empty/],
    [Buffer.from('hunter2', 'utf16le'), ['A'], /UTF-16/],
    [Buffer.from([0xff]), ['A'], /not UTF-8/],
    ['x'.repeat(2 << 20), ['A'], /larger than 1 MiB/],
    ['v', ['A', 'hunter2'], /only the NAME/],
    ['v', ['A=hunter2'], /name has only/],
    ['v', ['__proto__'], /name has only/],
  ]
  for (const [input, words, cause] of cases) {
    const { code, stdout, stderr } = await pipe(user, input, 'set', ...words)
    assert.equal(code, 2)
    assert.match(stderr, cause)
    assert.doesNotMatch(stdout + stderr, /hunter2/)
  }
  assert.ok(!existsSync(storePath(user)))
})

for (const [keys, code, secrets] of [
  ['hunter3\x7f2\r', 0, { A: { value: 'hunter2' } }],
  ['hunter2\x03', 1],
  ['hunter2\rsecond line', 2],
]) {
  test(`the prompt shows nothing of ${JSON.stringify(keys)}`, onlyOnLinux('`script`'), async t => {
    const user = homeWith(t)
    const run = launch(t, 'script', ['-qec', `node "${CLI}" secret set A`, '/dev/null'], { home: user.home })
    await until(() => run.stdout.includes('The value of A'))
    run.child.stdin.write(keys)
    assert.equal((await run.done).code, code)
    assert.doesNotMatch(run.stdout, /hunter|second|Working/)
    assert.deepEqual(existsSync(storePath(user)) ? stored(user) : undefined, secrets)
  })
}
