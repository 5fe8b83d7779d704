// Reading a server's catalog, within limits, and without holding up the event loop.
import { setImmediate as nextTurn } from 'node:timers/promises'
import { t, type Text, type Words } from '../language/text.ts'
import type { Spec } from '../settings/schema.ts'
import { RPC_CODES, RpcError, timedOut } from '../fault/fault.ts'
import { excerpt } from '../fault/redact.ts'
import type { Json, JsonObject } from '../platform/json/json.ts'
import type { Connection } from '../connection/transport/connection.ts'
import type { PrintedSignIn } from '../connection/transport/printed-sign-in.ts'
import type { Catalog, Skipped, Tool } from './catalog.ts'
import { readPages } from './pages.ts'
import type { Skill } from './skills/skill.ts'
import { parseTool } from './tool.ts'

const MAX_TOOLS = 20_000
/** Pages that are each within maxMessageBytes could still add up to all of the memory. */
const MAX_CHARS = 64 << 20
const MAX_ABOUT_CHARS = 500
const SLICE_MS = 20
/** The tools wait for the skills, so those get less time. */
const MAX_SKILL_LISTING_MS = 5000

function capInstructions(text: string, limit: number, notes: Words[]): string {
  const bytes = Buffer.from(text)
  if (bytes.length <= limit) return bytes.toString()
  notes.push(t`the instructions were cut from ${bytes.length} to ${limit} bytes (maxInstructionBytes)`)
  // A streaming decoder holds back a character that the cut went through.
  return new TextDecoder().decode(bytes.subarray(0, limit), { stream: true })
}

async function skillsOf(
  connection: Connection,
  spec: Spec,
  signal: AbortSignal,
): Promise<{ skills?: Skill[]; notes: Text[] }> {
  if (!spec.skills || !connection.capabilities.skills) return { skills: [], notes: [] }
  const { listSkills } = await import('./skills/list.ts')
  const bounded = AbortSignal.any([
    signal,
    AbortSignal.timeout(Math.min(spec.discoveryTimeoutMs, MAX_SKILL_LISTING_MS)),
  ])
  return listSkills(spec.serverName, params => connection.request('skills/list', params, { signal: bounded }))
}

export async function listCatalog(
  connection: Connection,
  spec: Spec,
  signIn: PrintedSignIn,
  signal: AbortSignal,
): Promise<Catalog> {
  const { serverName, discoveryTimeoutMs } = spec
  const { capabilities, mirrorsHeaders } = connection
  const tools = new Map<string, Tool>()
  const skipped: Skipped[] = []
  let chars = 0
  let ttlMs: number | undefined

  const late = (): Error => timedOut(t`the server did not list its tools`, discoveryTimeoutMs, 'discoveryTimeoutMs')
  const fetchPage = (params: JsonObject | undefined): Promise<JsonObject> =>
    signIn
      .withDeadline(discoveryTimeoutMs, late, signal, bounded =>
        connection.request('tools/list', params, { signal: bounded }),
      )
      .catch((error: unknown) => {
        // Some servers have tools and forget to say so, which is why all are asked.
        if (error instanceof RpcError && (error.code === RPC_CODES.methodNotFound || !capabilities.tools) && !params)
          return {}
        throw error
      })
  const fetchPageAndTtl = async (params: JsonObject | undefined): Promise<JsonObject> => {
    const page = await fetchPage(params)
    if (typeof page.ttlMs === 'number') ttlMs = Math.min(ttlMs ?? Infinity, page.ttlMs)
    return page
  }
  const take = async (items: Json[]): Promise<Text | undefined> => {
    let sliceEnd = performance.now() + SLICE_MS
    for (const item of items) {
      if (tools.size + skipped.length >= MAX_TOOLS) return t`listing stopped at ${MAX_TOOLS} tools`
      if (chars > MAX_CHARS) return t`listing stopped at ${MAX_CHARS} characters of definitions`
      const tool = parseTool(serverName, item, mirrorsHeaders)
      if ('reason' in tool) skipped.push(tool)
      else if (tools.has(tool.publicName))
        skipped.push({ name: excerpt(tool.name, 128), reason: t`it is listed more than once` })
      else tools.set(tool.publicName, tool)
      chars += 'size' in tool ? tool.size : 0
      if (performance.now() < sliceEnd) continue
      await nextTurn(undefined, { signal })
      sliceEnd = performance.now() + SLICE_MS
    }
    return undefined
  }
  const [stop, { skills, notes }] = await Promise.all([
    readPages('tools', fetchPageAndTtl, take),
    skillsOf(connection, spec, signal),
  ])
  if (stop) notes.push(stop)
  return {
    tools: [...tools.values()],
    skipped,
    skills,
    about: excerpt(connection.about, MAX_ABOUT_CHARS),
    instructions: capInstructions(connection.instructions, spec.maxInstructionBytes, notes),
    resources: capabilities.resources,
    supportsTasks: connection.modern,
    notes,
    listedAt: Date.now(),
    ttlMs,
  }
}
