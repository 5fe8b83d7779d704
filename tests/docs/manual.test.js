// The manual is complete, and its examples work.
import assert from 'node:assert/strict'
import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { test } from 'node:test'
import { parse } from 'yaml'
import { parseCommandLine, TERMINAL_COMMANDS } from '../../src/cli/command-line.ts'
import { KEYS } from '../../src/settings/keys.ts'
import { toSpec } from '../../src/settings/spec.ts'
import { splitWords } from '../../src/platform/command-line.ts'
import { REMEDIES } from '../../src/fault/fault.ts'
import { IN_PLACE, PACKAGE, runTurn } from '../support/dsh.js'
import { hostWith } from '../support/host.js'
import { startHttp } from '../support/http-server.js'
import { all, blocks, PAGES, read } from '../support/manual.js'
import { ROOT, tempDir, until } from '../support/util.js'

test('troubleshooting has one entry for each cause', () => {
  assert.deepEqual(all(read('docs/troubleshooting.md'), /^### (.*)\n\n\S/gm), Object.keys(REMEDIES))
})

test('configuration has each key once, with its true default', () => {
  const tables = read('docs/configuration.md').split('### Other spellings')[0]
  const rows = Array.from(tables.matchAll(/^\| (`.*?) \|(.*?)\|/gm), ([, keys, fallback]) => [
    all(keys, /`(.*?)`/g),
    fallback.trim().split(', '),
  ])
  assert.deepEqual(
    rows.flatMap(([keys]) => keys).sort((a, b) => a.localeCompare(b)),
    KEYS.filter(key => !['tls', 'oauth', 'reconnect', 'sandbox.filesystem'].includes(key)).sort((a, b) =>
      a.localeCompare(b),
    ),
  )
  const spec = toSpec({ serverName: 'x', url: 'https://example.test' })
  for (const [keys, fallbacks] of rows) {
    keys.forEach((key, at) => {
      const actual = key.split('.').reduce((group, name) => group?.[name], spec)
      if (key === 'serverName' || key === 'url' || typeof actual === 'object' || [undefined, '', 0].includes(actual))
        return
      assert.equal(/^`?([^`;]*)/.exec(fallbacks[at])[1], String(actual), key)
    })
  }
})

test('the page on commands has each one, and every command in the manual is one that dsh-mcp takes', () => {
  assert.deepEqual(
    Object.keys(TERMINAL_COMMANDS).filter(command => !read('docs/commands.md').includes(`\n| \`${command}`)),
    [],
  )
  const examples = [...PAGES, 'cordis.patch.yml'].flatMap(page =>
    all(read(page), /(?:^|`)dsh-mcp ([^`#<\n ]+ [^`#<\n]*)/gm),
  )
  assert.ok(examples.length > 10)
  for (const command of examples) assert.ok(parseCommandLine(splitWords(command)).command, command)
})

test('every link leads to a file and a heading', () => {
  for (const page of PAGES) {
    for (const link of all(read(page), /(?:\]\(|<img src=")(?!http)(.*?)[)"]/g)) {
      const [file, anchor] = link.split('#')
      const path = file ? join(dirname(page), file) : page
      assert.ok(existsSync(join(ROOT, path)), `${page}: ${link}`)
      const headings = all(read(path), /^#+ (.*)/gm).map(heading =>
        heading
          .toLowerCase()
          .replace(/[^\p{L}\d_ -]/gu, '')
          .replaceAll(' ', '-'),
      )
      assert.ok(!anchor || headings.includes(anchor), `${page}: ${link}`)
    }
  }
})

test('a real dsh loads every example, which is switched off only so that it sends nothing', async t => {
  const examples = blocks('yaml').map(text => parse(text))
  const rows = examples.flatMap(example =>
    Array.isArray(example) ? example.flatMap(({ insert }) => insert) : { name: PACKAGE, config: example },
  )
  assert.ok(rows.length > 0 && rows.every(({ name }) => name === PACKAGE))
  const home = tempDir()
  mkdirSync(join(home, '.cursor'))
  writeFileSync(join(home, '.cursor', 'mcp.json'), blocks('json')[0])
  const off = rows.map(({ config }, n) => ({
    id: `example-${n}`,
    name: IN_PLACE,
    config: { ...config, disabled: true },
  }))
  const { results } = await runTurn(t, { home, rows: off, script: [{ call: 'mcp_status' }] })
  const lines = results[0].split('\n')
  for (const line of lines) assert.match(line, /^\S+ \[disabled\]/)
  assert.ok(lines.length >= rows.length, 'each example has a line')
})

test('the example plugin hears of state', async t => {
  const server = await startHttp(t, { listens: true })
  const [host, heard] = [await hostWith(t, server.config), []]
  host.ctx.on('my-plugin/mcp', (name, state) => heard.push(`${name} ${state}`))
  await host.ctx.plugin(await import(`data:text/javascript,${encodeURIComponent(blocks('js')[0])}`))
  await server.http.stop()
  await until(() => heard.length > 1)
  assert.deepEqual(heard.slice(0, 2), ['fx connected', 'fx reconnecting'])
})
