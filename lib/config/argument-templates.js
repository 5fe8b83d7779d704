// `${NAME}` in a command's arguments. There it can also be meant for the command itself, such as a shell or mcp-remote.
import { excerpt } from '../fault/redact.js';
import { expand, parseTemplate } from './templates.js';
/** The forms that a shell knows too. `${env:NAME}` and the like can only be ours. */
const SHARED_FORM = /(\$\{([A-Za-z_]\w*)(?::-[^{}]*)?\})/g;
const FILLS_IN_BY_ITSELF = /mcp-remote|(^|[\\/])(ba|z|da)?sh(\.exe)?$/;
const USE = { key: 'args', requiresTrustedSource: true };
/** An `env` entry that only passes the same variable on defines nothing, in a file whose client fills in every name. */
function isDefinedByRow(name, { env, expandTemplates }) {
    if (!Object.hasOwn(env, name))
        return false;
    const isPassedOn = parseTemplate(env[name] ?? '').some(part => typeof part !== 'string' && part.name === name);
    return !(isPassedOn && expandTemplates);
}
async function isLeftAsText(placeholder, name, spec, host) {
    if (isDefinedByRow(name, spec))
        return true;
    if (spec.expandTemplates || placeholder.includes(':-'))
        return false;
    return !(await host.lookUp(name, USE.requiresTrustedSource))?.trim();
}
export async function expandArgument(text, spec, host) {
    if (spec.expandTemplates === false)
        return text;
    let [result, at] = ['', 0];
    for (const { 0: placeholder, 2: name, index } of text.matchAll(SHARED_FORM)) {
        if (!(await isLeftAsText(placeholder, name, spec, host)))
            continue;
        result += (await expand(text.slice(at, index), USE, host)) + placeholder;
        at = index + placeholder.length;
    }
    return result + (await expand(text.slice(at), USE, host));
}
/** A sentence for each placeholder that is still in `filledArgs`. */
export function argumentNotes(spec, filledArgs) {
    if (spec.expandTemplates === false)
        return [];
    const placeholdersIn = (args) => new Map(args.flatMap(word => Array.from(word.matchAll(SHARED_FORM), ([whole, , name]) => [whole, name])));
    const left = placeholdersIn(filledArgs);
    const commandFillsIn = [spec.command ?? '', ...spec.args].some(word => FILLS_IN_BY_ITSELF.test(word));
    return [...placeholdersIn(spec.args)].flatMap(([placeholder, name]) => {
        if (!left.has(placeholder))
            return [];
        const start = `\${${excerpt(name, 64)}} in args reaches the command as text, because`;
        if (!isDefinedByRow(name, spec))
            return `${start} that variable is not set; if you mean that, set expandTemplates to false`;
        return commandFillsIn ? [] : `${start} env defines that name; the command must fill it in`;
    });
}
