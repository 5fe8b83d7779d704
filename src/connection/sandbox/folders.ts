// Which files a confined server can read and write.
import { existsSync, lstatSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, dirname, join } from 'node:path'
import { Fault } from '../../fault/fault.ts'
import { t } from '../../language/text.ts'
import { credentialsFolder, dataPath, isInside, realPath, resolvePath } from '../../platform/paths.ts'
import type { FilesystemRules } from '../../settings/sandbox.ts'
import { runLaterIn } from './run-later.ts'

/** The usual homes of keys, below the user's home folder. A file that is replaced all the time cannot be hidden on Linux. */
const KEY_HOMES = [
  '.ssh .gnupg .password-store .netrc .git-credentials .pgpass .my.cnf .vault-token .mcp-auth',
  '.aws .azure .aliyun .tccli .oci .kube .docker .terraform.d .config/gcloud .config/gh .config/glab-cli .config/op',
  '.config/git/credentials .config/rclone .npmrc .pypirc .cargo/credentials.toml .gem/credentials',
  '.dsh .claude .codex .gemini .cursor/mcp.json .local/share/opencode .local/share/keyrings',
  '.mozilla .config/google-chrome .config/chromium .config/microsoft-edge',
  'Library/Keychains Library/Cookies',
].flatMap(line => line.split(' '))

/** All paths are absolute. `allowRead` and `allowWrite` win over a `denyRead` above them. */
export interface Folders extends FilesystemRules {
  /** Protected files that are links. A link can be replaced, so the folder of each is in `denyWrite`. */
  readonly links: readonly string[]
  /** Those of the user's `allowWrite` that do not exist, and so open nothing. */
  readonly missing: readonly string[]
}

export interface Situation {
  /** The dsh home. */
  readonly home: string
  readonly cwd: string
  /** What the server must have, whatever its rules say. */
  readonly own: Pick<Folders, 'allowRead' | 'allowWrite'>
}

function isLink(path: string): boolean {
  try {
    return lstatSync(path).isSymbolicLink()
  } catch {
    return false
  }
}

/** Running in a folder must not open keys, or the settings that confine the server. */
function holdsSecrets(cwd: string, home: string, keyHomes: readonly string[]): boolean {
  const closed = [...keyHomes.filter(path => path !== home), join(home, 'profiles'), credentialsFolder(home)]
  return [home, dataPath(home)].includes(cwd) || closed.some(path => isInside(cwd, path))
}

export function foldersFor(rules: FilesystemRules, situation: Situation): Folders {
  const [home, cwd, userHome] = [realPath(situation.home), realPath(situation.cwd), realPath(homedir())]
  const resolved = (paths: readonly string[]): string[] => paths.map(path => resolvePath(cwd, path))
  // The server, or a repository, can put a link in its folder. That must not open the place to which it leads.
  const opened = (paths: readonly string[]): string[] =>
    resolved(paths).flatMap(path =>
      isInside(path, cwd) && !isInside(realPath(path), cwd) && !isInside(userHome, cwd) ? [] : realPath(path),
    )
  const [allowRead, allowWrite] = [opened(rules.allowRead), opened(rules.allowWrite)]
  const isNamed = (path: string): boolean => allowRead.includes(path) || allowWrite.includes(path)
  const keyHomes = KEY_HOMES.map(path => realPath(join(userHome, path)))

  const isClosed = holdsSecrets(cwd, home, keyHomes)
  if (isClosed && !isNamed(cwd)) {
    const message = t`it would run in ${cwd}, which its sandbox hides`
    throw new Fault('invalid-config', message, t`set cwd to another folder`)
  }
  // The home folder has the files that every shell runs, and the shared package caches.
  const writable = isClosed || isInside(userHome, cwd) ? allowWrite : [...new Set([cwd, ...allowWrite])]
  // No client looks for servers in a private folder.
  const projectFile = writable.includes(cwd) && !isInside(cwd, dataPath(home)) ? [join(cwd, '.mcp.json')] : []
  const allowed = new Set([...allowWrite, ...resolved(rules.allowWrite)])
  const runLater = [...new Set([...projectFile, ...writable.flatMap(runLaterIn)])].filter(path => !allowed.has(path))
  // Of the other names, a server could as well make one that is missing.
  const links = runLater.filter(path => (path === projectFile[0] || basename(dirname(path)) === '.git') && isLink(path))
  const closed = [...resolved(rules.denyWrite), ...links.map(dirname)]
  return {
    allowWrite: [...writable, ...situation.own.allowWrite.map(realPath)],
    denyWrite: [...runLater.filter(path => !closed.some(folder => isInside(realPath(path), folder))), ...closed],
    denyRead: [
      ...new Set([home, ...keyHomes].filter(path => !isNamed(path))),
      ...resolved(rules.denyRead).map(realPath),
    ],
    allowRead: [...allowRead, ...situation.own.allowRead.map(realPath)],
    links,
    missing: allowWrite.filter(path => !existsSync(path)),
  }
}
