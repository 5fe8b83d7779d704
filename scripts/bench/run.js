// Measures the plugin beside the built-in bridge. Name sections to run only those; `long` runs only when named.
import { availableParallelism, cpus } from 'node:os'
import { lifetime } from '../../tests/support/util.js'
import { catalog } from './catalog.js'
import { calls, parallel } from './calls.js'
import { flood } from './flood.js'
import { handover, long, oversize } from './limits.js'
import { missed } from './report.js'
import { onDemand, quality, scale } from './scale.js'
import { startup } from './startup.js'

const SECTIONS = { startup, calls, parallel, onDemand, scale, quality, catalog, oversize, flood, handover, long }
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS).filter(name => name !== 'long')
if (chosen.some(name => !Object.hasOwn(SECTIONS, name)))
  throw new Error(`The sections are ${Object.keys(SECTIONS).join(', ')}.`)

console.log(`Node ${process.version}, ${process.platform}, ${availableParallelism()} cores of ${cpus()[0].model}`)
for (const name of chosen) {
  console.log(`\n${name}`)
  const t = lifetime()
  await SECTIONS[name](t).finally(() => t.end())
}
console.log(`\n${missed.length === 0 ? 'Every target is met.' : `Missed: ${missed.join('; ')}`}`)
process.exitCode = missed.length === 0 ? 0 : 1
