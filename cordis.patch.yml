# This row provides /mcp, and runs the servers in $DSH_HOME/mcp-client-plus/servers.json. Add one there with
#
#   dsh-mcp add NAME URL
#
# For a server that only one profile has, see "Rows" in docs/configuration.md.
- insert:
    # dsh does not start if two rows share an id, so this is not one that a user or `add` would choose.
    - id: dsh-mcp-client-plus-servers-file
      name: dsh-mcp-client-plus
      config: { serversFile: true }
