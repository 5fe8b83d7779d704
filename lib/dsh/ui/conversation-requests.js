// Answers what our code in a conversation asks on dsh's channel.
import { savedImage } from '../../calls/results/result-files.js';
import { dictionaryFor } from '../../language/languages.js';
import { isObject, stringOr } from '../../platform/json/json.js';
import { homeOf } from '../dsh-host.js';
import { openCard } from './cards.js';
import { cardView } from './drawn-card.js';
import { setBrowserLocale } from './language.js';
const HANDLERS = {
    async locale(ctx, { locale }) {
        setBrowserLocale(ctx, stringOr(locale, ''));
        return null;
    },
    async card(_ctx, { id, locale }) {
        const question = openCard(stringOr(id, ''));
        return question ? cardView(question, await dictionaryFor(stringOr(locale, ''))) : null;
    },
    image: async (ctx, { name }) => (await savedImage(homeOf(ctx), stringOr(name, ''))) ?? null,
};
/** Undefined if the request is one of the settings page. */
export function conversationReply(ctx, request) {
    if (!isObject(request) || !Object.hasOwn(HANDLERS, stringOr(request.method, '')))
        return undefined;
    return HANDLERS[request.method](ctx, request).then(result => ({ result }));
}
