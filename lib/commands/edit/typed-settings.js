// Turns what the user typed for `add` into settings.
import { existsSync, statSync } from 'node:fs';
import { isAbsolute, resolve } from 'node:path';
import { isUrl, refuseBareAddress, splitPair, UsageError, userPath } from '../command.js';
import { withChanges } from '../../inventory/edit/setting-changes.js';
import { withPlaceholders } from './shell-variables.js';
import { changesFrom } from './typed-values.js';
/** The options of other clients that are one key of ours. */
const KEY_OPTIONS = {
    'bearer-token-env-var': 'tokenEnv',
    'client-id': 'oauth.clientId',
    'oauth-client-id': 'oauth.clientId',
    'oauth-resource': 'oauth.resource',
    'callback-port': 'oauth.callbackPort',
};
const SCRIPT_NAME = /^[^@:]*\.([cm]?[jt]s|py|jar|dll|ps1|sh)$/i;
const RELATIVE_PATH = /^\.\.?[\\/]/;
/** These hand all that follows a package's name to the package. */
const LAUNCHER = /(^|[\\/])(npx|bunx|uvx)(\.\w+)?$/;
/**
 * Takes out the `--` that only ends a client's own options. Claude Code and Codex have it before the command, and
 * Gemini CLI after the command, its script or its package. Any other, as in `cargo run -- x`, is the command's own.
 */
function withoutSeparator(words) {
    const at = words.indexOf('--');
    const startsOptions = words[at + 1]?.startsWith('-') && (SCRIPT_NAME.test(words[at - 1] ?? '') || LAUNCHER.test(words[0]));
    return at === 0 || at === 1 || (at > 1 && startsOptions) ? words.toSpliced(at, 1) : [...words];
}
/** With `absolute`, the paths of the program and its script are resolved against the user's folder, since dsh may start in any folder. */
function commandKeys(command, args, host, absolute) {
    const isFile = (word) => existsSync(resolve(host.cwd, word)) && statSync(resolve(host.cwd, word)).isFile();
    if (/^(claude|codex|gemini) mcp add\b|^dsh-mcp add\b/.test([command, ...args].join(' ')))
        throw new UsageError("that line adds a server to a client. Give only the server's own command, from its end");
    const variable = /^[$%]\{?(?:env:)?(\w+)/.exec(command)?.[1];
    if (variable && isUrl(host.variable(variable, true) ?? ''))
        throw new UsageError(`${variable} holds a URL, so give it with --url`, 'url-as-command');
    if (!isFile(command)) {
        refuseBareAddress(command);
        if (/^\s*[{"]/.test(command))
            throw new UsageError('to add a server from JSON, use add-json', 'json-as-command');
        if (/^\w+=/.test(command))
            throw new UsageError('set a variable with -e NAME=value, before the command', 'variable-in-command');
        if (/\s/.test(command)) {
            const advice = 'give the command and its arguments separately, without quotes around the whole command line';
            throw new UsageError(isAbsolute(command) ? `there is no such program: check its path, or ${advice}` : advice, 'program-with-spaces');
        }
    }
    const isPath = (word) => host.cwdIsUnknown ? RELATIVE_PATH.test(word) || SCRIPT_NAME.test(word) : /[./\\]/.test(word) && isFile(word);
    const toAbsolute = (word) => (absolute && isPath(word) ? userPath({ host }, word) : word);
    // Only the first argument that is not an option: a later one may be a path inside a container.
    const script = args.findIndex(word => !word.startsWith('-'));
    // A later script, as in `uv run server.py`, is found by starting in the user's folder.
    const isLaterScript = (word) => SCRIPT_NAME.test(word) && !isAbsolute(word) && isFile(word);
    const needsFolder = absolute && !host.cwdIsUnknown && args.slice(script + 1).some(isLaterScript);
    return {
        command: toAbsolute(command),
        ...(needsFolder && { cwd: host.cwd }),
        ...(args.length > 0 && { args: args.map((word, at) => (at === script ? toAbsolute(word) : word)) }),
    };
}
function targetKeys([target, ...args], flags, host, absolute) {
    const transport = flags.transport?.toLowerCase();
    if (transport && !['stdio', 'http', 'streamable-http', 'sse'].includes(transport))
        throw new UsageError('--transport is one of stdio, http and sse');
    if ((target === undefined) === (flags.url === undefined))
        throw new UsageError('add takes a NAME, and then either a URL or a command');
    const isHosted = target === undefined || isUrl(target) || (transport !== undefined && transport !== 'stdio');
    if (!isHosted)
        return commandKeys(target, args, host, absolute);
    if (transport === 'stdio')
        throw new UsageError('--transport stdio takes a command, not a URL', 'url-as-command');
    if (args.length > 0)
        throw new UsageError('a URL takes no arguments; set keys with --set key=value');
    // Without a transport, Streamable HTTP is tried first.
    return { url: target ?? flags.url, ...(transport === 'sse' && { transport }) };
}
/** `-e NAME` passes on the variable of that name. */
function envPair(word) {
    return /^\w+$/.test(word) ? `env.${word}=\${${word}}` : `env.${splitPair(word).join('=')}`;
}
function headerPair(word) {
    const [, name, value] = /^\s*([^\s:=]+)\s*[:=]\s*(.*)$/s.exec(word) ?? [];
    if (name === undefined)
        throw new UsageError('write a header as -H "Name: value"', 'not-a-header');
    if (/^(bearer|basic|token)\s+$/i.test(value))
        throw new UsageError(`the header ${name} has no token, as when the shell fills in a variable that is not set`);
    return `headers.${name}=${value}`;
}
export function readClientSecret() {
    const secret = process.env.MCP_CLIENT_SECRET;
    if (secret)
        return secret;
    throw new UsageError('--client-secret reads the variable MCP_CLIENT_SECRET, which is not set');
}
/** `words` are those after the name. With `keepPaths`, relative paths stay as they were typed. */
export function settingsFrom(words, flags, host, { keepPaths = false } = {}) {
    const all = (option) => [flags[option] ?? []].flat();
    const changes = changesFrom([
        ...all('sandbox').map(() => 'sandbox=true'),
        ...all('env').map(envPair),
        ...all('header').map(headerPair),
        ...Object.entries(KEY_OPTIONS).flatMap(([option, key]) => all(option).map(value => `${key}=${value}`)),
        ...all('client-secret').map(() => `oauth.clientSecret=${readClientSecret()}`),
        ...all('set'),
    ]);
    if ('servers' in changes || 'configFile' in changes)
        throw new UsageError('add takes one server; to put several in one row, edit the patch file');
    const target = targetKeys(withoutSeparator(words), flags, host, !keepPaths && !('cwd' in changes));
    if (target.url && flags.env)
        throw new UsageError('-e is for a local server; give a hosted one a header, with -H');
    if (target.url && flags.sandbox)
        throw new UsageError('--sandbox is for a local server');
    if (target.command && flags.header)
        throw new UsageError('-H is for a hosted server; give a local one a variable, with -e');
    return withPlaceholders(withChanges(target, changes), host);
}
