// Where `import` and `add-json` find servers: other clients' files, dsh's own manager, or a pasted text.
import { basename, join } from 'node:path'
import {
  type ListedServer,
  listServersIn,
  noServersFault,
  readClientFile,
} from '../../inventory/sources/config-file.ts'
import { DIALECTS, dshManager } from '../../inventory/dialects/clients.ts'
import { type Dialect, isServer } from '../../inventory/dialects/dialect.ts'
import { type Document, documentOf, parseJsonDocument, parseTomlDocument } from '../../inventory/dialects/document.ts'
import { dialectOfText } from '../../inventory/dialects/identify.ts'
import { PROJECT_FILE } from '../../consent/folders/folder.ts'
import { Fault } from '../../fault/fault.ts'
import { excerpt } from '../../fault/redact.ts'
import { t, type Text } from '../../language/text.ts'
import type { Host } from '../../platform/host.ts'
import { isObject } from '../../platform/json/json.ts'
import { managedServers } from '../../inventory/profile/manager.ts'
import { hasExpression } from '../../inventory/profile/patch-file.ts'
import { allProfiles, configLocation, describeLocation } from '../../inventory/profile/profile.ts'
import { UsageError, userPath } from '../command.ts'

export const MAX_SNIPPET_BYTES = 1 << 20
const SNIPPET = t`the pasted text`

export interface FoundServer extends ListedServer {
  readonly dialect: Dialect
  readonly file: string
  /** Why it is left out, although nothing is wrong with it. */
  readonly skipped?: Text
}

export interface FoundServers {
  readonly servers: readonly FoundServer[]
  /** Of files that could not be read. */
  readonly faults: readonly Fault[]
}

async function inManager({ home, cwd }: Host): Promise<FoundServer[]> {
  const found: FoundServer[] = []
  for (const profile of await allProfiles(home)) {
    for (const { name, settings, enabled, row } of managedServers(profile)) {
      const origin = { name: describeLocation(configLocation(row)).english, cwd }
      const [listed] = (await listServersIn(documentOf({ servers: { [name]: settings } }), dshManager, origin))!
      const fix = t`run dsh-mcp migrate, which moves it into a row and keeps the expression`
      const needsDsh = hasExpression([settings, row.fields.disabled])
      const note = t`the manager of the profile ${profile.name} runs it too, under the same tool names: switch it off there`
      found.push({
        ...listed!,
        dialect: dshManager,
        file: configLocation(row).file.path,
        settings: enabled ? listed!.settings : { ...listed!.settings, disabled: true },
        notes: enabled ? [...listed!.notes, note] : listed!.notes,
        refusal: needsDsh ? new Fault('invalid-config', t`it has a !!js expression`, fix) : listed!.refusal,
      })
    }
  }
  return found
}

/** What becomes of a server in a file of this folder. */
type ProjectRule = (server: FoundServer, folder: string) => FoundServer

/** A project's file comes with a cloned repository, so `import --yes` must not take it unless the client is named. */
const leftOut: ProjectRule = server => ({
  ...server,
  skipped: t`it is this folder's own; to copy it, use import ${server.dialect.id}`,
})

/** On the settings page the user ticks each server, and is in none of the workspaces. */
const forItsWorkspace: ProjectRule = (server, folder) =>
  basename(server.file) === PROJECT_FILE
    ? { ...server, skipped: t`dsh reads this file by itself, and asks you in that workspace` }
    : {
        ...server,
        settings: { ...server.settings, workspaces: [folder] },
        notes: [...server.notes, t`it came with that folder, so copy it only if you trust the folder`],
      }

async function inClients(
  dialects: readonly Dialect[],
  host: Host,
  folders: readonly string[],
  rule?: ProjectRule,
): Promise<FoundServers> {
  const servers: FoundServer[] = []
  const faults: Fault[] = []
  for (const dialect of dialects) {
    const own = new Set(dialect.userFiles())
    const ofProjects = folders.flatMap(folder =>
      dialect.projectFiles.map(file => [join(folder, file), folder] as const),
    )
    for (const [file, folder] of new Map([...[...own].map(path => [path, host.cwd] as const), ...ofProjects])) {
      try {
        for (const listed of (await readClientFile(file, host.cwd, { isCopied: true }))?.servers ?? []) {
          const server = { ...listed, dialect, file }
          servers.push(rule && !own.has(file) ? rule(server, folder) : server)
        }
      } catch (error) {
        if (!(error instanceof Fault)) throw error
        faults.push(error)
      }
    }
  }
  return { servers: dialects.includes(dshManager) ? [...servers, ...(await inManager(host))] : servers, faults }
}

