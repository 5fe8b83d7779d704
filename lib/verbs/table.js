// The verbs that `/mcp` and `dsh-mcp` share, and how words become a call of one.
import { parseArgs } from 'node:util';
import { messageOf } from '../fault/fault.js';
import { excerpt } from '../fault/redact.js';
import { login, logout, logoutAll } from './account.js';
import { approve } from './approve.js';
import { get, list, tools } from './inspect.js';
import { prompt, prompts } from './prompts.js';
import { UsageError } from './verb.js';
const on = { type: 'boolean' };
export const SHARED_VERBS = {
    list: { usage: '', about: 'the state of every server (the default)', showsState: true, run: list },
    get: { usage: 'NAME', about: 'one server in detail', showsState: true, run: (scene, [name]) => get(scene, name) },
    tools: { usage: 'NAME', about: "a server's tools", showsState: true, run: (scene, [name]) => tools(scene, name) },
    login: {
        usage: 'NAME [--no-browser] [--device]',
        about: 'sign in',
        flags: { 'no-browser': on, device: on },
        run: (scene, [name], flags) => login(scene, name, { browser: !flags['no-browser'], device: flags.device ? true : undefined }),
    },
    logout: {
        usage: '[NAME] [--all]',
        about: 'revoke and forget a sign-in, or those of all profiles',
        flags: { all: on },
        run(scene, [name], { all }) {
            if (!all === !name)
                throw new UsageError('logout takes either a NAME or --all');
            return all ? logoutAll(scene) : logout(scene, name);
        },
    },
    doctor: {
        usage: '[NAME|URL]',
        about: 'find the first fault, and its fix',
        run: async (scene, [subject]) => (await import('./doctor.js')).doctor(scene, subject),
    },
    approve: { usage: 'NAME', about: 'show and accept changed tools', run: (scene, [name]) => approve(scene, name) },
    prompts: { usage: 'NAME', about: "a server's prompts", run: (scene, [name]) => prompts(scene, name) },
    prompt: {
        usage: 'NAME PROMPT [k=v…]',
        about: 'use a prompt',
        run: (scene, [name, promptName, ...pairs]) => prompt(scene, name, promptName, pairs),
    },
};
/** `common` are the flags that every verb takes. `rest` are further words, already known not to be flags. */
export function parseInvocation(verbs, args, common = {}, rest = []) {
    const options = Object.assign({}, common, ...Object.values(verbs).map(({ flags }) => flags));
    let parsed;
    try {
        parsed = parseArgs({ args, options, allowPositionals: true });
    }
    catch (error) {
        throw new UsageError(messageOf(error).split('. ')[0]);
    }
    const [name = 'list', ...words] = [...parsed.positionals, ...rest];
    const verb = Object.hasOwn(verbs, name) ? verbs[name] : undefined;
    if (!verb)
        throw new UsageError(`"${excerpt(name, 40)}" is not a verb`);
    const slots = verb.usage
        .replace(/\[--[^\]]*\]/g, '')
        .split(' ')
        .filter(Boolean);
    const most = slots.some(slot => slot.includes('…')) ? Infinity : slots.length;
    const foreign = Object.keys(parsed.values).some(flag => !(flag in common) && !(flag in (verb.flags ?? {})));
    if (foreign || words.length > most || words.length < slots.filter(slot => !slot.startsWith('[')).length) {
        throw new UsageError(`usage: ${name} ${verb.usage}`.trim());
    }
    return { name, verb, words: words, flags: parsed.values };
}
export function helpLines(verbs) {
    const rows = Object.entries(verbs).map(([name, { usage, about }]) => [`${name} ${usage}`, about]);
    const width = Math.max(...rows.map(([left]) => left.length));
    return rows.map(([left, about]) => `  ${left.padEnd(width)}  ${about}`);
}
