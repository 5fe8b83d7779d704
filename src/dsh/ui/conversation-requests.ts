// Answers what our code in a conversation asks on dsh's channel.
import type { ConversationRequests } from '../../page/conversation-protocol.ts'
import { isObject, type JsonObject, stringOr } from '../../platform/json/json.ts'
import type { Context } from '../context.ts'
import { setBrowserLocale } from './language.ts'

type Handlers = {
  [Method in keyof ConversationRequests]: (
    ctx: Context,
    params: JsonObject,
  ) => Promise<ConversationRequests[Method]['result']>
}

const HANDLERS: Handlers = {
  async locale(ctx, { locale }) {
    setBrowserLocale(ctx, stringOr(locale, ''))
    return null
  },
}

/** Undefined if the request is one of the settings page. */
export function conversationReply(ctx: Context, request: unknown): Promise<{ result: unknown }> | undefined {
  if (!isObject(request) || !Object.hasOwn(HANDLERS, stringOr(request.method, ''))) return undefined
  return HANDLERS[request.method as keyof Handlers](ctx, request).then(result => ({ result }))
}
