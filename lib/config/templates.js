// Looks up the values of `${NAME}` placeholders, and of the keys that name a variable.
import { Fault } from '../fault/fault.js';
import { MIN_TOKEN_LENGTH } from '../fault/recognize.js';
import { excerpt } from '../fault/redact.js';
import { dotEnvPath } from './dot-env.js';
/** Splits text at `${NAME}`, `${env:NAME}`, `${credential:NAME}`, `${secret:NAME}` and `${NAME:-default}`. All else is literal. */
export function parseTemplate(text) {
    const parts = [];
    let at = 0;
    for (const match of text.matchAll(/\$\{(?:env:|credential:)?(secret:\w+|[A-Za-z_]\w*)(?::-([^{}]*))?\}/g)) {
        parts.push(text.slice(at, match.index), { name: match[1], fallback: match[2] });
        at = match.index + match[0].length;
    }
    return [...parts, text.slice(at)].filter(part => part !== '');
}
async function find(name, use, host) {
    return (await host.lookUp(name, use.requiresTrustedSource))?.trim() || undefined;
}
export async function requiredVariable(name, use, host) {
    const value = await find(name, use, host);
    if (value !== undefined)
        return value;
    // A token pasted in the place of its variable's name must not be quoted back.
    if (name.split('_').some(part => part.length >= MIN_TOKEN_LENGTH && /[a-z]/.test(part) && /\d/.test(part))) {
        throw new Fault('invalid-config', `${use.key} seems to hold a secret, where the name of a variable belongs`, `put the secret in a variable, such as MY_TOKEN, and that name in ${use.key}`);
    }
    const problem = use.requiresTrustedSource && (await host.lookUp(name, false))?.trim()
        ? `is set only in the project's .env, which may supply only keys and tokens`
        : "is unset or blank (looked in the environment, dsh's .credentials.yaml and the .env files)";
    throw new Fault('missing-secret', `${name}, named in ${use.key}, ${problem}`, `put a line ${name}=… in ${dotEnvPath(host.home)}, or export it and start dsh again`);
}
export async function expand(text, use, host) {
    const prompt = /\$\{(input|command|config|file):[^{}]*\}/.exec(text);
    if (prompt) {
        const message = `${use.key} uses ${excerpt(prompt[0], 60)}, which only the other client can fill in`;
        throw new Fault('invalid-config', message, 'write ${NAME} in its place, and set that variable');
    }
    let result = '';
    for (const part of parseTemplate(text)) {
        if (typeof part === 'string')
            result += part;
        else if (part.fallback === undefined)
            result += await requiredVariable(part.name, use, host);
        else
            result += (await find(part.name, use, host)) ?? part.fallback;
    }
    return result;
}
