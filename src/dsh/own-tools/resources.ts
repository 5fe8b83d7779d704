// Three tools for resources, for a dsh that has no `mcpResources` service.
import { readableParts } from '../../calls/results/readable.ts'
import { resourceText } from '../../calls/results/result.ts'
import { findActiveServer } from '../../servers/servers.ts'
import { type ListMethod, requestResource } from '../bridge/resource-providers.ts'
import { ownTool, type OwnTool } from './own-tool.ts'
import { optionalString, requiredString } from './parameters.ts'

const SERVER = requiredString('The name of the MCP server.')

function listTool(name: string, description: string, method: ListMethod): OwnTool {
  return (ctx, registry) =>
    ownTool({
      name,
      description,
      parameters: { server: SERVER, cursor: optionalString('The nextCursor of the previous page.') },
      readOnly: true,
      run: ({ server, cursor }, exec) =>
        requestResource(ctx, findActiveServer(registry.visibleTo(exec.agent), server), { method, cursor }, exec),
      render: page => readableParts([JSON.stringify(page)]).join('\n'),
    })
}

export const RESOURCE_TOOLS: Record<string, OwnTool> = {
  list_mcp_resources: listTool('list_mcp_resources', "Lists one page of an MCP server's resources.", 'resources/list'),
  list_mcp_resource_templates: listTool(
    'list_mcp_resource_templates',
    "Lists one page of an MCP server's URI templates for resources.",
    'resources/templates/list',
  ),
  read_mcp_resource: (ctx, registry) =>
    ownTool({
      name: 'read_mcp_resource',
      description: 'Reads one resource of an MCP server.',
      parameters: { server: SERVER, uri: requiredString('A listed URI, or a template with its parts filled in.') },
      readOnly: true,
      run: ({ server, uri }, exec) =>
        requestResource(
          ctx,
          findActiveServer(registry.visibleTo(exec.agent), server),
          { method: 'resources/read', uri },
          exec,
        ),
      render: ({ contents }) =>
        readableParts([contents ?? []].flat().map(resourceText)).join('\n') || '(the resource is empty)',
    }),
}
