// Codex: the tables under `mcp_servers` in config.toml.
// @see https://github.com/openai/codex/blob/main/codex-rs/config/src/mcp_types.rs
import { join } from 'node:path';
import { isObject, valueAt } from '../../platform/json/json.js';
import { mayBeWithheld } from '../../settings/secrets/inheritance.js';
import { shellLine } from './common-keys.js';
import { draftsAt, folderFrom } from './dialect.js';
/** `writes` asks before every tool that is not read-only. We have no such mode, so we ask before all. */
const asks = (mode) => mode !== undefined && mode !== 'auto' && mode !== 'approve';
function approvals(draft) {
    if (asks(draft.take('default_tools_approval_mode')))
        draft.settings.toolApproval = 'always';
    if (!isObject(draft.settings.tools))
        return;
    for (const [tool, settings] of Object.entries(draft.take('tools'))) {
        if (asks(valueAt(settings, ['approval_mode'])))
            draft.addTools('askTools', [tool]);
        if (valueAt(settings, ['enabled']) === false)
            draft.addTools('excludeTools', [tool]);
    }
}
/** `env_vars` names the variables to pass on. Only those that a server does not inherit anyway need an entry. */
function passedVariables(draft) {
    const listed = [draft.take('env_vars') ?? []].flat().map(item => (isObject(item) ? (item.name ?? null) : item));
    const names = draft.namesIn('env_vars', listed)?.filter(mayBeWithheld) ?? [];
    const env = draft.settings.env ?? {};
    if (names.length === 0 || !isObject(env))
        return;
    draft.settings.env = { ...Object.fromEntries(names.map(name => [name, `\${${name}:-}`])), ...env };
}
function signIn(draft) {
    const [scopes, resource, token] = ['scopes', 'oauth_resource', 'bearer_token'].map(key => draft.take(key));
    const helper = draft.take('http_headers_helper');
    if (helper)
        draft.settings.headersHelper = typeof helper === 'string' ? shellLine(helper, draft.project) : helper;
    if (scopes)
        draft.oauth.scopes = scopes;
    if (resource)
        draft.oauth.resource = resource;
    if (typeof token === 'string')
        draft.settings.headers = { Authorization: `Bearer ${token}` };
    if (!isObject(draft.settings.oauth))
        return;
    const camelCase = (key) => key.replace(/_(\w)/g, (_, letter) => letter.toUpperCase());
    draft.settings.oauth = Object.fromEntries(Object.entries(draft.oauth).map(([key, value]) => [camelCase(key), value]));
}
function translate(draft) {
    signIn(draft);
    approvals(draft);
    passedVariables(draft);
    draft.rename({
        http_headers: 'headers',
        env_http_headers: 'headerEnv',
        bearer_token_env_var: 'tokenEnv',
        startup_timeout_ms: 'connectTimeoutMs',
    });
    for (const [theirs, ours] of [
        ['startup_timeout_sec', 'connectTimeoutMs'],
        ['tool_timeout_sec', 'toolCallTimeoutMs'],
    ]) {
        const seconds = draft.take(theirs);
        if (typeof seconds === 'number')
            draft.settings[ours] = Math.ceil(seconds * 1000);
        else if (seconds !== undefined)
            draft.refuse(`${theirs} is not valid`, `${theirs} must be a number`);
    }
    for (const key of ['experimental_environment', 'environment_id']) {
        if ((draft.take(key) ?? 'local') !== 'local')
            draft.refuse(`${key} has Codex run the server on another machine`, 'add it with dsh-mcp add, to run it here');
    }
    if (draft.take('supports_parallel_tool_calls') === false)
        draft.settings.maxConcurrentCalls = 1;
    if (draft.take('required'))
        draft.notes.push('required is ignored: to have dsh wait for it, set failOnStartupError');
    return draft;
}
export const codex = {
    id: 'codex',
    title: 'Codex',
    userFiles: () => [join(folderFrom('CODEX_HOME', '.codex'), 'config.toml')],
    projectFiles: ['.codex/config.toml'],
    recognizes: root => valueAt(root, ['mcp_servers']) !== undefined,
    read: source => draftsAt(source, ['mcp_servers'])?.map(translate),
};
