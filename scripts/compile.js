// Builds src/ into lib/, or into the folder given as --outDir.
import { spawnSync } from 'node:child_process'
import { readFileSync, rmSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { build } from 'rolldown'
import { chunkName } from './chunks.js'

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
tsc('--outDir', outDir, '--emitDeclarationOnly')
const FOR_NODE = { cwd: root, platform: 'node', external: /^[@a-z][^:]*$/ }
await build({
  ...FOR_NODE,
  input: { index: './src/index.ts', 'cli/main': './src/cli/main.ts' },
  preserveEntrySignatures: 'allow-extension',
  output: {
    dir: outDir,
    // With stable names, a dsh that was running before an upgrade can still load what it needs.
    chunkFileNames: 'chunks/[name].js',
    minifyInternalExports: false,
    comments: false,
    codeSplitting: { includeDependenciesRecursively: false, groups: [{ name: chunkName, debugName: 'paths' }] },
  },
})
// Other processes preload these, so each must be one file.
for (const [source, file, format] of [
  ['connection/auth/store/keyring-child.ts', 'keyring-child.js', 'esm'],
  ['connection/sandbox/fetch-through-proxy.cts', 'fetch-through-proxy.cjs', 'cjs'],
])
  await build({ ...FOR_NODE, input: `./src/${source}`, output: { file: join(outDir, file), format } })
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
