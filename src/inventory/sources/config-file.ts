// Reads another client's list of servers, from a file or a pasted text, into our keys.
import { Fault } from '../../fault/fault.ts'
import { excerpt } from '../../fault/redact.ts'
import { t, type Words } from '../../language/text.ts'
import { type Json, type JsonObject, valueAt } from '../../platform/json/json.ts'
import { resolvePath } from '../../platform/paths.ts'
import { translateCommonKeys } from '../dialects/common-keys.ts'
import type { Dialect, Source } from '../dialects/dialect.ts'
import { type Document, readDocument } from '../dialects/document.ts'
import type { Draft } from '../dialects/draft.ts'
import { fillPlaceholders } from '../dialects/placeholders.ts'
import { askIfOtherKeys } from '../dialects/rule-files.ts'
import { establishedName, type Unnamed } from './server-names.ts'

export interface ListedServer extends Unnamed {
  readonly path: Draft['path']
  /** Its file and line. */
  readonly place: Words
  /** The folder of the project that it belongs to, if it belongs to one. */
  readonly project?: string
  /** In our keys, but not yet checked. */
  readonly settings: JsonObject
  /** Defaults, over which those of a row win. */
  readonly implied: JsonObject
  readonly notes: readonly Words[]
  /** Why it must not be used. */
  readonly refusal?: Fault
  /** It is refused only because it is a part of the other client. */
  readonly isBuiltIn?: boolean
}

/** Version 0.1.0 could run only the entries in these lists, and only those with one of these keys. */
function nameSoFar({ path, label }: Draft, root: Json): string | undefined {
  const ran =
    /^(mcpServers|servers|mcp\.servers)$/.test(path.slice(0, -1).join('.')) &&
    ['command', 'url', 'serverUrl'].some(key => typeof valueAt(root, [...path, key]) === 'string')
  const key = path.at(-1)
  return ran ? establishedName(typeof key === 'string' ? key : label) : undefined
}

/** Undefined if the source has no list of servers. */
export async function listServersIn(
  document: Document,
  dialect: Dialect,
  origin: Omit<Source, 'root'>,
): Promise<ListedServer[] | undefined> {
  const { root } = document
  const source = { ...origin, root }
  return (await dialect.read(source))?.map(draft => {
    translateCommonKeys(draft)
    if (source.isCopied) askIfOtherKeys(draft)
    if (JSON.stringify([draft.label, draft.settings]).includes('\uFFFD'))
      draft.refuse(t`the settings hold a character that is not UTF-8`, t`save the file as UTF-8`)
    fillPlaceholders(draft, source)
    const { path, label, project, settings, implied, refusal, isBuiltIn } = draft
    const repeated = document
      .repeatedKeys(path)
      .map(keys => t`"${excerpt(String(keys.at(-1)), 60)}" is written twice, and only the last one counts`)
    const line = document.lineOf(path)
    return {
      label,
      path,
      established: nameSoFar(draft, root),
      scope: path[0] === 'projects' ? project : undefined,
      place: line ? t`${origin.name}, line ${line}` : origin.name,
      project,
      settings,
      implied,
      notes: [...draft.notes, ...repeated],
      refusal,
      isBuiltIn,
    }
  })
}

export interface ClientFile {
  readonly dialect: Dialect
  /** Undefined if the file has no list of servers. */
  readonly servers: ListedServer[] | undefined
}

/** Undefined if there is no such file. Throws a fault that names the file and the line. */
export async function readClientFile(
  path: string,
  cwd: string,
  { isCopied = false } = {},
): Promise<ClientFile | undefined> {
  const document = await readDocument(path)
  if (!document) return undefined
  const { identifyFile, inputScopeOf } = await import('../dialects/identify.ts')
  const { dialect, ...place } = identifyFile(path, document.root)
  const origin = { ...place, name: path, cwd, isCopied, inputScope: inputScopeOf(path, isCopied) }
  return { dialect, servers: await listServersIn(document, dialect, origin) }
}

export function noServersFault(source: Words): Fault {
  return new Fault('invalid-config', t`${source} lists no servers`, t`put them under the key mcpServers`)
}

export async function readConfigFile(configFile: Json, home: string, cwd: string): Promise<ListedServer[]> {
  if (typeof configFile !== 'string' || configFile === '') {
    throw new Fault('invalid-config', t`configFile is not valid`, t`configFile must be the path of a JSON or TOML file`)
  }
  const path = resolvePath(home, configFile)
  const file = await readClientFile(path, cwd)
  if (!file) {
    throw new Fault(
      'invalid-config',
      t`${path} does not exist`,
      t`correct configFile; a relative path starts at the dsh home`,
    )
  }
  if (!file.servers) throw noServersFault(path)
  return file.servers
}
