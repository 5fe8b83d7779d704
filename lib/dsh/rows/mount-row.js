import { fileOfRow, readEntries, readsServersFile } from '../../inventory/sources/servers-file.js';
import { stampOf } from '../../platform/files/files.js';
import { createHost } from '../dsh-host.js';
import { SharedPlugin } from '../shared-plugin.js';
import { Row } from './row.js';
import { watchEntries } from './watched-entries.js';
/** A running process cannot be made to forget a variable, so each one that inherited a credential starts again. */
async function takeVariablesBack(servers) {
    const running = servers.filter(({ snapshot: { spec, state } }) => spec?.command && (state.tag === 'connected' || state.tag === 'connecting'));
    await Promise.all(running.map(server => server.secretChanged()));
}
export async function mountRow(ctx, config) {
    const shared = SharedPlugin.of(ctx);
    const { registry } = shared;
    const host = createHost(ctx, registry.withheldVariables.names);
    const id = ctx.fiber.entry?.options.id;
    const isServersFile = readsServersFile(config);
    const file = fileOfRow(config, host.home);
    const stamps = new Map([shared.offSwitch.path(host), file ?? []].flat().map(path => [path, stampOf(path)]));
    const read = async (before = []) => {
        if (await shared.offSwitch.isOff(host))
            return [];
        const entries = await readEntries(config, id ?? 'unnamed', host.home, before.length > 0);
        if (await registry.withheldVariables.addRow(ctx, entries, host.home))
            await takeVariablesBack(registry.all());
        return entries;
    };
    const entries = await (isServersFile ? shared.afterOtherRows(read()) : shared.whileReading(read()));
    if (entries.length === 0 && !file && !shared.offSwitch.wasOff)
        return;
    const origin = isServersFile ? { kind: 'serversFile', file } : { kind: 'row', profile: host.profile };
    const row = new Row(ctx, host, origin, entries);
    ctx.effect(() => () => row.dispose());
    ctx.effect(() => watchEntries(stamps, entries, read, next => row.setEntries(next)));
    await row.activate();
}
