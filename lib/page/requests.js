// Checks what arrives on the page's channel.
import * as v from 'valibot';
const MAX_TEXT_LENGTH = 1 << 20;
const MAX_NAME_LENGTH = 4096;
const MAX_LINES = 1000;
const text = v.pipe(v.string(), v.maxLength(MAX_TEXT_LENGTH));
const name = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));
const lines = v.pipe(v.array(text), v.maxLength(MAX_LINES));
/** Something that the user asks for. Each is carried out by a command. Only one at a time runs for a subject. */
const Action = v.variant('type', [
    v.object({ type: v.picklist(['login', 'logout', 'reconnect']), name, folder: v.optional(text) }),
    v.object({ type: v.picklist(['enable', 'disable', 'remove']), name }),
    // `name` is the folder's path.
    v.object({ type: v.picklist(['trust', 'untrust']), name }),
    v.object({ type: v.literal('add-url'), name, url: text, headers: lines }),
    v.object({ type: v.literal('add-command'), name, commandLine: text, variables: lines }),
    // `name` may be empty.
    v.object({ type: v.literal('add-json'), name, json: text }),
    v.object({ type: v.literal('import'), name: v.literal(''), ids: lines }),
    v.object({ type: v.literal('approve-entry'), name, folder: text, digest: text }),
    v.object({ type: v.literal('withdraw-entry'), name, folder: text }),
    v.object({ type: v.literal('set'), name, key: text, value: text }),
    v.object({ type: v.literal('switch-tool'), name, tool: text, on: v.boolean() }),
    v.object({ type: v.literal('disallow'), name, tool: v.pipe(text, v.nonEmpty()) }),
    // `shown` is the id of the changes that the user has seen.
    v.object({ type: v.literal('approve'), name, shown: text }),
]);
const PageRequest = v.variant('method', [
    v.object({ method: v.picklist(['overview', 'imports', 'folders', 'ownsCommand', 'toolTitles']) }),
    v.object({ method: v.picklist(['server', 'log']), name }),
    v.object({ method: v.literal('start'), action: Action }),
    v.object({ method: v.literal('progress'), id: text }),
    v.object({ method: v.literal('answer'), name, folder: v.optional(text), address: v.optional(text) }),
]);
export function parseRequest(payload) {
    const { success, output, issues } = v.safeParse(PageRequest, payload, { abortEarly: true });
    if (success)
        return output;
    // The issue's own message would quote the value, which may be a secret.
    const [issue] = issues;
    throw new Error(`The request is not valid: ${v.getDotPath(issue) ?? 'it'} must be ${issue.expected}.`);
}
