// Checks what arrives on the page's channel.
import * as v from 'valibot';
const MAX_TEXT_LENGTH = 1 << 20;
const MAX_NAME_LENGTH = 4096;
const MAX_LINES = 50_000;
const text = v.pipe(v.string(), v.maxLength(MAX_TEXT_LENGTH));
const name = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));
const listOf = (item) => v.pipe(v.array(item), v.maxLength(MAX_LINES));
const lines = listOf(text);
const EditedRow = v.object({
    name: v.optional(name),
    text,
    // The index of the row that it was, which has the secrets that its bullets stand for.
    from: v.optional(v.number()),
    // New values, by the labels of its secrets.
    replaced: v.record(name, text),
});
const EditedField = v.object({ key: name, stamp: name, rows: listOf(EditedRow) });
/** Each of the `strays` is removed, and with `respell` its value goes to the key that was meant. */
const FormEdit = v.object({
    fields: listOf(EditedField),
    strays: listOf(v.object({ key: name, respell: v.boolean() })),
});
/** Something that the user asks for. Each is carried out by a command. */
const Action = v.variant('type', [
    v.object({ type: v.picklist(['login', 'logout', 'reconnect']), name, folder: v.optional(text) }),
    v.object({ type: v.picklist(['enable', 'disable', 'remove']), name }),
    // `name` is the folder's path.
    v.object({ type: v.picklist(['trust', 'untrust']), name }),
    v.object({ type: v.literal('add-url'), name, url: text, headers: lines }),
    v.object({
        type: v.literal('add-command'),
        name,
        commandLine: text,
        variables: lines,
        sandbox: v.optional(v.object({ hosts: lines, folders: lines })),
    }),
    // `name` may be empty.
    v.object({ type: v.literal('add-json'), name, json: text }),
    v.object({ type: v.literal('import'), name: v.literal(''), ids: lines }),
    v.object({ type: v.literal('approve-entry'), name, folder: text, digest: text }),
    v.object({ type: v.picklist(['withdraw-entry', 'refuse-entry']), name, folder: text }),
    v.object({ type: v.literal('save'), name, edit: FormEdit }),
    v.object({ type: v.literal('switch-tools'), name, on: lines, off: lines }),
    // With no `tool`, all that the server is allowed in that folder and conversation.
    v.object({
        type: v.literal('disallow'),
        name,
        folder: v.optional(text),
        conversation: v.optional(text),
        tool: v.optional(text),
    }),
    v.object({ type: v.literal('disallow-setting'), name, key: v.picklist(['toolApproval', 'allowTools']) }),
    // `shown` is the id of the changes that the user has seen.
    v.object({ type: v.literal('approve'), name, shown: text }),
]);
const PageRequest = v.variant('method', [
    v.object({
        method: v.picklist(['overview', 'imports', 'permissions', 'waitingProjects', 'ownsCommand', 'toolTitles']),
    }),
    v.object({ method: v.picklist(['server', 'tools', 'log']), name }),
    v.object({ method: v.literal('search'), query: name }),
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
