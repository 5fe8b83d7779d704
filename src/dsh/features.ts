// All that differs between the versions of dsh. Each function tests for a feature, never for a version number.
import { ignore } from '../platform/time.ts'
import type { Agent, Context } from './services.ts'

/** The host's own copies of these packages, where it lets us import them. */
export const [scopes, toolSchemas] = await Promise.all([
  import('@deepseek-ai/dsh-scope').catch(ignore),
  import('@deepseek-ai/dsh-tools').catch(ignore),
])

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
