// What an import compares of two servers: what each reaches, and how each is restricted. All pure.
import { withoutInputScope } from '../../inventory/dialects/placeholders.js';
import { ANY_SEPARATOR } from '../../inventory/dialects/tool-rules.js';
import { digest, isObject } from '../../platform/json/json.js';
import { addressIn } from '../../settings/secrets/address.js';
import { extractSecrets } from '../../settings/secrets/extract-secrets.js';
import { secretsNamedIn } from '../../settings/secrets/secret-references.js';
const SECRET = /\$\{secret:(\w+)\}/g;
/** Time limits and the like are left out: they do not make it another server. */
function reachOf({ command, args, url, cwd, envFile, tokenEnv, headersHelper, oauth, ...spec }) {
    // Importing adds this variable, and it says no more than `cwd`.
    const { CLAUDE_PROJECT_DIR: _, ...env } = spec.env;
    const headers = Object.fromEntries([
        ...Object.entries(spec.headers).map(([name, value]) => [name.toLowerCase(), value]),
        ...Object.entries(spec.headerEnv).map(([name, variable]) => [name.toLowerCase(), `\${${variable}}`]),
        ...(tokenEnv ? [['authorization', `Bearer \${${tokenEnv}}`]] : []),
    ]);
    const { clientId, scopes } = oauth;
    const reach = { command, args, url, cwd, env, envFile, headers, headersHelper, clientId, scopes: scopes?.toSorted() };
    return JSON.parse(JSON.stringify(reach).replaceAll('${env:', '${'));
}
function byKey(reach) {
    const entry = (key, value) => [key, JSON.stringify(value)];
    return Object.entries(reach).flatMap(([key, value]) => isObject(value) ? Object.entries(value).map(([name, item]) => entry(`${key}.${name}`, item)) : [entry(key, value)]);
}
function limitsOf({ excludeTools = [], askTools = [], includeTools, workspaces, toolApproval, toolChanges, sandbox, }) {
    return [
        ...excludeTools.map(glob => `exclude ${glob}`),
        ...askTools.map(glob => `ask ${glob}`),
        ...(includeTools ? [`include ${includeTools.toSorted().join()}`] : []),
        ...(workspaces ? [`workspaces ${workspaces.toSorted().join()}`] : []),
        ...(toolApproval === 'always' ? ['ask always'] : []),
        ...(toolChanges === 'hold' ? ['hold'] : []),
        ...(sandbox ? [`sandbox ${JSON.stringify(sandbox)}`] : []),
    ].map(limit => limit.replaceAll(ANY_SEPARATOR, '_'));
}
/** `stored` has the values of the stored secrets that the settings name, where those can be read. */
export function likenessOf(spec, stored = new Map()) {
    const reach = reachOf(spec);
    const { settings, secrets } = extractSecrets('', reach, new Set(secretsNamedIn(reach)));
    const valueOf = (name) => stored.get(name) ?? secrets[name];
    const hidden = new Map();
    const [endpoint, variables, addresses] = [[], [], []];
    for (const [key, text] of byKey(settings)) {
        const values = Array.from(text.matchAll(SECRET), ([, name]) => valueOf(name));
        const plain = withoutInputScope(text);
        if (values.length > 0 ? !values.includes(undefined) : plain !== text)
            hidden.set(key, text.replace(SECRET, (_, name) => valueOf(name)));
        addresses.push(...values.flatMap(value => addressIn(value ?? '') ?? []));
        const part = ['command', 'args', 'url', 'cwd'].includes(key) ? endpoint : variables;
        part.push(`${key} ${plain.replace(SECRET, '')}`);
    }
    const limits = new Set(limitsOf(spec));
    const fingerprint = digest([endpoint, ...[variables, addresses, [...limits]].map(list => list.toSorted())]).slice(0, 12);
    return { endpoint: endpoint.join('\n'), variables: new Set(variables), limits, fingerprint, hidden };
}
/** Two tokens are two accounts. A value that only one of them has, or that cannot be read, tells nothing. */
export function haveSameSecrets(one, other) {
    return [...one.hidden].every(([key, text]) => (other.hidden.get(key) ?? text) === text);
}
