import { isObject, stringOr } from '../../platform/json/json.js';
import { requiresTrustedSource } from '../../settings/target.js';
import { evaluate, NotChecked } from '../profile/expressions.js';
import { managedServers } from '../profile/manager.js';
import { hasExpression, isExpression } from '../profile/patch-file.js';
import { configLocation, isBuiltIn, isDisabled, isOurs, serverNameIn, } from '../profile/profile.js';
import { readRow } from './read-row.js';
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
async function readPart(row, config, host) {
    const read = (value) => readRow(value, stringOr(row.fields.id, 'unnamed'), host.home, host.cwd);
    const variable = (name, key) => host.variable(name, requiresTrustedSource(key));
    try {
        const isOff = isDisabled(row) || Boolean(evaluate(row.fields.disabled, variable, 'disabled'));
        return { isOff, entries: await read(evaluate(config, variable)) };
    }
    catch (error) {
        if (!(error instanceof NotChecked))
            throw error;
        return {
            isOff: isDisabled(row),
            entries: (await read(config)).map(({ name }) => ({ name, unchecked: error.message })),
        };
    }
}
export async function sourcesOfProfile(profile, host) {
    const isForeign = profile.name !== host.profile;
    const originOf = (row) => ({ file: configLocation(row).file.path, profile: profile.name });
    const ours = profile.rows.filter(isOurs).flatMap(row => splitAtExpressions(row.fields.config).map(async (config) => {
        const owner = { profile, row };
        return { origin: { kind: 'row', ...originOf(row) }, isForeign, owner, ...(await readPart(row, config, host)) };
    }));
    const ofOthers = [
        ...profile.rows.filter(isBuiltIn).map(row => ({ name: serverNameIn(row), row })),
        ...managedServers(profile),
    ];
    const others = ofOthers.flatMap(({ name, row }) => name
        ? [
            {
                origin: { kind: 'otherPlugin', ...originOf(row) },
                isForeign,
                entries: [{ name, unchecked: 'another plugin runs it' }],
            },
        ]
        : []);
    return [...(await Promise.all(ours)), ...others];
}
/** Rows count even if they are switched off, cannot be evaluated, or belong to the built-in bridge. */
export async function credentialVariablesOf({ rows }, home) {
    const entries = rows
        .filter(row => isOurs(row) || isBuiltIn(row))
        .map(({ fields }) => readRow(fields.config, '', home));
    return (await Promise.all(entries)).flat().flatMap(entry => entry.credentialVariables);
}
