import { Fault } from '../../../fault/fault.js';
import { excerpt } from '../../../fault/redact.js';
import { unsafeUrlReason } from '../../net/address.js';
import { describeReply, retryAfterMs } from '../../net/classify.js';
import { withAwakeDeadline } from '../../../platform/awake.js';
import { signInFix } from '../../../platform/fix-commands.js';
import { isObject, parseJson, stringsIn } from '../../../platform/json/json.js';
const MAX_REPLY_BYTES = 1 << 20;
const NO_OUTAGE = ['tls', 'proxy', 'invalid-config', 'store-unavailable'];
/** The default fix is to sign in again. */
export function signInFailed({ host, name, target }, message, fix) {
    return new Fault('sign-in-failed', target.secrets.maskFault(message), fix ?? signInFix(host, name));
}
export function unavailable(step, reason, retryAfter) {
    const fix = 'wait for the authorization server to recover; a saved sign-in is kept';
    return new Fault('auth-server-unavailable', `${step} failed: ${reason}`, fix, { retryAfterMs: retryAfter });
}
export function noAnswer(step, ms) {
    return unavailable(step, `no answer within ${ms} ms (oauth.requestTimeoutMs)`);
}
/** The server refuses no request of ours in the way that OAuth does, and publishes none of its metadata. */
export class NoSignOfOAuth extends Fault {
}
/** Issuers are compared as written, but for a final slash, which providers add and drop freely. */
export function sameIssuer(a, b) {
    return a.replace(/\/$/, '') === b.replace(/\/$/, '');
}
/** @see https://www.rfc-editor.org/rfc/rfc8414#section-2 */
export function advertisesPkce(metadata) {
    return stringsIn(metadata.code_challenge_methods_supported).includes('S256');
}
export function isOutage({ status }) {
    return status >= 500 || status === 429 || status === 408;
}
/** Returns the URL, once it is known to be safe to fetch or open. */
export function assertSafeUrl(context, url) {
    const reason = unsafeUrlReason(url, context.target.url);
    if (reason === undefined)
        return new URL(url);
    const fix = "use an https url, or tell the server's operator";
    throw signInFailed(context, `the sign-in would use ${excerpt(context.target.secrets.maskFault(url), 120)}, but ${reason.english}`, fix);
}
function fieldsOf(body) {
    const form = /^\w+=\S*$/.test(body.trim());
    const value = form ? Object.fromEntries(new URLSearchParams(body.trim())) : parseJson(body);
    return isObject(value) ? Object.fromEntries(Object.entries(value).filter(([, field]) => field !== null)) : undefined;
}
/** A GET, or a POST if `post` is given. `step` names the request in a fault. */
export async function authServerRequest(context, step, url, signal, post) {
    const address = assertSafeUrl(context, url);
    const { secrets } = context.target;
    const { readBody } = await import('../../net/body.js');
    const { timeoutMs = context.target.oauth.requestTimeoutMs } = context;
    const late = () => noAnswer(step, timeoutMs);
    return withAwakeDeadline(timeoutMs, late, signal, async (bounded) => {
        try {
            const response = await context.network.fetch(address, {
                method: post ? 'POST' : 'GET',
                headers: { accept: 'application/json', ...post?.headers },
                body: post?.body,
                signal: bounded,
                signer: post?.signer,
                public: !post,
            });
            const { status, ok, headers } = response;
            const body = await readBody(response, MAX_REPLY_BYTES);
            const fields = fieldsOf(body);
            if (typeof fields?.error_description === 'string')
                fields.error_description = secrets.maskFault(fields.error_description);
            if (typeof fields?.error === 'string')
                fields.error = secrets.mask(fields.error);
            const summary = describeReply(status, ok && !/^\s*</.test(body) ? '' : secrets.maskFault(body));
            return { status, ok, fields, summary, retryAfterMs: retryAfterMs(headers.get('retry-after'), Date.now()) };
        }
        catch (error) {
            if (!(error instanceof Fault) || NO_OUTAGE.includes(error.cause))
                throw error;
            // A redirect that we do not follow is still an answer, so it is not an outage.
            const { status } = error.details;
            if (status)
                return { status, ok: false, fields: undefined, summary: error.message, retryAfterMs: undefined };
            throw unavailable(step, error.message);
        }
    });
}
