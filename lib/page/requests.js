// Checks what arrives on the page's channel.
import * as v from 'valibot';
const MAX_TEXT_LENGTH = 1 << 20;
const text = v.pipe(v.string(), v.maxLength(MAX_TEXT_LENGTH));
const action = v.variant('type', [
    v.object({ type: v.picklist(['login', 'logout', 'reconnect']), name: text }),
]);
const PageRequest = v.variant('method', [
    v.object({ method: v.literal('overview') }),
    v.object({ method: v.literal('server'), name: text }),
    v.object({ method: v.literal('start'), action }),
    v.object({ method: v.literal('progress'), id: text }),
    v.object({ method: v.literal('answer'), name: text, address: v.optional(text) }),
]);
export function parseRequest(payload) {
    const { success, output, issues } = v.safeParse(PageRequest, payload, { abortEarly: true });
    if (success)
        return output;
    // The issue's own message would quote the value, which may be a secret.
    const [issue] = issues;
    throw new Error(`The request is not valid: ${v.getDotPath(issue) ?? 'it'} must be ${issue.expected}.`);
}
