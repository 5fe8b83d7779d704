// mcp_tool_search.
import type { ExposedTools } from '../catalog/catalog.ts'
import type { Hit, ToolIndex } from '../catalog/search.ts'
import { explained } from '../fault/fault.ts'
import type { JsonObject } from '../platform/json.ts'
import { settlesWithin } from '../platform/time.ts'
import type { Server } from '../supervisor/server.ts'
import { findServer, activeServers } from '../supervisor/servers.ts'
import { ownTool, type OwnTool } from './own-tool.ts'
import { optionalInteger, optionalString } from './parameters.ts'

const DEFAULT_HITS = 15
const MAX_HITS = 50
const HITS_WITH_SCHEMA = 5
/** How long a search waits for a server that is listing its tools for the first time. */
const FIRST_LIST_WAIT_MS = 3000

interface Found {
  server: string
  tool: string
  description: string
  inputSchema?: JsonObject
}

const hitsOf = ({ name, snapshot }: Server): Hit[] =>
  [...snapshot.exposed.tools.values()].map(tool => ({ server: name, tool }))

/** The index of these servers' tools, built again only when a server's tools have changed. */
function indexer(): (servers: Server[]) => Promise<ToolIndex> {
  let built: { offers: ExposedTools[]; index: Promise<ToolIndex> } | undefined
  return servers => {
    const offers = servers.map(({ snapshot }) => snapshot.exposed)
    if (built?.offers.length !== offers.length || built.offers.some((offer, at) => offer !== offers[at])) {
      const hits = servers.flatMap(hitsOf)
      built = { offers, index: import('../catalog/search.ts').then(({ ToolIndex }) => ToolIndex.of(hits), explained) }
    }
    return built.index
  }
}

function trouble(server: Server): { server: string; searched: boolean; why: string }[] {
  const searched = server.snapshot.catalog !== undefined
  const fault = server.snapshot.fault
  if (server.snapshot.state.tag === 'disabled' || (searched && !fault)) return []
  return [
    {
      server: server.name,
      searched,
      why: fault ? `${server.snapshot.state.tag}, ${fault.cause}` : server.snapshot.state.tag,
    },
  ]
}

export const searchTool: OwnTool = (_ctx, registry) => {
  const indexOf = indexer()
  return ownTool({
    name: 'mcp_tool_search',
    description: 'Finds tools of MCP servers, most of which are not in your tool list. Run a hit with mcp_call.',
    parameters: {
      query: optionalString(
        'The act and the kind of thing, as in "rename file", in the language of the server\'s tools; or a tool\'s exact name. Leave out to list tools.',
      ),
      server: optionalString('Only this server.'),
      limit: optionalInteger(`How many hits: ${DEFAULT_HITS} by default, ${MAX_HITS} at most.`),
    },
    readOnly: true,
    async run(args, { agent, signal }) {
      const visible = registry.visibleTo(agent)
      const servers = args.server ? [findServer(visible, args.server)] : visible
      const starting = activeServers(servers).filter(
        ({ snapshot }) => snapshot.state.tag === 'connecting' && !snapshot.catalog,
      )
      await settlesWithin(FIRST_LIST_WAIT_MS, Promise.all(starting.map(server => server.connect(signal))))

      const query = args.query?.trim() ?? ''
      const searched = new Map(activeServers(servers).map(server => [server.name, server]))
      const hits = query
        ? (await indexOf(activeServers(visible))).search(query).filter(({ server }) => searched.has(server))
        : [...searched.values()].flatMap(hitsOf)
      const limit = Math.min(Math.max(args.limit || DEFAULT_HITS, 1), MAX_HITS)
      const tools = hits.slice(0, limit).map(({ server, tool }, rank): Found => {
        const whole = query !== '' && rank < HITS_WITH_SCHEMA
        const length = whole ? Infinity : searched.get(server)!.snapshot.spec!.catalogDescriptionMaxLength
        const description =
          tool.description.length > length ? `${tool.description.slice(0, length).toWellFormed()}…` : tool.description
        return { server, tool: tool.name, description, ...(whole && { inputSchema: tool.inputSchema }) }
      })
      return { tools, total: hits.length, troubled: servers.flatMap(trouble) }
    },
    render: ({ tools, total, troubled }) =>
      [
        total === 0
          ? 'No tool matches. Try other words, or no query.'
          : `${tools.length} of ${total} tools. Search for a tool's exact name to get its input schema.`,
        ...troubled.map(
          ({ server, searched, why }) =>
            `${searched ? 'Searched from its last list' : 'Not searched'}: ${server} (${why}). See mcp_status.`,
        ),
        ...tools.map(found => JSON.stringify(found)),
      ].join('\n'),
  })
}
