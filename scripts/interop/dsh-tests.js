// Finds the test files that can start a dsh: those whose imports lead to the one module that starts it.
import { existsSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { filesUnder, ROOT } from '../../tests/support/util.js'

const TESTS = join(ROOT, 'tests')
const LAUNCHER = join(TESTS, 'support', 'launch.js')

/** Helpers beside those that start a dsh, which start none themselves. */
const STARTS_NO_DSH = new Set(['BUILT_IN', 'launch', 'PACKAGE', 'patchPath', 'row', 'TEST_PATH', 'writeRows'])

/** A path that does not exist is from the text of a program that the test writes elsewhere. */
function importsOf(file) {
  const matches = readFileSync(file, 'utf8').matchAll(/(?:(?:\{([^{}]*)\} )?from |import[ (])'(\.[^']*\.js)'/g)
  return [...matches]
    .filter(([, names]) => !names?.match(/\w+/g)?.every(name => STARTS_NO_DSH.has(name)))
    .map(([, , path]) => join(dirname(file), path))
    .filter(path => path.startsWith(TESTS) && existsSync(path))
}

function reachesLauncher(file) {
  const reached = new Set([file])
  for (const module of reached) for (const imported of importsOf(module)) reached.add(imported)
  return reached.has(LAUNCHER)
}

export const testsThatStartDsh = () =>
  filesUnder(TESTS).filter(file => file.endsWith('.test.js') && reachesLauncher(file))
