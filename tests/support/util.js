// Small things that most tests need. `t` is a test context, or anything else with an `after(cleanup)`.
import { spawnSync } from 'node:child_process'
import { randomInt } from 'node:crypto'
import { once } from 'node:events'
import { mkdtempSync, readdirSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { createServer as createTlsServer } from 'node:https'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'

export { sleep }
export const ROOT = join(import.meta.dirname, '..', '..')
export const SEEDED = { seed: 20260728, numRuns: 300 }

const scratch = realpathSync.native(mkdtempSync(join(tmpdir(), 'mcp-plus-')))
process.on('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }))

/** A folder that goes when the process does. */
export const tempDir = () => mkdtempSync(join(scratch, 'dir-'))

/** Polls until `probe` gives something truthy, and returns that. The limit only ends a test that is failing anyway. */
export async function until(probe, limitMs = 30_000) {
  for (const end = Date.now() + limitMs; Date.now() < end; await sleep(10)) {
    const value = await probe()
    if (value) return value
  }
  throw new Error(`never became true: ${probe}`)
}

/** An HTTP server on loopback that can be stopped, and started again on the same port. For that, give it a `freePort()`. */
export async function serve(t, handler, { tls, port = 0 } = {}) {
  const listener = (req, res) => Promise.resolve(handler(req, res)).catch(error => res.destroy(error))
  const server = tls ? createTlsServer(tls, listener) : createServer(listener)
  const start = async () => {
    await once(server.listen(port, '127.0.0.1'), 'listening')
    port = server.address().port
  }
  const stop = () =>
    new Promise(resolve => {
      server.close(resolve)
      server.closeAllConnections()
    })
  await start()
  t.after(stop)
  return { server, port, origin: `${tls ? 'https' : 'http'}://127.0.0.1:${port}`, start, stop }
}

/** A port that nothing listens on. It is below the range that the system hands out, and random, as test files run side by side. */
export async function freePort() {
  for (;;) {
    const port = randomInt(10_000, 32_000)
    const server = await serve({ after() {} }, () => {}, { port }).catch(() => undefined)
    if (server) return server.stop().then(() => port)
  }
}

export function sendJson(res, status, body, headers = {}) {
  res.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body))
  return true
}

/** A process that has ended and was not yet reaped counts as gone. */
export function isRunning(pid) {
  try {
    process.kill(pid, 0)
  } catch (error) {
    if (error.code === 'ESRCH') return false
    throw error
  }
  if (process.platform === 'win32') return true
  const { stdout, error } = spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' })
  if (error) throw error
  return /^[^Z]/.test(stdout.trim())
}

/** No reader sees the file half written. Windows refuses to replace it at the moment when one reads it. */
export function replaceFile(path, text) {
  writeFileSync(`${path}.next`, text)
  for (let attempts = 1000; ; attempts--) {
    try {
      return renameSync(`${path}.next`, path)
    } catch (error) {
      if (error.code !== 'EPERM' || attempts === 0) throw error
    }
  }
}

export function filesUnder(folder) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true })
  return entries.filter(entry => entry.isFile()).map(entry => join(entry.parentPath, entry.name))
}

let variables = 0

/** Sets a variable of a fresh name, and returns the name. */
export function setVariable(value) {
  const name = `TEST_VALUE_${++variables}`
  process.env[name] = value
  return name
}

/** For scripts: collects cleanups as a test context does. */
export function lifetime() {
  const cleanups = []
  return {
    after: cleanup => cleanups.push(cleanup),
    async end() {
      for (const cleanup of cleanups.splice(0).reverse()) await cleanup()
    },
  }
}
