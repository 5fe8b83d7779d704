// The configured servers, as this process's own supervisors.
import { ToolBudget } from '../catalog/tool-budget.js';
import { readRow } from '../inventory/sources/read-row.js';
import { readServersFile, yieldToRows } from '../inventory/sources/servers-file.js';
import { requiresTrustedSource } from '../settings/target.js';
import { isObject, stringOr } from '../platform/json/json.js';
import { realPath } from '../platform/paths.js';
import { hasExpression, isExpression } from '../inventory/profile/patch-file.js';
import { isBuiltIn, isDisabled, isOurs, otherProfiles, readProfile, } from '../inventory/profile/profile.js';
import { createProjectServer, standingOf } from '../inventory/project-server.js';
import { createInactiveServer, createServer, isDuplicate } from '../inventory/create-server.js';
import { projectFolderOf } from '../consent/folders/folder.js';
import { readProjectFile } from '../inventory/sources/project-file.js';
import { TrustStore } from '../consent/folders/trust-store.js';
import { evaluate, NotChecked } from './expressions.js';
/** Gives each server with an expression a row of its own, so that one which is not understood costs no other. */
function splitAtExpressions(config) {
    if (!isObject(config) || isExpression(config.servers) || typeof config.servers !== 'object' || !config.servers)
        return [config];
    const { servers, configFile: _configFile, ...defaults } = config;
    const collect = (pairs) => Array.isArray(servers) ? pairs.map(([, server]) => server) : Object.fromEntries(pairs);
    const pairs = Object.entries(servers);
    return [
        ...pairs.filter(hasExpression).map(pair => ({ ...defaults, servers: collect([pair]) })),
        { ...config, servers: collect(pairs.filter(pair => !hasExpression(pair))) },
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
    for (const { fields } of rows.filter(row => isOurs(row) || isBuiltIn(row))) {
        const entries = await readRow(fields.config, '', host.home);
        for (const name of entries.flatMap(entry => entry.credentialVariables))
            host.credentialVariables.add(name);
    }
}
async function entriesOfProfile({ rows }, host) {
    const configs = rows
        .filter(isOurs)
        .flatMap(row => splitAtExpressions(row.fields.config).map(config => ({ row, config })));
    return (await Promise.all(configs.map(({ row, config }) => entriesOf(row, config, host)))).flat();
}
async function projectServers(own, hooks) {
    const trust = TrustStore.of(hooks.host.home);
    const [entries] = await Promise.all([readProjectFile(projectFolderOf(realPath(hooks.host.cwd))), trust.reload()]);
    const ownNames = new Set(own.map(({ name }) => name));
    return entries.map(entry => createProjectServer(entry, standingOf(entry, trust, ownNames), hooks));
}
/** The servers that dsh would have in the host's profile. With `spansProfiles`, also those that only other profiles have. */
export async function configuredServers(host) {
    const own = await readProfile(host.home, host.profile);
    const others = host.spansProfiles ? await otherProfiles(host.home, own.name) : [];
    const inFile = await readServersFile(host.home);
    for (const profile of [own, ...others])
        await addCredentialVariables(profile, host);
    for (const name of inFile.flatMap(entry => entry.credentialVariables))
        host.credentialVariables.add(name);
    const servers = [];
    const hooks = { host, retriesInBackground: false, budget: new ToolBudget() };
    const add = (entry, notes = [], scope) => {
        if ('snapshot' in entry)
            servers.push(entry);
        else if (!isDuplicate(entry, servers))
            servers.push(createServer({ ...entry, warnings: [...entry.warnings, ...notes] }, servers, { ...hooks, scope }));
    };
    for (const entry of await entriesOfProfile(own, host))
        add(entry);
    for (const entry of yieldToRows(inFile, servers))
        add(entry);
    for (const profile of others) {
        const known = new Set(servers.map(({ name }) => name));
        for (const entry of await entriesOfProfile(profile, host))
            if (!known.has(entry.name))
                add(entry, [`this is a row of the profile ${profile.name}`], profile);
    }
    // As in dsh, a project's tools can put only the project's own servers on demand.
    const all = [...servers, ...(await projectServers(servers, { ...hooks, scope: {} }))];
    return all.map(server => server.forWorkspace(realPath(host.cwd)));
}
