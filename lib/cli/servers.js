// The profile's servers, as this process's own supervisors.
import { ToolBudget } from '../catalog/tool-budget.js';
import { isExpression } from '../profile/patch-file.js';
import { BUILT_IN, isDisabled, isOurs } from '../profile/profile.js';
import { readRow } from '../config/row.js';
import { requiresTrustedSource } from '../config/target.js';
import { isObject, stringOr } from '../platform/json.js';
import { createInactiveServer, createServer } from '../supervisor/servers.js';
import { evaluate, NotChecked } from './expressions.js';
/** A row of several servers as one row each, so that an expression which is not understood costs only its own. */
function singly(config) {
    if (!isObject(config) || isExpression(config.servers) || typeof config.servers !== 'object' || !config.servers)
        return [config];
    const { servers, configFile, ...defaults } = config;
    const each = Array.isArray(servers)
        ? servers.map(one => [one])
        : Object.entries(servers).map(one => Object.fromEntries([one]));
    return [
        ...each.map(one => ({ ...defaults, servers: one })),
        ...(configFile === undefined ? [] : [{ ...defaults, configFile }]),
    ];
}
async function entriesOf(row, config, host) {
    const label = stringOr(row.fields.id, 'unnamed');
    const inactive = async (tag, warnings) => (await readRow(config, label, host.home)).map(({ name }) => createInactiveServer(name, tag, warnings));
    try {
        const read = (name, key) => host.variable(name, requiresTrustedSource(key));
        if (isDisabled(row) || evaluate(row.fields.disabled, read, 'disabled'))
            return await inactive('disabled', []);
        return await readRow(evaluate(config, read), label, host.home, host.cwd);
    }
    catch (error) {
        if (error instanceof NotChecked)
            return inactive('unchecked', [error.message]);
        throw error;
    }
}
/** Rows count even if they are switched off, cannot be evaluated, or belong to the built-in bridge. */
async function addCredentialVariables({ rows }, host) {
    for (const { fields } of rows.filter(row => isOurs(row) || row.fields.name === BUILT_IN)) {
        const entries = await readRow(fields.config, '', host.home);
        for (const name of entries.flatMap(entry => entry.credentialVariables))
            host.credentialVariables.add(name);
    }
}
export async function serversOf(profile, host) {
    await addCredentialVariables(profile, host);
    const servers = [];
    const hooks = { host, retriesInBackground: false, budget: new ToolBudget() };
    for (const row of profile.rows.filter(isOurs)) {
        for (const config of singly(row.fields.config)) {
            for (const entry of await entriesOf(row, config, host)) {
                servers.push('snapshot' in entry ? entry : createServer(entry, servers, hooks));
            }
        }
    }
    return servers;
}
