// migrate: from the built-in bridge's rows, and the servers of dsh's manager, to rows of ours.
import { isMap, type YAMLMap } from 'yaml'
import type { Report, CommandContext } from '../commands/command.ts'
import { editReport } from '../commands/edit/edit-report.ts'
import { Edit } from '../inventory/edit/edit.ts'
import { joined, t, type Text, type Words } from '../language/text.ts'
import type { JsonObject } from '../platform/json/json.ts'
import { PACKAGE } from '../platform/package.ts'
import { count } from '../platform/plural.ts'
import { type ManagedServer, managedServers } from '../inventory/profile/manager.ts'
import { removeItem } from '../inventory/profile/patch-edit.ts'
import type { PatchFile } from '../inventory/profile/patch-file.ts'
import {
  isBuiltIn,
  configLocation,
  describeLocation,
  type Profile,
  type ProfileRow,
  serverNameIn,
} from '../inventory/profile/profile.ts'
import { parseExpression } from '../inventory/profile/expressions.ts'
import { adaptManagedConfig, moveManagedServer } from './migrate-manager.ts'

const NOW_ASKS = joined([
  t`note: under Read Only or in plan mode, you are now asked before a tool that is not marked read-only, and a headless run refuses it. `,
  t`Under Workspace Write, the same holds for a destructive tool, unless you allow it with dsh-mcp allow NAME. To be never asked, as before, set toolApproval: never on the server.`,
])
const NOW_FOLLOWS = joined([
  t`note: it has no cwd, so it now runs in the conversation's workspace if you trust that folder, and in a private folder if not. `,
  t`dsh web asks you; for headless runs use dsh-mcp trust. To run it where dsh starts, as before, set cwd: . on the server.`,
])
const SHARED = t`other profiles may load it too`

/** Turns a header that only reads a variable into `tokenEnv` or `headerEnv`, which are read at each attempt and never shown. */
function convertHeaders(file: PatchFile, node: YAMLMap): Text[] {
  const config = node.get('config')
  const headers = isMap(config) ? config.get('headers') : undefined
  if (!isMap(config) || !isMap(headers) || headers.anchor) return []
  const values: Record<string, { __jsExpr?: string } | undefined> = headers.toJS(file.document)
  const changes = [...headers.items].flatMap(pair => {
    const header = String(pair.key)
    const pieces = parseExpression(values[header]?.__jsExpr ?? '')?.filter(piece => piece !== '') ?? []
    const last = pieces.at(-1)
    const bearer = pieces.length === 2 && pieces[0] === 'Bearer ' && /^authorization$/i.test(header)
    if (typeof last !== 'object' || last.fallback !== undefined || (pieces.length > 1 && !bearer)) return []
    const key = bearer ? ['tokenEnv'] : ['headerEnv', header]
    config.setIn(
      key,
      Object.assign(file.document.createNode(last.variable), {
        comment: (pair.value as YAMLMap).comment?.split('\n')[0],
      }),
    )
    removeItem(headers, pair)
    return t`headers.${header} became ${key.join('.')}: ${last.variable}`
  })
  const emptied = config.items.find(pair => pair.value === headers && headers.items.length === 0 && changes.length > 0)
  if (emptied) removeItem(config, emptied)
  return changes
}

/** What was done with one row or server: the lines to show, and whether it was moved. */
interface MigrationOutcome {
  readonly moved: boolean
  readonly lines: readonly Text[]
}

const leftAlone = (reason: Text, what: Text): MigrationOutcome => ({
  moved: false,
  lines: [t`left alone, since ${reason}: ${what}`],
})

function moved(name: Words, file: PatchFile, nodes: YAMLMap[]): MigrationOutcome {
  const changes = nodes.flatMap(node => convertHeaders(file, node))
  // An override replaces the whole config.
  const last = nodes.findLast(node => node.has('config'))
  if (last?.getIn(['config', 'command']) && !last.getIn(['config', 'cwd'])) changes.push(NOW_FOLLOWS)
  return { moved: true, lines: [t`${name}: moved`, ...changes.map(change => joined(['  ', change]))] }
}

function migrateRow(row: ProfileRow, { file }: Profile): MigrationOutcome {
  const locations = [row, ...row.overrides]
  if (row.file !== file || locations.some(location => location.file !== file && location.node.has('name')))
    return leftAlone(SHARED, t`the row at ${describeLocation(row)}`)
  const nodes = locations.filter(location => location.file === file).map(({ node }) => node)
  for (const node of nodes) if (node.has('name')) node.set('name', PACKAGE.name)
  return moved(serverNameIn(row) ?? t`a row`, file, nodes)
}

function migrateManaged(server: ManagedServer, edit: Edit, taken: readonly unknown[]): MigrationOutcome {
  const { profile } = edit
  const location = configLocation(server.row)
  const what = t`${server.name} of dsh's manager, at ${describeLocation(location)}`
  if (location.file !== profile.file) return leftAlone(SHARED, what)
  if (taken.includes(server.name)) return leftAlone(t`another server has that name`, what)
  if (server.hasOwnRow) {
    const [outcome, config] = [migrateRow(server.row, profile), location.node.get('config')]
    if (outcome.moved && isMap(config)) adaptManagedConfig(config, server.settings as JsonObject)
    return outcome
  }
  const row = moveManagedServer(server, edit)
  return row
    ? moved(server.name, profile.file, [row])
    : leftAlone(t`it depends on an alias, a !!js expression or a group`, what)
}

export async function migrate(context: CommandContext, dryRun: boolean): Promise<Report> {
  const [outcomes, saved] = await Edit.run(context, dryRun, async edit => {
    const { profile } = edit
    const builtIn = profile.rows.filter(isBuiltIn)
    const ours = (await edit.list()).filter(
      ({ origin, source }) => origin.kind !== 'otherPlugin' && origin.profile && !source.isForeign,
    )
    const taken = [...ours.map(({ name }) => name), ...builtIn.map(serverNameIn)]
    const all = [
      ...builtIn.map(row => migrateRow(row, profile)),
      ...managedServers(profile).map(server => migrateManaged(server, edit, taken)),
    ]
    if (all.some(outcome => outcome.moved)) edit.rowDraft().requirePackage()
    return all
  })
  const details = outcomes.flatMap(({ lines }) => lines)
  const total = outcomes.filter(outcome => outcome.moved).length
  if (total === 0) {
    const summary = t`This profile's own file has no server of the built-in bridge that can be moved.`
    return { ok: true, lines: [summary, ...details], json: { details } }
  }
  return editReport(
    { action: 'move', object: t`${count(total, 'row')} to ${PACKAGE.name}`, details: [...details, NOW_ASKS] },
    saved,
    dryRun,
  )
}
