// Which entry an edit is about.
import { PROJECT_FILE } from '../../consent/folders/folder.ts'
import { Fault } from '../../fault/fault.ts'
import type { Listed } from '../../inventory/resolve.ts'
import { SERVERS_FILE } from '../../inventory/sources/servers-file.ts'
import { distinct, t, type Text } from '../../language/text.ts'
import { noSuchServer } from '../../servers/servers.ts'
import type { CommandContext } from '../command.ts'
import type { EditOptions } from './edit-report.ts'

export interface Found {
  readonly listed: Listed
  /** The other entries of this name in the rows of the same profile. One of them would take over. */
  readonly peers: readonly Listed[]
  /** A note for each other place that has this name, and that the command leaves alone. */
  readonly notes: readonly Text[]
}

const isRow = ({ origin: { kind } }: Pick<Listed, 'origin'>): boolean => kind === 'row' || kind === 'configFile'

function alsoIn({ origin }: Listed): Text {
  if (origin.kind === 'serversFile')
    return t`note: ${SERVERS_FILE} has a server of this name too, which was not changed`
  return t`note: the profile ${origin.profile} has its own server of this name. To change that one, add --dsh-profile ${origin.profile}`
}

/** The entry that wins this name: the one that runs, if one does. */
export function find(
  { servers, host }: CommandContext,
  list: readonly Listed[],
  name: string,
  { inProject = false, isLocal }: EditOptions,
): Found {
  const ours = list.filter(({ origin }) => origin.kind !== 'otherPlugin')
  const [meant, others] = [true, false].map(is =>
    ours.filter(({ origin }) => ((origin.kind === 'project') === inProject) === is),
  ) as [Listed[], Listed[]]
  const named = meant.filter(listed => listed.name === name && listed.standing !== 'unreadable')
  const listed = named.find(({ standing }) => standing === 'runs') ?? named[0]
  const running = servers.find(server => server.name === name && server.snapshot.active)?.snapshot.listed
  if (!inProject && running && isRow(running) && !(listed && isRow(listed))) {
    const message = t`${name} is a row that is in no patch file of the profile ${host.profile}, as one from --patch or from a preset is`
    throw new Fault('invalid-config', message, t`change it in the file that has it`)
  }
  if (!listed) {
    const broken = meant.find(({ standing }) => standing === 'unreadable')?.fault
    if (broken) throw broken
    if (!others.some(other => other.name === name))
      throw noSuchServer(name, [...new Set(meant.map(other => other.name))])
    if (inProject)
      throw new Fault(
        'invalid-config',
        t`${name} is not in this folder's ${PROJECT_FILE}`,
        t`leave out --scope project`,
      )
    const fix = t`to change it for everyone who gets that file, add --scope project. To stop it only for you, use untrust --server ${name}`
    throw new Fault('invalid-config', t`${name} is in this folder's ${PROJECT_FILE}`, fix)
  }
  if (isLocal && (!listed.settings.workspaces || listed.standing === 'elsewhere')) {
    const fix = t`to change it in every workspace that has it, leave out --scope local`
    throw new Fault('invalid-config', t`${name} is not a server of this project alone`, fix)
  }
  const isPeer = (other: Listed): boolean =>
    isRow(other) && isRow(listed) && other.origin.profile === listed.origin.profile
  const rest = named.filter(other => other !== listed && !other.source.isOff)
  return { listed, peers: rest.filter(isPeer), notes: distinct(rest.filter(other => !isPeer(other)).map(alsoIn)) }
}

/** The same entry in a later list. */
export function findAgain(list: readonly Listed[], { origin, source }: Listed, name: string): Listed | undefined {
  const nodeOf = (owner: object | undefined): unknown => (owner as { row?: { node: unknown } } | undefined)?.row?.node
  return list.find(
    other =>
      other.name === name && other.origin.kind === origin.kind && nodeOf(other.source.owner) === nodeOf(source.owner),
  )
}
