// The plugin as npm packs it, in this process on dsh's real tool registry, or installed in a real dsh.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { pathToFileURL } from 'node:url'
import { PACKAGE, row, runTurn } from '../../support/dsh.js'
import { startHost } from '../../support/host.js'
import { install, packTarball } from '../../support/install.js'
import { ROOT, tempDir, until } from '../../support/util.js'

const MAX_WAIT_MS = 120_000

const tarball = await packTarball()
const unpacked = tempDir()
execFileSync('tar', ['-xzf', tarball, '-C', unpacked, '--strip-components=1'])
symlinkSync(join(ROOT, 'node_modules'), join(unpacked, 'node_modules'))
const module = await import(pathToFileURL(join(unpacked, 'lib', 'index.js')).href)

export const PACKED_CLI = join(unpacked, 'lib', 'cli', 'main.js')

/** Connects one row, which has default settings but for `config`. The user types `typed` into every card. */
export async function connect(t, config, { typed = '测试', home, pauseMs } = {}) {
  const host = await startHost(t, { home, answer: () => ({ custom: typed }) })
  await host.mount(config, { module, defaults: { serverName: 'fx' } })
  await until(() => host.status().state === 'connected' || host.status().fault, MAX_WAIT_MS)
  assert.equal(host.status().state, 'connected', (await host.call('mcp_status')).text)
  const call = async (tool, args, options) => {
    if (pauseMs) await sleep(pauseMs)
    return host.call(`mcp__fx__${tool}`, args, options)
  }
  return {
    cards: host.cards,
    call,
    explain: async tool => (await host.call('mcp_status', { tool })).text,
    has: tool => host.has(`mcp__fx__${tool}`),
    /** What the model reads from a call that must succeed. */
    async read(tool, args) {
      const { isError, text } = await call(tool, args)
      assert.ok(!isError, `${tool} failed: ${text}`)
      return text
    },
  }
}

/** One headless turn of a real dsh. `servers` maps each server's name to its config. */
export async function turnWith(t, servers, script, { home } = {}) {
  const rows = Object.entries(servers).map(([serverName, config]) =>
    row({ serverName, ...config, startupWaitMs: MAX_WAIT_MS }, PACKAGE),
  )
  const turn = await runTurn(t, { home: await install(t, 'headless', { source: tarball, home }), rows, script })
  assert.equal(turn.code, 0, turn.stderr)
  return turn
}
