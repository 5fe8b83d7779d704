// A plugin that only registers ten fixed tools: the least that any bridge could cost.
import { generatedTool } from '../../tests/support/protocol.js'

export const inject = ['tools']

export function apply({ tools }, { serverName }) {
  for (let n = 0; n < 10; n++) {
    const { name, description, inputSchema: parameters } = generatedTool(n)
    tools.register({
      name: `mcp__${serverName}__${name}`,
      description,
      parameters,
      output: { schema: {}, render: () => [] },
      execute() {},
    })
  }
}