/** `claude` means both of its clients, and `Gemini CLI` is as good as `gemini`. */
function clientsCalled(word: string): Dialect[] {
  const fold = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, '')
  return DIALECTS.filter(({ id, title }) => [id, title, id.split('-')[0]!].map(fold).includes(fold(word)))
}

/** `what` is a client or a file. Left out, it means every client, also in the `workspaces` that dsh has open. */
export async function findServers(
  what: string | undefined,
  host: Host,
  workspaces?: readonly string[],
): Promise<FoundServers> {
  if (what === undefined)
    return inClients(DIALECTS, host, workspaces ?? [host.cwd], workspaces ? forItsWorkspace : leftOut)
  const clients = clientsCalled(what)
  if (clients[0]?.id === 'cherry-studio') {
    const fix = t`copy the JSON from its MCP settings into a file and import that, or paste it into add-json -`
    throw new Fault('invalid-config', t`Cherry Studio keeps its servers in a database of its own`, fix)
  }
  if (clients.length > 0) return inClients(clients, host, [host.cwd])
  const path = userPath({ host }, what)
  const file = await readClientFile(path, host.cwd, { isCopied: true })
  if (!file) {
    const fix = t`give the path of a file, or one of ${DIALECTS.map(({ id }) => id).join(', ')}`
    throw new Fault('invalid-config', t`"${excerpt(what, 200)}" is neither a client nor a file`, fix)
  }
  if (!file.servers) throw noServersFault(path)
  return { servers: file.servers.map(server => ({ ...server, dialect: file.dialect, file: path })), faults: [] }
}

async function parseSnippet(pasted: string): Promise<Document> {
  if (Buffer.byteLength(pasted) > MAX_SNIPPET_BYTES) throw new UsageError(t`${SNIPPET} is larger than 1 MiB`)
  const text = pasted.replace(/^\uFEFF/, '').replace(/^[ \t]*```\w*[ \t]*\r?$/gm, '')
  if (/^[ \t]*\[mcp_servers\b/m.test(text)) return parseTomlDocument(text, SNIPPET)
  if (/^\s*\{\s*\w+:[^"]*$/.test(text)) {
    const fix = t`PowerShell and cmd remove them from an argument; use add-json - and paste the text`
    throw new Fault('invalid-config', t`${SNIPPET} has no quotes, so it is not JSON`, fix)
  }
  // Many READMEs show only the inside of an object: `"name": { … }`.
  return parseJsonDocument(withPlainSpaces(/^\s*"/.test(text) ? `{${text}\n}` : text), SNIPPET)
}

/** JSON that is copied from a web page is often indented with no-break or full-width spaces. Strings stay as they are. */
function withPlainSpaces(json: string): string {
  const stringCommentOrSpace = /"(?:[^"\\\n]|\\.)*"?|\/\/.*|\/\*[^]*?(?:\*\/|$)|([\u00a0\u3000])/g
  return json.replace(stringCommentOrSpace, (piece, space?: string) => (space ? ' ' : piece))
}

/** The servers in a vendor's snippet. `name` names its only server, or picks one of several. */
export async function serversInSnippet(text: string, name: string | undefined, { cwd }: Host): Promise<FoundServer[]> {
  const parsed = await parseSnippet(text)
  const { root } = parsed
  let document = parsed
  if (isObject(root) && isServer(root)) {
    const key = name ?? root.serverName ?? root.name
    if (typeof key !== 'string')
      throw new UsageError(t`this JSON does not name its server: use add-json NAME JSON`, 'unnamed-json')
    document = { ...documentOf({ mcpServers: { [key]: root } }), repeatedKeys: () => parsed.repeatedKeys([]) }
  }
  const dialect = dialectOfText(document.root)
  const listed = await listServersIn(document, dialect, {
    name: SNIPPET.english,
    cwd,
    isCopied: true,
    inputScope: text,
  })
  if (!listed?.length) throw noServersFault(SNIPPET)
  if (name === undefined) return listed.map(server => ({ ...server, dialect, file: SNIPPET.english }))
  const chosen = listed.length === 1 ? listed[0] : listed.find(({ label }) => label === name)
  if (!chosen)
    throw new UsageError(
      t`${SNIPPET} has ${listed.length} servers: leave the name out, or give one of theirs`,
      'one-name-for-several',
    )
  const { serverName: _, ...settings } = chosen.settings
  return [{ ...chosen, label: name, settings, dialect, file: SNIPPET.english }]
}
