// Finds the user's dsh. Its own README starts it through npx, which leaves nothing on PATH.
import { once } from 'node:events'
import { text } from 'node:stream/consumers'
import { programsOnPath } from '../platform/processes/path-lookup.ts'

/** npx keeps one copy for each way of naming the package. */
const NPX_PACKAGES = ['@deepseek-ai/dsh', '@deepseek-ai/dsh@latest', '@deepseek-ai/dsh@next']

/** The PATH that npx would give this package. With `--offline --no`, npx downloads nothing, and fails if it has no copy. */
async function pathUnderNpx(npx: string, name: string, cwd: string, signal: AbortSignal): Promise<string> {
  const { spawnProgram } = await import('../platform/processes/spawn.ts')
  const args = ['--offline', '--no', `--package=${name}`, '--call', 'node -p process.env.PATH']
  const child = spawnProgram(npx, args, { cwd, env: process.env, stdio: ['ignore', 'pipe', 'ignore'], signal })
  const [[code], output] = await Promise.all([once(child, 'close'), text(child.stdout!)])
  return code === 0 ? output.trim() : ''
}

/** `cwd` must not be a project's folder, whose `.npmrc` and `node_modules` would steer npx. */
export async function findDsh(cwd: string, signal: AbortSignal): Promise<string | undefined> {
  const [[dsh], [npx]] = [programsOnPath('dsh'), programsOnPath('npx')]
  if (dsh || !npx) return dsh
  for (const name of NPX_PACKAGES) {
    const [cached] = programsOnPath('dsh', { PATH: await pathUnderNpx(npx, name, cwd, signal) })
    if (cached) return cached
  }
  return undefined
}
