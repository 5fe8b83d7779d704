// What npx, uvx and the like need in a sandbox: their registry, and a cache that no other program runs code from.
import { homedir } from 'node:os'
import { basename, join } from 'node:path'
import { readText } from '../../platform/files/files.ts'
import { ignore } from '../../platform/time.ts'

interface Launcher {
  readonly command: RegExp
  readonly hosts: readonly string[]
  /** The variables and options that name another registry. So do the keys of its files, and `url` there. */
  readonly setting: RegExp
  /** Only the user's own. The server could write those of its folder. */
  files(env: NodeJS.ProcessEnv, configFolder: string): (string | undefined)[]
}

export function userNpmrc(env: NodeJS.ProcessEnv): string {
  return env.npm_config_userconfig ?? env.NPM_CONFIG_USERCONFIG ?? join(homedir(), '.npmrc')
}

const LAUNCHERS: readonly Launcher[] = [
  {
    command: /^(p?np[mx]|yarn|bunx?)$/,
    hosts: ['registry.npmjs.org:443', 'registry.yarnpkg.com:443'],
    setting: /^(\w*(npm|yarn|bun)\w*_|@[\w.-]+:|--)?registry$/i,
    files: env => [userNpmrc(env)],
  },
  {
    command: /^(uvx?|pipx)$/,
    hosts: ['pypi.org:443', 'files.pythonhosted.org:443'],
    setting: /^((uv_|pip_|--)?((default|extra)[_-])?index([_-]url)?)$/i,
    files: (env, configFolder) => [
      env.UV_CONFIG_FILE,
      join(configFolder, 'uv', 'uv.toml'),
      '/etc/uv/uv.toml',
      join(configFolder, 'pip', 'pip.conf'),
      join(homedir(), '.pip', 'pip.conf'),
    ],
  },
]

/** This mirror, which most users in China have, sends each download on to another host. */
const DOWNLOAD_HOSTS = new Map([['registry.npmmirror.com:443', 'cdn.npmmirror.com:443']])

const CACHE_VARIABLES = {
  XDG_CACHE_HOME: '.',
  npm_config_cache: 'npm',
  pnpm_config_store_dir: 'pnpm-store',
  YARN_CACHE_FOLDER: 'yarn',
  BUN_INSTALL_CACHE_DIR: 'bun',
  UV_CACHE_DIR: 'uv',
  UV_TOOL_DIR: 'uv-tools',
  PIP_CACHE_DIR: 'pip',
  PIPX_HOME: 'pipx',
}

export function cacheVariables(cache: string): Record<string, string> {
  return Object.fromEntries(Object.entries(CACHE_VARIABLES).map(([name, folder]) => [name, join(cache, folder)]))
}

function hostsIn(text: string): string[] {
  return (text.match(/https?:\/\/[^\s"',]+/g) ?? []).flatMap(address => {
    const url = URL.parse(address)
    if (!url || url.hostname.includes('*')) return []
    const host = `${url.hostname}:${url.port || (url.protocol === 'https:' ? 443 : 80)}`
    return [host, DOWNLOAD_HOSTS.get(host) ?? []].flat()
  })
}

/** The hosts of the registries that this command line downloads from. None, unless it starts a launcher. */
export async function registryHosts([command, ...args]: readonly string[], env: NodeJS.ProcessEnv): Promise<string[]> {
  const launcher = LAUNCHERS.find(known => known.command.test(basename(command!)))
  if (!launcher) return []
  const files = launcher.files(env, env.XDG_CONFIG_HOME || join(homedir(), '.config'))
  const texts = await Promise.all(files.map(async file => (file && (await readText(file).catch(ignore))) ?? ''))
  const assignments = [
    ...Object.entries(env).map(([name, value]) => `${name}=${value}`),
    ...args.flatMap((word, at) =>
      !word.startsWith('--') ? [] : word.includes('=') ? word : `${word}=${args[at + 1]}`,
    ),
    ...texts.flatMap(text => text.replace(/^url\b/gm, 'index').split('\n')),
  ]
  const named = assignments.filter(line => launcher.setting.test(line.split('=')[0]!.trim()))
  return [...new Set([...launcher.hosts, ...named.flatMap(hostsIn)])]
}

/**
 * A token in .npmrc can publish, and the registry is within reach. A proxy that it names is not.
 * The rest must stay: without it, npm would fetch a private name from the public registry.
 */
export function confinedNpmrc(npmrc: string): string {
  const isLeftOut = (line: string): boolean => /^\s*([#;_]|\/\/|(key|otp|(https-|no)?proxy)\b)/.test(line)
  return npmrc
    .split('\n')
    .filter(line => !isLeftOut(line))
    .join('\n')
}
