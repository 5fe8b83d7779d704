// Runs the quick tests, and any further test files that are named.
import { spawnSync } from 'node:child_process'
import { resolve } from 'node:path'
import { quickTests } from './test-files.js'

// Most of them wait far longer than they compute, so they run more at a time than there are cores.
const OPTIONS = ['--test', '--test-concurrency=8', '--test-timeout=240000', '--test-reporter=spec']
const files = new Set([...process.argv.slice(2).map(file => resolve(file)), ...quickTests()])
process.exitCode = spawnSync(process.execPath, [...OPTIONS, ...files], { stdio: 'inherit' }).status ?? 1
