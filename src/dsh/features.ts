// All that differs between the versions of dsh. Each function tests for a feature, never for a version number.
import type { PromptAssembly } from '@deepseek-ai/dsh-system-prompt'
import { t, type Words } from '../language/text.ts'
import { detach, ignore } from '../platform/time.ts'
import { loaderOf, willLoad } from './context.ts'
import type {
  Agent,
  ContentBlock,
  Context,
  ToolDefinition,
  ToolExecution,
  ToolExecutionResult,
  ToolRunContext,
} from './context.ts'

/** The host's own copies of these packages, where it lets us import them. */
export const [scopes, toolSchemas] = await Promise.all([
  import('@deepseek-ai/dsh-scope').catch(ignore),
  import('@deepseek-ai/dsh-tools').catch(ignore),
])

/** For a module that only some versions of dsh have. */
const importFromHost = (specifier: string): Promise<object | undefined> => import(specifier).catch(ignore)

const ROOT = Symbol.for('cordis.root')

/** dsh 0.2.3 keeps the root context under a symbol, and throws when `ctx.root` is read. */
export function rootOf(ctx: Context): Context {
  return (ctx as { [ROOT]?: Context })[ROOT] ?? ctx.root
}

/** False where it is clear before asking that no user can answer. Only dsh 0.1 shows that, by its `provider`. */
export function mayAskUser(ctx: Context): boolean {
  const questions: object | undefined = ctx.get('userQuestions')
  return questions !== undefined && !('provider' in questions && !questions.provider)
}

/** Whether the conversation has had no turn yet. dsh 0.2 has no `events`, but each turn leaves a request header. */
export function isEmptyConversation(agent: Agent | undefined): boolean {
  const session: Partial<Agent['session']> | undefined = agent?.session
  if (session?.events) return session.events.every(({ type }) => type !== 'turn/start')
  return session?.requestHeader !== undefined && session.requestHeader() === undefined
}

/** The few words by which its parent has described a subagent's task. dsh 0.2 has `ownEvents` in the place of `events`. */
export function subagentLabel({ session }: Agent): string | undefined {
  type Events = readonly { type: string; data: unknown }[]
  const { events }: { events?: Events } = session
  const own = (session as { ownEvents?(): Events }).ownEvents?.() ?? events
  return (own?.findLast(({ type }) => type === 'subagent/descriptor')?.data as { label?: string } | undefined)?.label
}

/** dsh 0.1 does not start if a row fails. dsh 0.2 audits its rows instead: it prints a warning and starts without them. */
export async function startsWithFailedRows(): Promise<boolean> {
  const boot = await importFromHost('@deepseek-ai/dsh-app-boot')
  return boot !== undefined && 'auditStartupEntries' in boot
}

type Tools = Context['tools']
export type NestedCall = Parameters<Tools['execute']>[0]

type ToolSource = { get(name: string, scope?: object): ToolDefinition | undefined }

interface Pipeline {
  prepare(call: NestedCall): Promise<{ kind: string; exec: ToolRunContext }>
  dispatch(exec: ToolRunContext): Promise<object>
  complete(exec: ToolRunContext, outcome: object): Promise<ToolExecutionResult>
}

interface PipelineModule {
  ToolExecutionPipeline?: new (ctx: Context, source: ToolSource) => Pipeline
}

/** From dsh 0.2.2 on, `tools.execute` takes only a batch of the model's own calls. `checkGuards` came with that change. */
const executesBatches = (tools: Tools): boolean => 'checkGuards' in (tools as object)

const { ToolExecutionPipeline }: PipelineModule = (await importFromHost('@deepseek-ai/dsh-tools/pipeline')) ?? {}

/** Whether `executeNested` can work. */
export const canNestCalls = (tools: Tools): boolean => !executesBatches(tools) || ToolExecutionPipeline !== undefined

const NO_PIPELINE = 'This dsh does not let one tool call another, so mcp_call cannot run. Fix: set toolLoading to eager'

/** From dsh 0.2.2 on, a step's tools are fixed before its prompt is assembled. */
export const fixesToolsBeforePrompt = (ctx: Context): boolean => executesBatches(ctx.get('tools')!)

