// The servers of dsh's own MCP manager, which web and desktop profiles have from dsh 0.2.2.
import { isObject } from '../../platform/json/json.js';
import { isExpression } from './patch-file.js';
import { isDisabled, MANAGER } from './profile.js';
export function managedServers({ rows }) {
    return rows.flatMap((row) => {
        const { name: plugin, config } = row.fields;
        if (plugin === `${MANAGER.name}/server` && isObject(config)) {
            const { serverName: name, ...settings } = config;
            return typeof name === 'string' ? [{ name, settings, enabled: !isDisabled(row), row, hasOwnRow: true }] : [];
        }
        if (plugin !== MANAGER.name || !isObject(config) || !isObject(config.servers) || isExpression(config.servers))
            return [];
        return Object.entries(config.servers).map(([name, settings]) => {
            const enabled = !isDisabled(row) && !(isObject(settings) && settings.enabled === false);
            return { name, settings, enabled, row, hasOwnRow: false };
        });
    });
}
