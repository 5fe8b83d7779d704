// How the words that the user typed become a call of one command.
import { parseArgs } from 'node:util';
import { messageOf } from '../fault/fault.js';
import { excerpt } from '../fault/redact.js';
import { closestWord } from '../platform/typos.js';
import { UsageError } from './command.js';
/** What other tools call our commands. */
const SYNONYMS = new Map(Object.entries({
    ls: 'list',
    status: 'list',
    rm: 'remove',
    delete: 'remove',
    show: 'get',
    info: 'get',
    auth: 'login',
    install: 'add',
}));
function unknownCommand(typed, names) {
    const word = typed.slice(0, 40).toLowerCase();
    const meant = names.find(name => name === SYNONYMS.get(word)) ?? closestWord(word, names, word.length > 4 ? 2 : 1);
    return new UsageError(`unknown command "${excerpt(typed, 40)}"${meant ? `. Did you mean ${meant}?` : ''}`);
}
/** `common` are the flags that every command takes. `rest` are further words, already known not to be flags. */
export function parseInvocation(commands, args, common = {}, rest = []) {
    const options = Object.assign({}, common, ...Object.values(commands).map(({ flags }) => flags));
    let parsed;
    try {
        parsed = parseArgs({ args, options, allowPositionals: true });
    }
    catch (error) {
        throw new UsageError(messageOf(error).split('. ')[0]);
    }
    const [name = 'list', ...words] = [...parsed.positionals, ...rest];
    const command = Object.hasOwn(commands, name) ? commands[name] : undefined;
    if (!command)
        throw unknownCommand(name, Object.keys(commands));
    const slots = command.usage
        .replace(/\[--[^\]]*\]/g, '')
        .split(' ')
        .filter(Boolean);
    const most = slots.some(slot => slot.includes('…')) ? Infinity : slots.length;
    const foreign = Object.keys(parsed.values).find(flag => !(flag in common) && !(flag in (command.flags ?? {})));
    if (foreign || words.length > most || words.length < slots.filter(slot => !slot.startsWith('[')).length) {
        const usage = `usage: ${name} ${command.usage}`.trim();
        throw new UsageError(foreign ? `${name} does not take --${foreign}; ${usage}` : usage);
    }
    return { name, command, words: words, flags: parsed.values };
}
export function helpLines(commands) {
    const rows = Object.entries(commands).map(([name, { usage, about }]) => [`${name} ${usage}`, about]);
    const width = Math.max(...rows.map(([left]) => left.length));
    return rows.map(([left, about]) => `  ${left.padEnd(width)}  ${about}`);
}
