// The tools that the user has allowed, for good or in one conversation, in one file that all processes share.
import * as v from 'valibot'
import type { Tool } from '../../catalog/catalog.ts'
import { idForAllowances } from '../../settings/identity.ts'
import type { Spec } from '../../settings/schema.ts'
import type { Host } from '../../platform/host.ts'
import { dataPath } from '../../platform/paths.ts'
import { stampOf } from '../../platform/files/files.ts'
import { UserData } from '../../platform/files/user-data.ts'
import { definitionOf, type Reason } from './decide.ts'

/** Nothing tells us that a conversation is over, so its allowances end by themselves. */
const CONVERSATION_MS = 86_400_000

const StoredAllowance = v.looseObject({
  server: v.string(),
  /** See `idForAllowances`. */
  serverId: v.string(),
  /** See `ServerSnapshot`. Release 0.2.0 did not store it, so there it is added at the first use. */
  addresses: v.optional(v.string()),
  /** The folder whose own .mcp.json lists the server. */
  project: v.optional(v.string()),
  /** If it holds in only one: that conversation's id. */
  conversation: v.optional(v.string()),
  /** The folder that a local server ran in. It may define the tool in another way elsewhere. */
  ranIn: v.optional(v.string()),
  tool: v.string(),
  definition: v.string(),
  despite: v.array(v.string()),
  /** ISO 8601. */
  givenAt: v.string(),
})
export type StoredAllowance = v.InferOutput<typeof StoredAllowance>

const Content = v.looseObject({
  version: v.literal(1),
  allowances: v.array(StoredAllowance),
  /** A list of their own, so that release 0.2.0 does not take them for lasting ones. */
  inConversations: v.optional(v.array(StoredAllowance)),
})
type Content = v.InferOutput<typeof Content>

/** What tells one server from another of the same name. */
export type ServerIdentity = Pick<StoredAllowance, 'server' | 'serverId' | 'addresses' | 'project'>

export function identityOf(spec: Spec, addresses: string | undefined, cwd: string): ServerIdentity {
  return { server: spec.serverName, serverId: idForAllowances(spec, cwd), addresses, project: spec.project }
}

/** Only a server that follows the workspace has one of these. */
export interface RunsIn {
  readonly workspace?: string
  readonly privateFolder?: string
}

export const folderOf = ({ workspace, privateFolder }: RunsIn): string | undefined => workspace ?? privateFolder

export function isFor({ serverId, addresses }: ServerIdentity, allowance: StoredAllowance): boolean {
  const isSameAddress = addresses === undefined || (allowance.addresses ?? addresses) === addresses
  return allowance.serverId === serverId && isSameAddress
}

function isCurrent({ conversation, givenAt }: StoredAllowance): boolean {
  return conversation === undefined || Date.now() - Date.parse(givenAt) < CONVERSATION_MS
}

const allIn = ({ allowances, inConversations = [] }: Content): StoredAllowance[] => [...allowances, ...inConversations]

export class Allowances {
  readonly #host: Host
  readonly #file: UserData<Content>
  #lastRead: { readonly stamp: string; readonly allowances: readonly StoredAllowance[] } | undefined

  constructor(host: Host) {
    this.#host = host
    const path = dataPath(host.home, 'allowed-tools.json')
    this.#file = new UserData(path, { schema: Content, empty: { version: 1, allowances: [] } })
  }

  /**
   * What `all` last gave, unless the file has changed since. A watch would be as cheap, but would let a call through
   * for a moment after another process has taken its allowance back.
   */
  get unchanged(): readonly StoredAllowance[] | undefined {
    return this.#lastRead?.stamp === stampOf(this.#file.path) ? this.#lastRead.allowances.filter(isCurrent) : undefined
  }

  /** Rejects if the file cannot be used. */
  async all(): Promise<readonly StoredAllowance[]> {
    const stamp = stampOf(this.#file.path)
    const allowances = allIn(await this.#file.read())
    this.#lastRead = { stamp, allowances }
    return allowances.filter(isCurrent)
  }

  /**
   * Each replaces the allowance of the same tool, but not one for the definition that the tool has in another folder.
   * If the definition is the same, the earlier reasons are kept.
   */
  async add(
    identity: ServerIdentity,
    given: readonly { tool: Tool; despite: readonly Reason[] }[],
    { conversation, ranIn }: Pick<StoredAllowance, 'conversation' | 'ranIn'>,
  ): Promise<void> {
    const givenAt = new Date().toISOString()
    const byName = new Map(given.map(one => [one.tool.name, { ...one, definition: definitionOf(one.tool) }]))
    const isReplaced = (old: StoredAllowance): boolean =>
      isFor(identity, old) &&
      old.conversation === conversation &&
      byName.has(old.tool) &&
      ((old.ranIn ?? ranIn) === ranIn || old.definition === byName.get(old.tool)!.definition)
    await this.#update(all => {
      const replaced = Map.groupBy(all.filter(isReplaced), old => old.tool)
      const added = Array.from(byName, ([tool, { definition, despite }]) => {
        const earlier = replaced.get(tool)?.find(old => old.definition === definition)?.despite ?? []
        return {
          ...identity,
          conversation,
          ranIn,
          tool,
          definition,
          despite: [...new Set([...earlier, ...despite])],
          givenAt,
        }
      })
      return [...all.filter(old => !isReplaced(old)), ...added]
    })
  }

  /** Ties the allowances that name no addresses to those that the server has now. */
  async complete(identity: ServerIdentity): Promise<void> {
    await this.#update(all => all.map(old => (isFor(identity, old) ? { ...old, ...identity } : old)))
  }

  /** Gives the allowances of one server to the same server under another name. */
  async move(serverId: string, to: Pick<ServerIdentity, 'server' | 'serverId'>): Promise<void> {
    if ((await this.all()).some(one => one.serverId === serverId))
      await this.#update(all => all.map(one => (one.serverId === serverId ? { ...one, ...to } : one)))
  }

  /** Resolves to those that were removed. */
  async remove(matches: (allowance: StoredAllowance) => boolean): Promise<StoredAllowance[]> {
    const removed = (await this.all().catch(() => [])).filter(matches)
    if (removed.length > 0) await this.#update(all => all.filter(allowance => !matches(allowance)))
    return removed
  }

  async #update(change: (all: StoredAllowance[]) => StoredAllowance[]): Promise<void> {
    await this.#file.update(this.#host, content => {
      const next = change(allIn(content).filter(isCurrent))
      const inConversations = next.filter(({ conversation }) => conversation !== undefined)
      return { ...content, allowances: next.filter(({ conversation }) => conversation === undefined), inConversations }
    })
  }
}
