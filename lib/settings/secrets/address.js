// What a secret says about where a server reaches, apart from how it gets in. Pure.
import { merged, splice } from './spans.js';
import { classifyValue } from './classify.js';
import { loginsIn } from './logins.js';
const URL_OR_DSN = /^([a-z][\w+.-]*:)+\/\/|^jdbc:|^(tcp|unix)\(/i;
const CONNECTION_STRING = /(^|[;,:\s"{])(server|host(name|addr)?|addr(ess)?|data source|\w*endpoint|account(name)?|database|dbname|dsn)"? ?[=:]|^[\w.-]+:\d+,/i;
/**
 * The address in a URL, a DSN or a connection string, without its passwords, tokens and keys. It is the same for
 * a new password, and differs for another host, database or user. It is for comparing, and may not be a valid address.
 */
export function addressIn(value) {
    const text = value.trim();
    if (!URL_OR_DSN.test(text) && !CONNECTION_STRING.test(text) && loginsIn(text)[0]?.user.start !== 0)
        return undefined;
    return splice(text, merged(classifyValue(text).secrets).map(span => ({ ...span, text: '' })));
}
