// The tools of many real servers, under default settings. BENCH_CATALOG names a folder with two files:
//   *-tools.json    { "server": [MCP tool definitions] }
//   *-queries.json  [{ "query": "words", "right": [the tools that answer it] }]
// The targets are for the data of LiveMCPBench (icip-cas, Apache-2.0), which is not part of this project.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { startHost } from '../../tests/support/host.js'
import { startHttp } from '../../tests/support/http-server.js'
import { median, report, reportLimit } from './report.js'

const RIGHT_IN_TOP_FIVE = 32 / 35

function read(folder, ending) {
  const name = readdirSync(folder).find(file => file.endsWith(ending))
  if (!name) throw new Error(`${folder} has no file whose name ends in ${ending}.`)
  return JSON.parse(readFileSync(join(folder, name), 'utf8'))
}

async function requestBytes(host) {
  const { system, context, tools } = await host.prompt()
  return Buffer.byteLength(system + context + JSON.stringify(tools))
}

async function mountAll(t, servers, settings) {
  const host = await startHost(t)
  const without = await requestBytes(host)
  await host.mount({ servers, failOnStartupError: true, ...settings }, { defaults: {} })
  return { host, added: (await requestBytes(host)) - without }
}

export async function catalog(t) {
  const folder = process.env.BENCH_CATALOG
  if (!folder) return report('not run', 'set BENCH_CATALOG to the folder of a catalog')
  const listed = Object.entries(read(folder, '-tools.json'))
  const servers = {}
  for (const [name, tools] of listed) servers[name] = (await startHttp(t, { tools })).config
  const names = listed.flatMap(([, tools]) => tools.map(({ name }) => name))

  const eager = await mountAll(t, servers, { toolLoading: 'eager' })
  report(`added to each request by ${listed.length} servers, all direct`, `${eager.added} bytes`)
  await eager.host.dispose()
  const { host, added } = await mountAll(t, servers)
  reportLimit('added to each request, with defaults', added, 'bytes', 20_000)
  const words = new Set((await host.prompt()).system.split(/\n|[:,] /).map(word => word.replace(/^"|"$/g, '')))
  const named = names.filter(name => words.has(name)).length
  report('tools named in the prompt', `${named} of ${names.length}`, named === names.length)

  const answers = []
  for (const { query, right } of read(folder, '-queries.json')) {
    const { text, value } = await host.call('mcp_tool_search', { query })
    const place = value.tools.findIndex(({ tool }) => right.includes(tool)) + 1 || Infinity
    answers.push({ bytes: Buffer.byteLength(text), place })
  }
  reportLimit('median search answer', median(answers.map(({ bytes }) => bytes)), 'bytes', 3000)
  const within = top => answers.filter(({ place }) => place <= top).length
  const wanted = Math.round(RIGHT_IN_TOP_FIVE * answers.length)
  const figure = `${within(5)} of ${answers.length} (at least ${wanted}), ${within(1)} first`
  report('right tool in the top 5', figure, within(5) >= wanted)
}
