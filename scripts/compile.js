// Builds src/ into lib/, or into the folder given as --outDir.
import { spawnSync } from 'node:child_process'
import { readFileSync, rmSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { build } from 'rolldown'

const root = join(import.meta.dirname, '..')
const { name } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
const { values } = parseArgs({ options: { outDir: { type: 'string', default: join(root, 'lib') } } })
const outDir = resolve(values.outDir)

function tsc(...args) {
  const program = join(root, 'node_modules', 'typescript', 'bin', 'tsc')
  const { status } = spawnSync(process.execPath, [program, ...args], { cwd: root, stdio: 'inherit' })
  if (status !== 0) process.exit(status ?? 1)
}

/**
 * If a plugin's browser code throws while it loads, or needs a module or service that is missing, dsh replaces its
 * whole page with an error. So all of ours, even its imports, runs late and inside a `try`.
 */
const SHELL = {
  banner: `window.__ModuleLoader__.load({ id: ${JSON.stringify(name)}, factory: require => ({ apply(ctx) {
ctx.inject(['slots', 'locale', 'connection'], ready => { try { const exports = {}; (() => { 'use strict';`,
  footer: `})(); exports.start(ready) } catch (error) { console.warn('The MCP settings page did not load:', error) } })
} }) })`,
}

// The build of a source file that is gone must go too.
if (outDir === join(root, 'lib')) rmSync(outDir, { recursive: true, force: true })
tsc('--outDir', outDir)
tsc('--project', join('src', 'page', 'browser'))
await build({
  cwd: root,
  input: 'src/page/browser/main.tsx',
  // dsh provides these.
  external: ['react', 'react/jsx-runtime', '@deepseek-ai/dsh-client-ui-primitives'],
  moduleTypes: { '.css': 'text' },
  // A syntax error is the one fault that the shell cannot catch.
  transform: { target: 'es2022' },
  output: { file: join(outDir, 'client.js'), format: 'cjs', postBanner: SHELL.banner, postFooter: SHELL.footer },
})
