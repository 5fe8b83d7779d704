// doctor: checks the set-up, and tries each server up to its first fault.
import { cacheNotes } from '../connection/sandbox/own-folder.ts'
import { listOf, t, type Text, type Words } from '../language/text.ts'
import { writtenSecrets } from '../settings/secrets/configured-secrets.ts'
import { toSpec } from '../settings/spec.ts'
import { faultText } from '../fault/fault.ts'
import { excerpt } from '../fault/redact.ts'
import { copiesSetAside } from '../platform/files/set-aside.ts'
import { shellCommand } from '../platform/fix-commands.ts'
import { credentialsFolder, dataPath, resolvePath } from '../platform/paths.ts'
import { count } from '../platform/plural.ts'
import type { DiagnosisStep, Server } from '../servers/server.ts'
import { runningServer } from '../inventory/create-server.ts'
import { findServer } from '../servers/servers.ts'
import { refuseBareAddress, type Report, type CommandContext } from './command.ts'
import { checkProfile } from './profile-checks.ts'

interface Diagnosis {
  readonly name: string
  readonly steps: DiagnosisStep[]
  readonly notes?: Words[]
}

async function diagnoseUrl(url: string, { host, signal }: CommandContext): Promise<Diagnosis> {
  const spec = toSpec({ serverName: 'NAME', url, expandTemplates: false })
  const server = runningServer(spec, [], { host, retriesInBackground: false })
  const steps = await server.diagnose(signal).finally(() => server.dispose())
  const { fault } = steps.at(-1)!
  if (fault?.cause === 'sign-in-required') fault.fix = t`add it, then sign in: ${shellCommand(host, 'add NAME URL')}`
  return { name: excerpt(writtenSecrets(spec).maskFault(url)), steps }
}

/** If the fault that the server shows is gone, it connects now, so that its state agrees with what doctor says. */
async function diagnoseServer(server: Server, { host, signal }: CommandContext): Promise<Diagnosis> {
  const steps = await server.diagnose(signal)
  if (server.snapshot.active && server.snapshot.fault && !steps.some(({ fault }) => fault)) await server.connect(signal)
  const { dataNotes, spec } = server.snapshot
  return { name: server.name, steps, notes: [...(dataNotes?.() ?? []), ...cacheNotes(host.home, spec)] }
}

function userDataFolders({ host: { home }, servers }: CommandContext): string[] {
  const stores = servers.flatMap(({ snapshot }) => snapshot.spec?.oauth.storePath ?? [])
  const own = [dataPath(home), dataPath(home, 'approvals'), credentialsFolder(home)]
  return [...own, ...stores.map(path => resolvePath(home, path))]
}

export async function doctor(context: CommandContext, subject: string | undefined): Promise<Report> {
  refuseBareAddress(subject ?? '')
  const isUrl = subject !== undefined && subject.includes('://')
  const setup = isUrl ? [] : await checkProfile(context.host)
  // A name that is not found may well be in the row that dsh ignores.
  const lost = setup.length > 0 && !context.servers.some(({ name }) => name === subject)
  const chosen = subject === undefined ? context.servers : isUrl || lost ? [] : [findServer(context.servers, subject)]
  const servers = await Promise.all(
    isUrl ? [diagnoseUrl(subject, context)] : chosen.map(server => diagnoseServer(server, context)),
  )
  const copies = isUrl ? [] : await copiesSetAside(userDataFolders(context))
  const problems = [
    ...setup.map(({ cause }) => t`set-up (${cause})`),
    ...servers.flatMap(({ name, steps }) =>
      steps.flatMap(({ stage, fault }) => (fault ? t`${name} at ${stage} (${fault.cause})` : [])),
    ),
  ]
  const stepLine = ({ stage, detail, fault }: DiagnosisStep): Text =>
    t`  ${fault ? '✗' : '✓'} ${stage}: ${fault ? faultText(fault) : detail}`
  return {
    ok: problems.length === 0,
    lines: [
      problems.length > 0
        ? t`${count(problems.length, 'fault')}: ${listOf(problems)}`
        : t`No fault in the set-up or in ${count(servers.length, 'server')}`,
      ...setup.map(fault => t`✗ set-up: ${faultText(fault)}`),
      ...copies.map(path => t`note: ${path} was set aside, since it was unreadable. Take what you need, and delete it`),
      ...servers.flatMap(({ name, steps, notes = [] }) => [
        name,
        ...steps.map(stepLine),
        ...notes.map(note => t`  note: ${note}`),
      ]),
    ],
    json: { setup: setup.map(fault => fault.toJSON()), setAside: copies, servers },
  }
}
