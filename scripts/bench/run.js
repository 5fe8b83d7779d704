// Measures the plugin beside the built-in bridge. Name sections to run only those; `long` runs only when named.
// DSH_BIN names another dsh than the one in node_modules.
import { availableParallelism, cpus } from 'node:os'
import { dsh } from '../../tests/support/dsh.js'
import { lifetime, tempDir } from '../../tests/support/util.js'
import { catalog } from './catalog.js'
import { calls, httpCalls, parallel } from './calls.js'
import { flood } from './flood.js'
import { largeConfig, largeImport, unapprovedProject } from './inputs.js'
import { handover, long, oversize } from './limits.js'
import { settingsPage } from './page.js'
import { missed, report, timed } from './report.js'
import { sandbox } from './sandbox.js'
import { manyServers, manyTools, onDemand, quality } from './scale.js'
import { startup, startupRows } from './startup.js'
import { manyCommands, terminal } from './terminal.js'

const SECTIONS = {
  startup,
  startupRows,
  calls,
  httpCalls,
  parallel,
  terminal,
  manyCommands,
  manyServers,
  manyTools,
  onDemand,
  quality,
  catalog,
  largeConfig,
  unapprovedProject,
  largeImport,
  settingsPage,
  oversize,
  flood,
  sandbox,
  handover,
  long,
}
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS).filter(name => name !== 'long')
if (chosen.some(name => !Object.hasOwn(SECTIONS, name)))
  throw new Error(`The sections are ${Object.keys(SECTIONS).join(', ')}.`)

const { stdout: version } = await dsh(lifetime(), ['--version'], { home: tempDir() }).done
console.log(`dsh ${version.trim()}, Node ${process.version}, ${process.platform}`)
console.log(`${availableParallelism()} cores of ${cpus()[0].model}`)
for (const name of chosen) {
  console.log(`\n${name}`)
  const t = lifetime()
  const ms = await timed(() => SECTIONS[name](t).finally(() => t.end()))
  report('the section took', `${Math.round(ms / 1000)} s`)
}
console.log(`\n${missed.length === 0 ? 'Every target is met.' : `Missed: ${missed.join('; ')}`}`)
process.exitCode = missed.length === 0 ? 0 : 1
