# This bundle inserts nothing by itself. Add a server with
#
#   dsh plugin --profile web exec dsh-mcp add NAME URL
#
# or copy one of these rows into your profile's cordis.patch.yml, in the place of its `[]`.
#
# A hosted server with OAuth:
#
# - insert:
#     - id: mcp-linear
#       name: dsh-mcp-client-plus
#       config: { serverName: linear, url: "https://mcp.linear.app/mcp", auth: oauth }
#
# A hosted server with a token, named and not written down:
#
# - insert:
#     - id: mcp-github
#       name: dsh-mcp-client-plus
#       config: { serverName: github, url: "https://api.githubcopilot.com/mcp/", tokenEnv: GITHUB_TOKEN }
#
# A local server:
#
# - insert:
#     - id: mcp-memory
#       name: dsh-mcp-client-plus
#       config: { serverName: memory, command: npx, args: [-y, "@modelcontextprotocol/server-memory"] }
#
# The servers of another client:
#
# - insert:
#     - id: mcp-cursor
#       name: dsh-mcp-client-plus
#       config: { configFile: ~/.cursor/mcp.json }
[]
