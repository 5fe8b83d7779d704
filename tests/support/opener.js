import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { writeProgram } from './systems.js'
import { tempDir } from './util.js'

/** A program in the place of the user's browser, which notes each link that it is asked to open. */
export function recordingOpener() {
  const folder = tempDir()
  const log = join(folder, 'links')
  writeFileSync(log, '')
  const source = `require('node:fs').appendFileSync(${JSON.stringify(log)}, process.argv[2] + '\\n')`
  return {
    env: { BROWSER: writeProgram(folder, 'browser', source) },
    links: () => readFileSync(log, 'utf8').split('\n').slice(0, -1),
  }
}
