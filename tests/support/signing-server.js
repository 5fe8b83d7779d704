// Local servers that have a sign-in of their own: the real mcp-remote, and a scripted one.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { recordingOpener } from './opener.js'
import { stdioServer } from './stdio-server.js'
import { ROOT, tempDir } from './util.js'

export const LINK = 'https://login.example.test/authorize?response_type=code&client_id=app&state=7d44'

/** It prints `prints` and waits for `signIn()`: at its start, or at the first message whose method is `at`. */
export function signingServer({
  prints = `Open this page to allow access:\n${LINK}\n`,
  at = 'start',
  tools,
  ...more
} = {}) {
  const server = stdioServer({ tools, signIn: { prints, at, ...more } })
  return Object.assign(server, { signIn: () => writeFileSync(join(server.folder, 'signed-in'), '') })
}

/** The real mcp-remote in front of `oidc`. Its browser only notes the link. */
export function mcpRemote(oidc, ...args) {
  const opener = recordingOpener()
  const program = join(ROOT, 'node_modules', 'mcp-remote', 'dist', 'proxy.js')
  // On a known desktop, xdg-open would ask that for the browser.
  const env = {
    ...opener.env,
    DE: 'generic',
    XDG_CURRENT_DESKTOP: 'X-Generic',
    DISPLAY: '',
    WAYLAND_DISPLAY: '',
    MCP_REMOTE_CONFIG_DIR: tempDir(),
  }
  return { opener, config: { command: process.execPath, args: [program, oidc.mcp.url, ...args], env, cwd: '.' } }
}

/** The options of a test of mcp-remote, which obeys BROWSER only through xdg-open. */
export const NEEDS_XDG_OPEN = { skip: process.platform !== 'linux' && 'mcp-remote would open a real browser here' }
