// mcp_tool_search over the catalogs of four real servers and a Chinese one, scored on labelled queries.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import { hostWith } from './host.js'
import { tool } from './protocol.js'
import { official, stdioServer } from './stdio-server.js'
import { ROOT, tempDir } from './util.js'

const read = name => parse(readFileSync(join(ROOT, 'tests', 'catalog', 'search', `${name}.yaml`), 'utf8'))

function chineseTool([name, description, parameters]) {
  const properties = Object.entries(parameters).map(([key, about]) => [key, { type: 'string', description: about }])
  return tool(name, { description, inputSchema: { type: 'object', properties: Object.fromEntries(properties) } })
}

export async function startCatalogs(t) {
  const servers = {
    everything: official('everything'),
    filesystem: official('filesystem', tempDir()),
    memory: official('memory'),
    playwright: {
      command: process.execPath,
      args: [join(ROOT, 'node_modules', '@playwright', 'mcp', 'cli.js')],
      cwd: tempDir(),
    },
    office: stdioServer({ tools: read('chinese-catalog').map(chineseTool) }).config,
  }
  const host = await hostWith(t, { servers, toolLoading: 'on-demand', failOnStartupError: true })
  const search = async args => (await host.call('mcp_tool_search', args)).value
  return {
    toolCount: (await search({})).total,
    /** The queries of a set, each with the place of its best right answer; Infinity if there is none. */
    rank: set =>
      Promise.all(
        read(set).map(async ([query, ...right]) => {
          const { tools } = await search({ query, limit: 50 })
          return { query, place: tools.findIndex(hit => right.includes(hit.tool)) + 1 || Infinity }
        }),
      ),
  }
}
