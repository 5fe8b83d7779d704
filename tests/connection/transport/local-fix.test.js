// The fix for a local server that ends or stays silent follows from what was seen. Each server is a real process.
import assert from 'node:assert/strict'
import { join } from 'node:path'
import { test } from 'node:test'
import { exitFix } from '../../../src/connection/transport/local-fix.ts'
import { hostWith } from '../../support/host.js'
import { startRegistry } from '../../support/registry.js'
import { stdioServer } from '../../support/stdio-server.js'
import { notOnWindows } from '../../support/systems.js'
import { serve, tempDir } from '../../support/util.js'

const STAYS = 'setTimeout(() => {}, 60_000)'
const listens = (say, port = 0) =>
  `const web = require('node:http').createServer().listen(${port}, '127.0.0.1', () => ${say.replace('PORT', '${web.address().port}')})`

async function fixFor(t, ...args) {
  const config = { command: process.execPath, args, cwd: '.', connectTimeoutMs: 3000, closeTimeoutMs: 50 }
  return (await hostWith(t, { ...config, reconnect: { initialDelayMs: 30_000 } })).status().fault.fix
}

test('a server that stays silent', { concurrency: 3 }, t =>
  Promise.all(
    Object.entries({
      'names its address': [
        listens('console.error(`Running on http://0.0.0.0:PORT/mcp`)'),
        /stdio.*url \(it names http:\/\/127\.0\.0\.1:\d+\/mcp\)/,
      ],
      'names its port on stdout': [listens('console.log(`v1\\nlistening on port PORT`)'), /serve HTTP.*stdio.*url/],
      'reads nothing and says nothing': [STAYS, /not seem to read its input.*connectTimeoutMs.*stdio/],
      'reads, and does not answer': ['process.stdin.resume()', /^check that.*protocolVersion: legacy/],
      'asks a question': [`process.stderr.write('Ok to proceed? (y) '); ${STAYS}`, /answer from a terminal.*-y/],
      'is downloading': [`console.error('Downloading numpy (16MiB)'); ${STAYS}`, /still being installed/],
      'answers on stderr': [
        `console.error('{"jsonrpc":"2.0","id":1,"result":{}}'); ${STAYS}`,
        /one line of JSON each on stdout/,
      ],
    }).map(([what, [source, fix]]) =>
      t.test(what, async inner => assert.match(await fixFor(inner, '-e', source), fix)),
    ),
  ),
)

test('a server that ends', async t => {
  const { port } = await serve(t, () => {})
  const fails = text => ['-e', `console.error(${JSON.stringify(text)}); process.exit(1)`]
  for (const [args, fix] of [
    [[join(tempDir(), 'server.js')], /not installed.*path in args/],
    [['-e', listens('0', port)], /port that it needs is in use/],
    [
      fails('Error: the environment variable NOTES_FOLDER is required'),
      /needs? the variable NOTES_FOLDER: give it in env/,
    ],
    [fails('usage: notes [-h] FOLDER'), /does not accept its arguments/],
    [['-e', ''], /no error and no answer.*stdio/],
    [fails('it broke'), /^run the command in a terminal/],
  ])
    assert.match(await fixFor(t, ...args), fix)
})

test("a package that npx cannot find is named, and not only npm's closing advice", async t => {
  const env = {
    npm_config_registry: await startRegistry(t),
    npm_config_cache: tempDir(),
    npm_config_update_notifier: 'false',
  }
  const config = { command: 'npx', args: ['-y', 'misspelt-server'], env, cwd: tempDir() }
  const host = await hostWith(t, { ...config, reconnect: { initialDelayMs: 30_000 } })
  assert.match((await host.faultIs('exited')).message, /Not Found.*misspelt-server/)
})

test(
  'a server that was killed, or that had been answering, is not blamed on its settings',
  notOnWindows('SIGKILL'),
  async t => {
    assert.match(await fixFor(t, '-e', "process.kill(process.pid, 'SIGKILL')"), /memory/)
    const host = await hostWith(t, stdioServer({ stderr: 'Dashboard running on http://localhost:9\n' }).config)
    assert.match((await host.call('mcp__fx__drop')).text, /it had been answering/)
  },
)

test('a container needs -i, and a sign-in that is not waited for needs a terminal', () => {
  const fix = (line, output = '', how = 'code 0') =>
    exitFix({ words: line.split(' '), output, hasSpoken: false }, how, []).english
  assert.match(fix('/usr/bin/docker run --rm mcp/notes'), /add -i/)
  assert.doesNotMatch(fix('docker run -it mcp/notes'), /add -i/)
  assert.match(fix('notes', 'Please log in at https://example.test/start', 'code 1'), /sign in there/)
})
