// The variables that a server's settings name as credentials. The settings need not be valid, and nothing is looked up.
import { classifyName } from '../../fault/recognize.js';
import { isObject, stringOr } from '../../platform/json/json.js';
import { placeholdersIn } from '../placeholders.js';
import { classifyValue, classifyWords } from './classify.js';
/** Every program needs these, wherever a row uses them. */
export const SYSTEM_VARIABLE = /^(HOME|PATH|USER(NAME)?|PWD|OLDPWD|SHELL|LANG|LOGNAME|HOSTNAME|COMPUTERNAME|USERDOMAIN|TMPDIR|TE?MP|USERPROFILE|(LOCAL)?APPDATA|XDG_\w+)$/i;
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
function namedLikeCredentials(template) {
    return placeholdersIn(template).flatMap(({ name, end }) => classifyName(name).kind === 'credential' && !/[\\/]/.test(template.charAt(end)) ? name : []);
}
/** A key that is made of several variables may have a user name or the like among them. */
function keysAmong(names) {
    return names.length === 1 ? names : names.filter(name => !['identifier', 'setting'].includes(classifyName(name).kind));
}
function oauthVariables(oauth) {
    if (!isObject(oauth))
        return [];
    const { clientSecretEnv, assertionEnv, identityProvider } = oauth;
    return [clientSecretEnv, assertionEnv, isObject(identityProvider) && identityProvider.clientSecretEnv];
}
export function credentialVariables(settings) {
    const { tokenEnv, headerEnv, headers, env, oauth, url, proxy, command, args, headersHelper } = settings;
    const named = [
        ...[...entriesOf(headers), ...entriesOf(env)].map(([name, value]) => [name, templateOf(value)]),
        ['clientSecret', templateOf(isObject(oauth) && oauth.clientSecret)],
        ...entriesOf(headerEnv).map(([name, variable]) => [name, `\${${stringOr(variable, '')}}`]),
    ];
    const lists = [url, proxy, command, args, headersHelper].map(templatesIn);
    const templates = [...lists.flat(), ...named.map(([, template]) => template)];
    // Most settings have no placeholder, and this runs for each server when dsh starts.
    const findings = templates.some(template => template.includes('${'))
        ? [...named.map(([name, template]) => classifyValue(template, name)), ...lists.flatMap(classifyWords)]
        : [];
    const variables = [
        ...[tokenEnv, ...oauthVariables(oauth)].flatMap(name => stringOr(name, [])),
        ...findings.flatMap(({ variables }) => variables).flatMap(keysAmong),
        ...templates.flatMap(namedLikeCredentials),
    ];
    return [...new Set(variables)].filter(name => !SYSTEM_VARIABLE.test(name));
}