const sources = new WeakMap<Context, ToolSource>()

/**
 * What each scope has registered, after its restrictions. From dsh 0.2.3 on, `tools.get` finds only `run_code` in Code
 * Mode. But dsh hands this view to each root registry, so we are one for an instant, in a scope that nothing else uses.
 * @see https://github.com/deepseek-ai/deepseek-harness/blob/master/docs/upgrade-guide/v0.2.3-alpha.2/tool-registry-roots/guide.md
 */
function registrations(ctx: Context): ToolSource {
  const [root, tools] = [rootOf(ctx), ctx.get('tools')!]
  if (!('setRoot' in tools) || !scopes) return { get: (name, scope) => tools.get?.(name, scope) }
  if (!sources.has(root)) {
    const scope = scopes.createScope(ctx, {})
    const include = (source: ToolSource): (() => void) => (sources.set(root, source), ignore)
    const scoped = scope.ctx.get('tools') as unknown as { setRoot(registry: object): unknown }
    scoped.setRoot({ include, register: () => ignore, get: ignore, getAll: () => [] })
    detach(Promise.resolve(scope.dispose()))
  }
  return sources.get(root)!
}

/** Whether any plugin has registered a tool of this name for all agents. */
export function isRegistered(ctx: Context, name: string): boolean {
  return registrations(ctx).get(name) !== undefined
}

/** Whether the agent's restrictions hide a tool that is registered for all. */
export function isHiddenFrom(ctx: Context, name: string, agent: object | undefined): boolean {
  const source = registrations(ctx)
  return source.get(name) !== undefined && source.get(name, agent) === undefined
}

/** Runs `read` while this tool is registered. No model can learn of it, since nothing else runs meanwhile. */
function whileRegistered<T>(ctx: Context, definition: ToolDefinition, read: () => T): T {
  const remove = ctx.get('tools')!.register(definition)
  try {
    return read()
  } finally {
    remove()
  }
}

/** Whether the agent may use this tool, which is registered. If dsh shows no registrations, only a subagent can be confined. */
function mayUse(ctx: Context, name: string, agent: Agent | undefined): boolean {
  if (registrations(ctx).get(name, agent)) return true
  return !isRegistered(ctx, name) && agent?.session?.header.origin !== 'subagent' && hidesRegistrations(ctx)
}

const PROBE: ToolDefinition = {
  name: 'mcp_plus_probe',
  description: '',
  parameters: {},
  output: { schema: {}, render: () => [] },
  execute: async () => null,
}

function hidesRegistrations(ctx: Context): boolean {
  const probe = { ...PROBE, name: `${PROBE.name}_2` }
  return whileRegistered(ctx, probe, () => !isRegistered(ctx, probe.name))
}

/** False if the agent is confined to a list of tools. dsh does not apply that list to the agent's own scope, and does not show it. */
export function admitsNewTools(ctx: Context, agent: Agent): boolean {
  return whileRegistered(ctx, PROBE, () => mayUse(ctx, PROBE.name, agent))
}

/** dsh 0.2.3 cannot register a tool without telling every model. `schemas` went with that change. */
const listsEveryTool = (tools: Tools): boolean => executesBatches(tools) && typeof tools.schemas !== 'function'

/**
 * Makes a tool known to dsh for `executeNested`, but not to any model. dsh before 0.2.2 ignores `when`, and needs `withoutTools` too.
 * @see https://github.com/deepseek-ai/deepseek-harness/blob/master/docs/upgrade-guide/v0.2.1-rc.2/conditional-tools/guide.md
 */
export function lendTool(tools: Tools, definition: ToolDefinition): () => void {
  const conditional: { register(definition: ToolDefinition, options: { when(): boolean }): () => void } = tools
  return listsEveryTool(tools) ? ignore : conditional.register(definition, { when: () => false })
}

/**
 * Runs a registered or lent tool from inside another, under all of the host's guards and policies.
 * @see https://github.com/deepseek-ai/deepseek-harness/blob/master/docs/upgrade-guide/v0.2.1-rc.2/tool-executor-plugins/guide.md
 */
