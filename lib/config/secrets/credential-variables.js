// The variables that a server's settings name as credentials. The settings need not be valid, and nothing is looked up.
import { isCredentialName, isKeyLikeName, isSettingName } from '../../fault/recognize.js';
import { isObject, stringOr } from '../../platform/json.js';
import { parseTemplate } from '../templates.js';
import { keyTemplatesAmong } from './argument-keys.js';
/** Every program needs these, wherever a row uses them. */
const SYSTEM_VARIABLE = /^(HOME|PATH|USER(NAME)?|PWD|OLDPWD|SHELL|LANG|LOGNAME|HOSTNAME|TMPDIR|TE?MP|USERPROFILE|(LOCAL)?APPDATA)$/i;
const VARIABLE_IN_EXPRESSION = /(?:\$\{\s*)?process\.env(?:\.|\[['"])(\w+)(?:['"]\])?(?:\s*\})?/g;
/** A `!!js` expression reads as text in which each `process.env.NAME` is a placeholder. */
function templateOf(value) {
    if (!isObject(value))
        return stringOr(value, '');
    return stringOr(value.__jsExpr, '').replace(VARIABLE_IN_EXPRESSION, '$${$1}');
}
function templatesIn(value) {
    return [value].flat().map(templateOf);
}
function entriesOf(value) {
    return isObject(value) ? Object.entries(value) : [];
}
/** A placeholder that a path continues is a folder. */
function variablesIn(template) {
    return parseTemplate(template).flatMap((part, at, parts) => {
        const next = parts[at + 1];
        return typeof part === 'string' || (typeof next === 'string' && /^[\\/]/.test(next)) ? [] : part.name;
    });
}
/** A key that is made of several variables may have a user name or the like among them. */
function keyVariablesIn(template) {
    const names = variablesIn(template);
    return names.length === 1 ? names : names.filter(name => !isSettingName(name));
}
export function credentialVariables(settings) {
    const { tokenEnv, headerEnv, headers, env, oauth, url, proxy, command, args, headersHelper } = settings;
    const named = [
        ...[...entriesOf(headers), ...entriesOf(env)].map(([name, value]) => [name, templateOf(value)]),
        ['clientSecret', templateOf(isObject(oauth) && oauth.clientSecret)],
        ...entriesOf(headerEnv).map(([name, variable]) => [name, `\${${stringOr(variable, '')}}`]),
    ];
    const lists = [...[url, proxy, command, args, headersHelper].map(templatesIn), ...named.map(([, value]) => [value])];
    const templates = lists.flat();
    const inKeyLikePlaces = [
        ...named.flatMap(([name, template]) => (isKeyLikeName(name) ? template : [])),
        ...lists.flatMap(keyTemplatesAmong),
        ...templates.flatMap(template => /:\/\/[^\s/:@]*:([^\s/@]*)@/.exec(template)?.[1] ?? []),
    ];
    const variables = [
        ...[tokenEnv, isObject(oauth) && oauth.clientSecretEnv].flatMap(name => stringOr(name, [])),
        ...inKeyLikePlaces.flatMap(keyVariablesIn),
        ...templates.flatMap(variablesIn).filter(isCredentialName),
    ];
    return [...new Set(variables)].filter(name => !SYSTEM_VARIABLE.test(name));
}
