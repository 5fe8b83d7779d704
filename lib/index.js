import { mountRow } from './dsh/rows/mount-row.js';
export const name = 'mcp-client-plus';
export const inject = ['tools'];
/** A Standard Schema that accepts any value. If dsh rejected the config, the whole row would fail, so `apply` checks each server. */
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
