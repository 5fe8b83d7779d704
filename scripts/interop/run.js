// Runs the packed plugin on dsh 0.2, and against servers on other people's SDKs. Installs what each part needs first.
// Usage: run.js [PART...] [--test-name-pattern=...]
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import {
  CACHE,
  commandOf,
  DSH,
  GO,
  installStack,
  isInstalled,
  JAVA,
  KEYCLOAK,
  PYTHON,
} from '../../tests/interop/support/stacks.js'
import { ROOT } from '../../tests/support/util.js'
import { testsThatStartDsh } from '../test-files.js'

const PARALLEL_INSTALLS = 2

const words = process.argv.slice(2)
const testOptions = words.filter(word => word.startsWith('--test-'))
const names = words.filter(word => !testOptions.includes(word))

const TEST = ['--test', '--test-concurrency=2', '--test-timeout=600000', '--test-reporter=spec', ...testOptions]
const spec = name => [...TEST, join('tests', 'interop', `${name}.spec.js`)]
const PARTS = {
  demo: { needs: [DSH], args: [join('scripts', 'demo.js')] },
  dsh: { needs: [DSH], args: [...TEST, ...testsThatStartDsh()] },
  python: { needs: [DSH, ...Object.values(PYTHON)], args: spec('python') },
  java: { needs: [DSH, ...Object.values(JAVA)], args: spec('java') },
  go: { needs: [DSH, ...Object.values(GO)], args: spec('go') },
  keycloak: { needs: [DSH, KEYCLOAK, PYTHON.fastMcp4], args: spec('keycloak') },
}

const secondsSince = start => `${Math.round((Date.now() - start) / 1000)} s`

/** Resolves to the stacks that could not be installed. */
async function installMissing(stacks) {
  const queue = stacks.filter(stack => !isInstalled(stack))
  const failed = []
  console.log(`▸ ${queue.length} of ${stacks.length} installs are missing from ${CACHE}`)
  async function work() {
    while (queue.length > 0) {
      const [stack, start] = [queue.shift(), Date.now()]
      try {
        await installStack(stack)
        console.log(`installed ${stack.name} in ${secondsSince(start)}`)
      } catch (error) {
        failed.push(stack)
        console.error(`could not install ${stack.name}: ${error.message}`)
      }
    }
  }
  await Promise.all(Array.from({ length: PARALLEL_INSTALLS }, work))
  return failed
}

async function passes({ args }) {
  const env = { ...process.env, DSH_BIN: commandOf(DSH)[0] }
  const [code] = await once(spawn(process.execPath, args, { cwd: ROOT, env, stdio: 'inherit' }), 'close')
  return code === 0
}

const unknown = names.find(name => !Object.hasOwn(PARTS, name))
if (unknown) {
  console.error(`There is no part "${unknown}". The parts are: ${Object.keys(PARTS).join(', ')}.`)
  process.exit(2)
}

const chosen = names.length > 0 ? names : Object.keys(PARTS)
const notInstalled = await installMissing([...new Set(chosen.flatMap(name => PARTS[name].needs))])
const summary = []
for (const name of chosen) {
  console.log(`\n▸ ${name}`)
  const start = Date.now()
  const missing = PARTS[name].needs.find(stack => notInstalled.includes(stack))
  const passed = !missing && (await passes(PARTS[name]))
  summary.push(`${passed ? 'pass' : 'FAIL'} ${name} (${missing ? `no ${missing.name}` : secondsSince(start)})`)
  if (!passed) process.exitCode = 1
}
console.log(`\n${summary.join('\n')}`)
