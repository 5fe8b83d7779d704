// Chooses test files by the helpers that their imports lead to.
import { existsSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { filesUnder, ROOT } from '../tests/support/util.js'

const TESTS = join(ROOT, 'tests')

/** Helpers beside those that start a dsh, which start none themselves. */
const STARTS_NO_DSH = ['BUILT_IN', 'launch', 'PACKAGE', 'patchPath', 'row', 'TEST_PATH', 'writeRows']

/** A path that does not exist is from the text of a program that the test writes elsewhere. */
function importsOf(file, ignoredNames) {
  const matches = readFileSync(file, 'utf8').matchAll(/(?:(?:\{([^{}]*)\} )?from |import[ (])'(\.[^']*\.js)'/g)
  return [...matches]
    .filter(([, names]) => !names?.match(/\w+/g)?.every(name => ignoredNames.includes(name)))
    .map(([, , path]) => join(dirname(file), path))
    .filter(path => path.startsWith(TESTS) && existsSync(path))
}

function reaches(file, helpers, ignoredNames = []) {
  const reached = new Set([file])
  for (const module of reached) for (const imported of importsOf(module, ignoredNames)) reached.add(imported)
  return helpers.some(helper => reached.has(join(TESTS, 'support', helper)))
}

const allTests = () => filesUnder(TESTS).filter(file => file.endsWith('.test.js'))

export const testsThatStartDsh = () => allTests().filter(file => reaches(file, ['launch.js'], STARTS_NO_DSH))

/** Those that start neither dsh nor dsh-mcp, and no authorization server. The others take most of the time. */
export const quickTests = () => allTests().filter(file => !reaches(file, ['launch.js', 'provider.js', 'oidc.js']))