export async function executeNested(ctx: Context, call: NestedCall, own: ToolDefinition): Promise<ToolExecutionResult> {
  const { tools } = ctx
  if (!executesBatches(tools)) return tools.execute(call)
  if (!ToolExecutionPipeline) throw new Error(NO_PIPELINE)
  const isAllowed = (): boolean => mayUse(ctx, own.name, call.agent)
  const mustRegister = listsEveryTool(tools) && !isAllowed() && !isRegistered(ctx, own.name) && !hidesRegistrations(ctx)
  const definition = (mustRegister ? whileRegistered(ctx, own, isAllowed) : isAllowed()) ? own : undefined
  const pipeline = new ToolExecutionPipeline(ctx, { get: name => (name === own.name ? definition : undefined) })
  const prepared = await pipeline.prepare(call)
  const outcome = prepared.kind === 'dispatch' ? await pipeline.dispatch(prepared.exec) : prepared
  return pipeline.complete(prepared.exec, outcome)
}

/** Takes tools out of a prompt that is being assembled. From dsh 0.2.2 on, the assembly has none. */
export function withoutTools(assembly: PromptAssembly, names: readonly string[]): PromptAssembly {
  if (names.length === 0 || !assembly.tools) return assembly
  return { ...assembly, tools: assembly.tools.filter(({ name }) => !names.includes(name)) }
}

type ContentHook = (exec: ToolExecution, result: ToolExecutionResult) => ContentBlock[] | undefined

const MAX_UNCUT_TEXT_BYTES = 50_000

/**
 * The hooks by which a tool puts images into its result. dsh 0.2 calls `projectContent` first, and then cuts a long
 * result, images included. dsh 0.1 calls only `finalizeContent`, and cuts only a result that is all text, so there a
 * long one must stay text.
 */
export function contentHooks(take: ContentHook): Record<'projectContent' | 'finalizeContent', ContentHook> {
  return {
    projectContent: take,
    finalizeContent(exec, result) {
      const content = take(exec, result)
      const text = content?.map(block => (block.type === 'text' ? block.text : '')).join('') ?? ''
      return Buffer.byteLength(text) > MAX_UNCUT_TEXT_BYTES ? undefined : content
    },
  }
}

/** What this dsh lacks, and what that costs the user. */
export function missingFeatures(ctx: Context): Words[] {
  const tools = ctx.get('tools')
  const isWholeDsh = tools !== undefined && loaderOf(ctx) !== undefined
  const notes = [
    !scopes && t`This dsh does not share dsh-scope with plugins, so a preset's servers show in every agent's status.`,
    !toolSchemas && t`This dsh does not share dsh-tools with plugins, so Code Mode has no types for a tool's result.`,
    !ctx.get('systemPrompt') && t`This dsh has no system prompt service, so the model gets no server's instructions.`,
    tools !== undefined && !canNestCalls(tools) && NO_PIPELINE,
    isWholeDsh &&
      !ctx.get('sandboxPolicy') &&
      t`This dsh does not show a conversation's permissions, so every tool runs as under Full access. Fix: set toolApproval to always`,
    isWholeDsh && !ctx.get('agents') && t`This dsh does not list its agents, so a subagent's questions reach nobody.`,
    isWholeDsh &&
      hidesRegistrations(ctx) &&
      t`This dsh does not show which tools an agent may use, so subagents get no project's servers and no tools on demand.`,
    servesWebPage(ctx) &&
      !ctx.get('userQuestions') &&
      t`This dsh cannot show cards, so what needs a question is refused.`,
    servesWebPage(ctx) &&
      !ctx.get('connection') &&
      t`This dsh has no channel to its page, so Settings → MCP does not work.`,
  ]
  return notes.filter(note => note !== false)
}

const AFTER_TOOL_GUIDANCE = 180

/** Where the instructions of MCP servers go in the system prompt. dsh 0.2 has a place for them. */
export function instructionsOrder(ctx: Context): number {
  const prompt = ctx.systemPrompt as { getSectionOrder?: (name: string) => number }
  return prompt.getSectionOrder?.('MCP_SERVERS') ?? AFTER_TOOL_GUIDANCE
}

