import assert from 'node:assert/strict'
import { copyFileSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { homeWith } from '../support/cli.js'
import { slashMcp } from '../support/command.js'
import { hostWith } from '../support/host.js'
import { startHttp } from '../support/http-server.js'
import { tool } from '../support/protocol.js'
import { NEEDS_LINKS } from '../support/systems.js'
import { filesUnder, tempDir } from '../support/util.js'

const DAMAGED = '{"version": 1,'
const read = path => readFileSync(path, 'utf8')
const data = ({ home }, ...path) => join(home, 'mcp-client-plus', ...path)
const tokenOf = name => `${name}-7Hq2xLw9Zk4Rt6Vb`
const addWithToken = (user, name, { url }) => user.run('add', name, url, '-H', `Authorization: Bearer ${tokenOf(name)}`)
const copyNamedIn = text => /is kept as (.*)/.exec(text)[1]

test('a damaged secrets.json refuses every write, and loses nothing', async t => {
  const [user, server] = [homeWith(t), await startHttp(t)]
  await addWithToken(user, 'first', server)
  const path = data(user, 'credentials', 'secrets.json')
  const [damaged, servers] = [read(path).trimEnd().slice(0, -1), user.text()]
  writeFileSync(path, damaged)
  const { code, stdout, stderr } = await addWithToken(user, 'second', server)
  assert.equal(code, 1)
  assert.match(stdout + stderr, /secrets\.json is damaged.*repair or restore it/)
  assert.equal(user.text(), servers)
  await user.run('remove', 'first')
  assert.equal(read(path), damaged)
})

test("a deleted secret is not left in a killed command's draft", async t => {
  const user = homeWith(t)
  await addWithToken(user, 'first', await startHttp(t))
  const path = data(user, 'credentials', 'secrets.json')
  copyFileSync(path, `${path}.0123abcd.tmp`)
  await user.run('remove', 'first')
  assert.deepEqual(
    filesUnder(data(user)).filter(file => read(file).includes(tokenOf('first'))),
    [],
  )
})

for (const { file, command } of [
  { file: /trust\.json$/, command: ['trust', tempDir()] },
  { file: /allowed-tools\.json$/, command: ['allow', 'fx'] },
  { file: /\.hold\.json$/, command: ['approve', 'fx'] },
]) {
  test(`${command[0]} says where it keeps a damaged file, and doctor names that copy`, async t => {
    const { url } = await startHttp(t, { tools: [tool('wipe', { annotations: { destructiveHint: true } })] })
    const user = homeWith(t, JSON.stringify({ mcpServers: { fx: { url, toolChanges: 'hold' } } }))
    await user.run(...command)
    writeFileSync(
      filesUnder(data(user)).find(path => file.test(path)),
      DAMAGED,
    )
    const copy = copyNamedIn((await user.run(...command)).stderr)
    assert.equal(read(copy), DAMAGED)
    const { code, stdout } = await user.run('doctor')
    assert.ok(stdout.includes(`note: ${copy} was set aside`), stdout)
    assert.equal(code, 0)
  })
}

test('/mcp says so in its answer, also of a file that is a link', NEEDS_LINKS, async t => {
  const [user, real] = [homeWith(t), join(tempDir(), 'my-trust.json')]
  writeFileSync(real, DAMAGED)
  symlinkSync(real, data(user, 'trust.json'))
  const host = await hostWith(t, (await startHttp(t)).config, user)
  const copy = copyNamedIn(await slashMcp(host, `trust "${tempDir()}"`))
  assert.ok(copy.startsWith(real))
  assert.deepEqual(JSON.parse((await user.run('doctor', '--json')).stdout).setAside, [copy])
})
