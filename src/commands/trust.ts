// trust and untrust.
import { stat } from 'node:fs/promises'
import { Fault } from '../fault/fault.ts'
import { ignore } from '../platform/time.ts'
import { count } from '../platform/words.ts'
import { realFolder } from '../workspace/folder.ts'
import { Trust } from '../workspace/trust.ts'
import { shownFolder } from '../workspace/untrusted.ts'
import { type CommandContext, type Report, userPath } from './command.ts'

type FolderContext = Pick<CommandContext, 'host' | 'workspace'>

/** The folder that the user names, or else the one that they are in. */
export function folderMeant(context: FolderContext, path = '.'): string {
  return realFolder(userPath(context, path))
}

export async function trust(context: FolderContext, path?: string): Promise<Report> {
  const folder = folderMeant(context, path)
  if (!(await stat(folder).catch(ignore))?.isDirectory())
    throw new Fault('invalid-config', `${shownFolder(folder)} is not a folder`, 'give the path of the workspace')
  await Trust.of(context.host.home).decideFolder(folder, true)
  const lines = [
    `Trusted ${shownFolder(folder)}`,
    'Local servers without a cwd now start there for its conversations. The folders inside it are not included.',
  ]
  return { ok: true, lines, json: { folder, trusted: true } }
}

export async function untrust(context: FolderContext, path?: string): Promise<Report> {
  const folder = folderMeant(context, path)
  const decisions = Trust.of(context.host.home)
  await decisions.reload()
  const wasTrusted = decisions.trusts(folder) === true
  await decisions.decideFolder(folder, false)
  const lines = [
    `${shownFolder(folder)} ${wasTrusted ? 'is no longer trusted' : 'was not trusted, and stays so'}`,
    'Local servers without a cwd run in an empty folder for its conversations, and you are not asked again.',
  ]
  return { ok: true, lines, json: { folder, trusted: false } }
}

export async function listTrust({ host }: FolderContext): Promise<Report> {
  const store = Trust.of(host.home)
  await store.reload()
  if (store.problem) throw store.problem
  const folders = store.decisions.folders.map(({ folder, trusted }) => ({ folder, trusted }))
  const lines = [
    count(folders.filter(({ trusted }) => trusted).length, 'trusted folder'),
    ...folders.map(({ folder, trusted }) => `  ${shownFolder(folder)}${trusted ? '' : ' (not trusted)'}`),
  ]
  return { ok: true, lines, json: { folders } }
}