/** Whether dsh expands `{{name}}` in this section of the prompt. dsh 0.1 does so in every section. */
export function isInterpolated(section: object): boolean {
  return (section as { interpolate?: boolean }).interpolate !== false
}

/** Calls `listener` when dsh's credentials service has a new value. dsh 0.2 has renamed the event. */
export function onCredentialsUpdated(ctx: Context, listener: () => void): void {
  ctx.on('credentials/updated', listener)
  ctx.on('credentials/reference-updated' as 'credentials/updated', listener)
}

/** In a variable, since the dsh that we compile against does not have this package. */
const HTTP_PROXY_PACKAGE = '@deepseek-ai/dsh-http-proxy'
const httpProxy: { proxyEnvironmentForChild?: () => NodeJS.ProcessEnv } | undefined = await import(
  HTTP_PROXY_PACKAGE
).catch(ignore)

/** The variables that make a child process use dsh's proxy. One that is undefined must be unset. dsh 0.1.0 has none. */
export function childProxyEnvironment(): NodeJS.ProcessEnv {
  return httpProxy?.proxyEnvironmentForChild?.() ?? {}
}

type ChannelResult = { ok: true; value: unknown }

interface BrowserConnection {
  fetch?: {
    register(route: {
      path: string
      methods: string[]
      requestBody: 'buffered'
      fetch(request: Request): Promise<Response>
    }): unknown
  }
  rpc: {
    handle(
      path: string,
      handler: (endpoint: string, payload: unknown) => Promise<ChannelResult>,
      options: { authority: 'loopback' },
    ): unknown
  }
}

export interface BrowserChannel {
  /** Whether a request needs the login of `dsh web`. dsh added the login together with `connection.fetch`. */
  readonly hasLogin: boolean
  /** Answers the requests of this name for as long as the context lives. */
  readonly serve: (name: string, reply: (payload: unknown) => Promise<unknown>) => void
}

/** dsh's channel from its own page. Unlike a route of the web server, it refuses other origins and foreign hosts. */
export function browserChannel(ctx: Context): BrowserChannel {
  const connection = ctx.get('connection') as BrowserConnection
  return {
    hasLogin: connection.fetch !== undefined,
    serve(name, reply) {
      const resultOf = async (payload: unknown): Promise<ChannelResult> => ({ ok: true, value: await reply(payload) })
      if (!connection.fetch) {
        connection.rpc.handle(`/${name}`, (_endpoint, payload) => resultOf(payload), { authority: 'loopback' })
        return
      }
      connection.fetch.register({
        path: `/api/${name}`,
        methods: ['POST'],
        requestBody: 'buffered',
        async fetch(request) {
          const { rpcId, payload } = Object(await request.json().catch(ignore)) as Record<string, unknown>
          return Response.json({ type: 'server-response', rpcId, result: await resultOf(payload) })
        },
      })
    },
  }
}

/** Where the agent's relative paths start. Only dsh 0.2 lets the model move that out of the workspace. */
export function workingDirectoryOf(ctx: Context, { session }: Agent): string | undefined {
  return (ctx.get('workingDirectory') as { get(session: Agent['session']): string } | undefined)?.get(session)
}

interface EventLog {
  readonly seq: number
  eventAt(seq: number): { type: string } | undefined
}

/** All that has happened in the agent's conversation. Only dsh 0.2 lets us read a part of it. */
export function eventLogOf({ session }: Agent): EventLog | undefined {
  return 'eventAt' in session ? (session as unknown as EventLog) : undefined
}

export const isHeadless = (ctx: Context): boolean => willLoad(ctx, /dsh-headless/)

export const servesWebPage = (ctx: Context): boolean =>
  ctx.get('webServer') !== undefined || willLoad(ctx, /dsh-host-webserver/)

/** Ends dsh in good order, where it offers that. */
export function exitOf(ctx: Context): ((code: number) => void) | undefined {
  return ctx.get('appExit') as ((code: number) => void) | undefined
}
