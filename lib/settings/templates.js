// Looks up the values of `${NAME}` placeholders, and of the keys that name a variable.
import { Fault } from '../fault/fault.js';
import { MIN_TOKEN_LENGTH } from '../fault/recognize.js';
import { excerpt } from '../fault/redact.js';
import { splice } from './secrets/spans.js';
import { dotEnvPath } from './dot-env.js';
import { placeholdersIn } from './placeholders.js';
import { withWorkspace } from './working-folder.js';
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
/** As in a shell, a default is filled in only if it is used, and no value is read for placeholders again. */
export async function expand(text, use, host, stays) {
    const prompt = /\$\{(input|command|config|file):[^{}]*\}/.exec(text);
    if (prompt) {
        const message = `${use.key} uses ${excerpt(prompt[0], 60)}, which only the other client can fill in`;
        throw new Fault('invalid-config', message, 'write ${NAME} in its place, and set that variable');
    }
    const replacements = [];
    let filledTo = 0;
    for (const { name, start, end, fallback } of placeholdersIn(text)) {
        if (start < filledTo || (await stays?.(name, text.slice(start, fallback?.start ?? end))))
            continue;
        const value = fallback ? await find(name, use, host) : await requiredVariable(name, use, host);
        if (value === undefined) {
            replacements.push({ start, end: fallback.start, text: '' }, { start: fallback.end, end, text: '' });
        }
        else {
            replacements.push({ start, end, text: value });
            filledTo = end;
        }
    }
    return splice(text, replacements);
}
/** Fills in the workspace last, since it may stand in a default. So a folder's name cannot read a variable either. */
export async function expandWithWorkspace(text, use, spec, host, stays) {
    const inWorkspace = (part) => withWorkspace(part, spec, rest => rest);
    const waits = async (name, opening) => (await inWorkspace(opening)) !== opening || (await stays?.(name, opening)) === true;
    return inWorkspace(await expand(text, use, host, waits));
}
