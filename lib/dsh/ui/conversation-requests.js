import { isObject, stringOr } from '../../platform/json/json.js';
import { setBrowserLocale } from './language.js';
const HANDLERS = {
    async locale(ctx, { locale }) {
        setBrowserLocale(ctx, stringOr(locale, ''));
        return null;
    },
};
/** Undefined if the request is one of the settings page. */
export function conversationReply(ctx, request) {
    if (!isObject(request) || !Object.hasOwn(HANDLERS, stringOr(request.method, '')))
        return undefined;
    return HANDLERS[request.method](ctx, request).then(result => ({ result }));
}
