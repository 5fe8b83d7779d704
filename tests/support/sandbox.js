// For tests of the sandbox. Importing this gives the process a made-up home folder, so that no test sees real keys.
import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { folderWith } from './conversations.js'
import { hostWith } from './host.js'
import { LINUX } from './systems.js'
import { serve, tempDir } from './util.js'

const works = (command, ...args) => spawnSync(command, args).status === 0
const hasSandbox = LINUX && works('bwrap', '--unshare-all', '--ro-bind', '/', '/', '--proc', '/proc', 'socat', '-V')

/** CI has installed what they need, so there the tests fail instead of being skipped. */
const needs = (isThere, what) => ({ skip: !isThere && !(LINUX && process.env.CI) && `needs ${what}` })
export const NEEDS_SANDBOX = needs(hasSandbox, 'Linux with bubblewrap, socat and user namespaces')
export const NEEDS_UVX = needs(hasSandbox && works('uvx', '--version'), 'the sandbox, and uvx')

export const CONFINED_MAIN = join(import.meta.dirname, 'confined-main.js')

/** Makes a new folder with these files the user's home. */
export const userHomeWith = files => (process.env.HOME = folderWith(files))
userHomeWith()
// `npm test` passes its own settings on, among them the place of the real .npmrc.
for (const name of Object.keys(process.env)) if (/^(npm_config_|uv_|pip_|xdg_)/i.test(name)) delete process.env[name]

export const confinedConfig = (sandbox = true) => ({ command: process.execPath, args: [CONFINED_MAIN], sandbox })

/** A host with that server as `fx`. `does(tool, args)` resolves to the text of the result. */
export async function confined(t, { sandbox, cwd = tempDir(), home, ...config } = {}) {
  const host = await hostWith(t, { ...confinedConfig(sandbox), cwd, ...config }, { home })
  const does = async (name, args, server = 'fx') => (await host.call(`mcp__${server}__${name}`, args)).text
  return Object.assign(host, { cwd, does })
}

/** A website on loopback. `host` is as `allowedDomains` takes it. */
export async function website(t, options) {
  const requests = []
  const { origin, port } = await serve(t, (req, res) => res.end(requests.push(req.url) && 'reached'), options)
  return { url: origin, port, host: `127.0.0.1:${port}`, requests }
}

/** The command lines of this machine's processes that hold `mark`. */
export function processesWith(mark) {
  const { stdout } = spawnSync('ps', ['-A', '-ww', '-o', 'args='], { encoding: 'utf8' })
  return stdout.split('\n').filter(line => line.includes(mark))
}
