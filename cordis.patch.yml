# This row provides /mcp, and runs the servers in $DSH_HOME/mcp-client-plus/servers.json. Add one there with
#
#   dsh-mcp add NAME URL
#
# For a server that only one profile has, see "Rows" in docs/configuration.md.
- insert:
    - id: mcp-client-plus
      name: dsh-mcp-client-plus
      config: { serversFile: true }
