// Opens a link in the user's browser.
import type { ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { codeOf, TextError } from '../../fault/fault.ts'
import { t } from '../../language/text.ts'
import type { Host } from '../host.ts'
import { spawnProgram } from './spawn.ts'
import { readVariable, WINDOWS } from '../system.ts'

async function succeeded(opener: ChildProcess): Promise<void> {
  const [code] = opener.exitCode === null ? await once(opener, 'exit') : [opener.exitCode]
  if (code) throw new TextError(t`the opener ended with code ${code}`)
}

/** `BROWSER` may name a program, or be `none`. Any other value, such as a list, is left to the system's own opener. */
export async function openLink(link: string, host: Host): Promise<void> {
  const env = host.environment()
  const browser = readVariable(env, 'BROWSER')
  if (browser === 'none') return
  if (browser) {
    try {
      const options = { env, cwd: host.home, detached: !WINDOWS, stdio: 'ignore' } as const
      const opener = spawnProgram(browser, [link], options)
      opener.unref()
      return await succeeded(opener)
    } catch (error) {
      if (codeOf(error) !== 'ENOENT') throw error
    }
  }
  const { default: open } = await import('open')
  await succeeded(await open(link))
}
