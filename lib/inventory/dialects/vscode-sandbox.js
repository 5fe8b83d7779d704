// VS Code's sandbox has our keys, but another switch, and rules for a whole file.
// @see https://code.visualstudio.com/docs/agents/reference/mcp-configuration#_sandbox-configuration
import { isObject, valueAt } from '../../platform/json/json.js';
import { mergeSandbox } from '../../settings/sandbox.js';
/** Of the rules at the top of a file, only these apply. */
const FILE_RULES = [
    ['filesystem', 'denyRead'],
    ['filesystem', 'denyWrite'],
    ['network', 'deniedDomains'],
];
/** In a file that is known to be VS Code's, a server's rules apply only together with `sandboxEnabled`. */
export function applyFileRules(draft, root) {
    const { settings } = draft;
    if (!settings.sandboxEnabled) {
        if (!isObject(settings.sandbox))
            return;
        draft.take('sandbox');
        return void draft.notes.push('sandbox is ignored, as in VS Code, since sandboxEnabled is not set');
    }
    const ofFile = valueAt(root, ['sandbox']) ?? valueAt(root, ['mcp', 'sandbox']);
    for (const path of FILE_RULES) {
        const shared = valueAt(ofFile, path);
        if (!shared)
            continue;
        const both = [valueAt(settings.sandbox, path) ?? [], shared].flat();
        settings.sandbox = mergeSandbox(settings.sandbox, { [path[0]]: { [path[1]]: both } });
    }
}
export function sandboxSwitch(draft) {
    const isEnabled = draft.take('sandboxEnabled');
    if (isEnabled === true)
        draft.settings.sandbox ??= true;
    else if (isEnabled === false && isObject(draft.settings.sandbox))
        draft.take('sandbox');
    else if (isEnabled)
        draft.refuse('sandboxEnabled is not valid', 'sandboxEnabled must be true or false');
}
