// The plugin's entry.
import { mountRow } from './dsh/row.js';
export const name = 'mcp-client-plus';
export const inject = ['tools'];
/** A Standard Schema that lets all through: a config that dsh rejects stops the boot, so each server is checked in `apply`. */
export const Config = {
    '~standard': {
        version: 1,
        vendor: 'dsh-mcp-client-plus',
        validate: (value) => ({ value }),
    },
};
export async function apply(ctx, config) {
    await mountRow(ctx, config);
}
