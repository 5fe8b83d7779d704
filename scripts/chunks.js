// Decides which modules share a file in lib/. Node takes about 0.3 ms for each file that it loads, whatever its size.

/** Where users wait, and the modules that load there, each with all that it imports. */
const PATHS = {
  plugin: ['index.ts'],
  file: ['inventory/sources/servers-text.ts', 'inventory/sources/config-file.ts', 'inventory/dialects/dialect.ts'],
  cli: ['cli/main.ts', 'cli/help.ts'],
  edit: ['cli/perform.ts', 'cli/set-command.ts'],
  run: ['cli/run-with-servers.ts', 'cli/call-command.ts', 'connection/auth/configured.ts'],
  connect: ['connection/transport/connection.ts', 'connection/transport/stdio.ts', 'catalog/list.ts'],
}

/** The module, and each module that imports it, however indirectly. */
function withImporters(id, graph) {
  const found = new Set([id])
  for (const each of found) for (const importer of graph.getModuleInfo(each).importers) found.add(importer)
  return [...found].map(path => path.replaceAll('\\', '/'))
}

/** Modules share a file if the same paths need them, so no path loads more than it needs. The others are left to rolldown. */
export function chunkName(id, graph) {
  if (graph.getModuleInfo(id)?.isEntry ?? true) return null
  const users = withImporters(id, graph)
  const isUsedBy = module => users.some(user => user.endsWith(`/src/${module}`))
  const paths = Object.keys(PATHS).filter(path => PATHS[path].some(isUsedBy))
  return paths.join('-') || null
}
