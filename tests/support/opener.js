import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { tempDir } from './util.js'

/** A program in the place of the user's browser, which notes each link that it is asked to open. */
export function recordingOpener() {
  const program = join(tempDir(), 'browser')
  writeFileSync(program, `#!/bin/sh\nprintf '%s\\n' "$1" >> "$0.links"`, { mode: 0o755 })
  writeFileSync(`${program}.links`, '')
  return { env: { BROWSER: program }, links: () => readFileSync(`${program}.links`, 'utf8').split('\n').slice(0, -1) }
}
