// Runs every client scenario of the official conformance suite, under each revision that requires it.
// A client that does nothing passes some scenarios, so least-checks.json holds how many distinct checks each must pass.
import { execFile } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import { filesUnder, ROOT, tempDir } from '../../tests/support/util.js'

const SUITE = join(ROOT, 'node_modules', '@modelcontextprotocol', 'conformance')
const REVISIONS = ['2025-11-25', '2026-07-28']
const read = (...path) => parse(readFileSync(join(...path), 'utf8'))
const leastChecks = read(import.meta.dirname, 'least-checks.json')

function suite(...args) {
  const command = ['--require', './loopback.cjs', join(SUITE, 'dist', 'index.js'), ...args]
  return new Promise(resolve => {
    execFile(process.execPath, command, { cwd: import.meta.dirname }, (error, stdout, stderr) =>
      resolve({ ok: !error, output: stdout + stderr }),
    )
  })
}

async function attempt({ scenario, revision }) {
  const results = tempDir()
  const version = revision ? ['--spec-version', revision] : []
  const { ok, output } = await suite(
    'client',
    '--command',
    'node driver.js',
    '--scenario',
    scenario,
    ...version,
    '-o',
    results,
  )
  const files = filesUnder(results)
  const checks = files
    .filter(file => file.endsWith('checks.json'))
    .flatMap(file => JSON.parse(readFileSync(file, 'utf8')))
  const count = new Set(checks.filter(({ status }) => status === 'SUCCESS').map(({ id }) => id)).size
  const label = `${scenario}${revision ? ` @ ${revision}` : ''}`
  const passed = ok && count >= (leastChecks[label] ?? 1)
  console.log(`${passed ? 'pass' : 'FAIL'} ${label} (${count} checks)`)
  if (!passed)
    console.log(output, ...files.filter(file => file.endsWith('.txt')).map(file => readFileSync(file, 'utf8')))
  return { scenario, revision, passed }
}

const listed = [...(await suite('list', '--client')).output.matchAll(/^ +- (\S+)/gm)].map(match => match[1])
const required = REVISIONS.flatMap(revision =>
  read(SUITE, 'requirements', `${revision}.yaml`).client.map(scenario => ({ scenario, revision })),
)
const others = listed
  .filter(scenario => !required.some(run => run.scenario === scenario))
  .map(scenario => ({ scenario }))
const chosen = process.argv.slice(2)

// One at a time, since one scenario measures a delay.
const runs = []
for (const run of [...required, ...others])
  if (chosen.length === 0 || chosen.includes(run.scenario)) runs.push(await attempt(run))

for (const revision of REVISIONS) {
  const own = runs.filter(run => run.revision === revision)
  console.log(`required for ${revision}: ${own.filter(run => run.passed).length} of ${own.length}`)
}
const scenarios = [...Map.groupBy(runs, run => run.scenario).values()]
console.log(`${scenarios.filter(own => own.every(run => run.passed)).length} of ${scenarios.length} scenarios pass`)
process.exitCode = runs.length > 0 && runs.every(run => run.passed) ? 0 : 1
