import { splitWords } from '../platform/command-line.js';
import { ignore } from '../platform/time.js';
import { COMMON_OPTIONS, TERMINAL_COMMANDS } from './command-line.js';
/** A name may come from a cloned repository, so only one that a shell takes as it is gets onto the line. */
const PLAIN_WORD = /^[\p{L}\p{N}_.-]+=?$/u;
async function serverNames(host) {
    const list = await (await import('../inventory/on-disk.js')).listOnDisk(host);
    return list.filter(({ standing }) => standing !== 'unreadable' && standing !== 'hidden').map(({ name }) => name);
}
const keys = async () => (await import('../settings/keys.js')).KEYS;
/** What each word in capitals stands for. For any other, the shell offers files. */
const SOURCES = {
    NAME: serverNames,
    OLD: serverNames,
    KEY: keys,
    'KEY=VALUE': async () => (await keys()).map(key => `${key}=`),
    PROFILE: async ({ home }) => (await import('../inventory/profile/installation.js')).profileNames(home),
    CLIENT: async () => (await import('../inventory/dialects/clients.js')).DIALECTS.map(({ id }) => id),
    async SECRET(host) {
        const { json } = await (await import('../commands/secret.js')).listSecrets({ host });
        return json.secrets.map(({ name }) => name);
    },
};
/** `slot` is such as `[NAME|URL]` or `bash|zsh`. */
async function valuesOf(slot, profile) {
    const values = slot.split(/[[\]|…]/).map(async (word) => {
        if (!Object.hasOwn(SOURCES, word))
            return /^[a-z]+$/.test(word) ? [word] : [];
        const { createTerminalHost } = await import('./terminal-host.js');
        return SOURCES[word](await createTerminalHost(profile, ignore));
    });
    return (await Promise.all(values)).flat().map(value => [value]);
}
async function candidatesAfter(before, typed) {
    const profile = before.findLast((_, at) => before[at - 1] === '--dsh-profile');
    const words = [];
    let options = COMMON_OPTIONS;
    let open;
    for (const word of before) {
        if (!open && !word.startsWith('-') && words.push(word) === 1)
            options = { ...TERMINAL_COMMANDS[word]?.options, ...options };
        open = Object.entries(options).find(([name, { short, value }]) => value && (word === `--${name}` || word === `-${short}`))?.[1];
    }
    const [name, ...given] = words;
    // The rest is a server's own command line.
    if (name === 'add' && given.length > 1 && !given[1].includes('://'))
        return [];
    if (open)
        return valuesOf(open.value, profile);
    if (typed.startsWith('-'))
        return Object.entries(options).map(([option, { about }]) => [`--${option}`, about]);
    if (name === undefined || (name === 'help' && given.length === 0))
        return Object.entries(TERMINAL_COMMANDS).map(([word, { about }]) => [word, about]);
    // The NAME of these is a new one.
    if (name === 'add' || name === 'add-json')
        return [];
    const slots = TERMINAL_COMMANDS[name]?.usage?.split(' ') ?? [];
    return valuesOf(slots[given.length] ?? slots.findLast(slot => slot.includes('…')) ?? '', profile);
}
/** `line` is the command line up to the cursor. Gives a line for each candidate, with a tab before what it does. */
export async function complete(line = '') {
    const [, ...before] = splitWords(line);
    const typed = /\s$/.test(line) ? '' : (before.pop() ?? '');
    const candidates = await candidatesAfter(before, typed).catch(() => []);
    const fitting = candidates.filter(([word]) => word.startsWith(typed) && !typed.includes('=') && PLAIN_WORD.test(word));
    return [...new Set(fitting.map(candidate => candidate.join('\t')))].join('\n');
}
