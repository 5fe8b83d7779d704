// Answers what our code in a conversation asks on dsh's channel.
import { savedImage } from '../../calls/results/result-files.ts'
import { dictionaryFor } from '../../language/languages.ts'
import type { ConversationRequests } from '../../page/conversation-protocol.ts'
import { isObject, type JsonObject, stringOr } from '../../platform/json/json.ts'
import type { Context } from '../context.ts'
import { homeOf } from '../dsh-host.ts'
import { openCard } from './cards.ts'
import { cardView } from './drawn-card.ts'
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
  async card(_ctx, { id, locale }) {
    const question = openCard(stringOr(id, ''))
    return question ? cardView(question, await dictionaryFor(stringOr(locale, ''))) : null
  },
  image: async (ctx, { name }) => (await savedImage(homeOf(ctx), stringOr(name, ''))) ?? null,
}

/** Undefined if the request is one of the settings page. */
export function conversationReply(ctx: Context, request: unknown): Promise<{ result: unknown }> | undefined {
  if (!isObject(request) || !Object.hasOwn(HANDLERS, stringOr(request.method, ''))) return undefined
  return HANDLERS[request.method as keyof Handlers](ctx, request).then(result => ({ result }))
}
