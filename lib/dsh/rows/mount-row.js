import { fileOfRow, readEntries, readsServersFile } from '../../config/servers-file.js';
import { createHost } from '../dsh-host.js';
import { startsWithFailedRows } from '../features.js';
import { SharedPlugin } from '../shared-plugin.js';
import { Row } from './row.js';
import { watchEntries } from './watched-entries.js';
function withWaitNote(entry) {
    if (!entry.failOnStartupError)
        return entry;
    const note = 'failOnStartupError only waits for the first attempt here, because this dsh starts even if a row fails';
    return { ...entry, warnings: [...entry.warnings, note] };
}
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
    const watched = [shared.offSwitch.path(host), file ?? []].flat();
    let canFail = false;
    const read = async () => {
        if (await shared.offSwitch.isOff(host))
            return [];
        const entries = await readEntries(config, id ?? 'unnamed', host.home);
        if (await registry.withheldVariables.addRow(ctx, entries, host.home))
            await takeVariablesBack(registry.all());
        // Where dsh starts without a failed row, failing would only hide the server and its fault, and end its retries.
        canFail = entries.some(entry => entry.failOnStartupError) && !(await startsWithFailedRows());
        return canFail ? entries : entries.map(withWaitNote);
    };
    const entries = await (isServersFile ? shared.afterOtherRows(read()) : shared.whileReading(read()));
    if (entries.length === 0 && !file && !shared.offSwitch.wasOff)
        return;
    const row = new Row(ctx, host, entries, isServersFile);
    ctx.effect(() => () => row.dispose());
    ctx.effect(() => watchEntries(watched, entries, read, next => row.setEntries(next)));
    await row.activate(canFail);
}
