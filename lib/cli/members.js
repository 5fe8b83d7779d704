// The profile's servers, as this process's own supervisors.
import { isExpression } from '../profile/patch-file.js';
import { isDisabled, isOurs } from '../profile/profile.js';
import { readRow } from '../config/row.js';
import { requiresTrustedSource } from '../config/target.js';
import { isObject, stringOr } from '../platform/json.js';
import { ignore } from '../platform/time.js';
import { createMember } from '../supervisor/member.js';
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
    const inert = async (state, warnings) => (await readRow(config, label, host.home)).map(({ name }) => ({ name, state, warnings }));
    try {
        const read = (name, key) => host.variable(name, requiresTrustedSource(key));
        if (isDisabled(row) || evaluate(row.fields.disabled, read, 'disabled'))
            return await inert({ tag: 'disabled' }, []);
        return await readRow(evaluate(config, read), label, host.home);
    }
    catch (error) {
        if (error instanceof NotChecked)
            return inert({ tag: 'idle' }, [error.message]);
        throw error;
    }
}
export async function membersOf(profile, host) {
    const members = [];
    for (const row of profile.rows.filter(isOurs)) {
        for (const config of singly(row.fields.config)) {
            for (const entry of await entriesOf(row, config, host)) {
                members.push('state' in entry ? entry : createMember(entry, members, { host, publish: ignore }));
            }
        }
    }
    return members;
}
