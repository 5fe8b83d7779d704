// Catalogs on disk. They are derived data: one that cannot be read or written is simply not there.
import { existsSync } from 'node:fs'
import { readdir, rm, stat } from 'node:fs/promises'
import { isAbsolute, join, resolve } from 'node:path'
import type { Spec } from '../config/schema.ts'
import type { Target } from '../config/target.ts'
import type { Secrets } from '../fault/secrets.ts'
import { readText, writePrivate } from '../platform/files.ts'
import { digest, parseJson } from '../platform/json.ts'
import { PACKAGE } from '../platform/package.ts'
import { dataFolder } from '../platform/paths.ts'
import { ignore } from '../platform/time.ts'
import type { Catalog } from './catalog.ts'

const KEPT_MS = 30 * 86_400_000

const pruned = new Set<string>()

/** All that decides what a server lists. */
function identity(spec: Spec, target: Target, account: string | undefined): unknown {
  const common = [PACKAGE.version, spec.transport, spec.protocolVersion, spec.maxInstructionBytes]
  if (target.kind === 'http') {
    const { url, headers, headersHelper, auth, tls, oauth } = target
    return [common, url, headers, headersHelper, auth, tls.cert, oauth.clientId, oauth.scopes, oauth.issuer, account]
  }
  const { command, args, env, cwd } = target
  // `node server.js` is another server in each project; `npx package` is the same one everywhere.
  const local = spec.cwd || [command, ...args].some(word => word && !isAbsolute(word) && existsSync(resolve(cwd, word)))
  return [common, command, args, env, local ? cwd : '']
}

async function removeWhere(folder: string, test: (name: string) => Promise<boolean> | boolean): Promise<void> {
  for (const name of await readdir(folder)) if (await test(name)) await rm(join(folder, name), { force: true })
}

export async function forgetCatalogs(home: string, server: string): Promise<void> {
  await removeWhere(dataFolder(home, 'cache'), name => name.startsWith(`${server}.`)).catch(ignore)
}

export class CachedCatalog {
  readonly path: string
  readonly #folder: string
  readonly #secrets: Secrets

  constructor(home: string, spec: Spec, target: Target, account: string | undefined) {
    this.#folder = dataFolder(home, 'cache')
    this.path = join(this.#folder, `${spec.serverName}.${digest(identity(spec, target, account))}`)
    this.#secrets = target.secrets
  }

  /** The first line is a checksum of the rest, so what passes is what we wrote. */
  async read(): Promise<Catalog | undefined> {
    const [checksum, text] = ((await readText(this.path).catch(ignore)) ?? '').split('\n')
    return text && checksum === digest(text) ? (parseJson(text) as Catalog | undefined) : undefined
  }

  async write(catalog: Catalog): Promise<void> {
    const text = JSON.stringify(catalog)
    // The name of a tool must stay exact, so it is the one part that can still hold a credential.
    if (catalog.tools.some(({ name }) => this.#secrets.mask(name) !== name)) return
    await writePrivate(this.path, `${digest(text)}\n${text}`, { fsync: false })
    await rm(`${this.path}.slow`, { force: true })
    if (pruned.has(this.#folder)) return
    pruned.add(this.#folder)
    await removeWhere(this.#folder, async name => Date.now() - (await stat(join(this.#folder, name))).mtimeMs > KEPT_MS)
  }

  /** Whether the server outlasted the start-up wait last time. */
  wasSlow(): boolean {
    return existsSync(`${this.path}.slow`)
  }

  async markSlow(): Promise<void> {
    await writePrivate(`${this.path}.slow`, '', { fsync: false }).catch(ignore)
  }
}
