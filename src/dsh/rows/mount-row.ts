// What happens when dsh loads a row of ours: it is read, its servers start, and its files are watched.
import type { Entry } from '../../inventory/sources/read-row.ts'
import { fileOfRow, readEntries, readsServersFile } from '../../inventory/sources/servers-file.ts'
import { stampOf } from '../../platform/files/files.ts'
import type { OwnedServer } from '../../servers/server.ts'
import type { Origin } from '../../servers/snapshot.ts'
import type { Context } from '../context.ts'
import { createHost } from '../dsh-host.ts'
import { SharedPlugin } from '../shared-plugin.ts'
import { Row } from './row.ts'
import { watchEntries } from './watched-entries.ts'

/** A running process cannot be made to forget a variable, so each one that inherited a credential starts again. */
async function takeVariablesBack(servers: readonly OwnedServer[]): Promise<void> {
  const running = servers.filter(
    ({ snapshot: { spec, state } }) => spec?.command && (state.tag === 'connected' || state.tag === 'connecting'),
  )
  await Promise.all(running.map(server => server.secretChanged()))
}

export async function mountRow(ctx: Context, config: unknown): Promise<void> {
  const shared = SharedPlugin.of(ctx)
  const { registry } = shared
  const host = createHost(ctx, registry.withheldVariables.names)
  const id = (ctx.fiber as { entry?: { options: { id?: string } } }).entry?.options.id
  const isServersFile = readsServersFile(config)
  const file = fileOfRow(config, host.home)
  const stamps = new Map([shared.offSwitch.path(host), file ?? []].flat().map(path => [path, stampOf(path)]))

  const read = async (before: readonly Entry[] = []): Promise<Entry[]> => {
    if (await shared.offSwitch.isOff(host)) return []
    const entries = await readEntries(config, id ?? 'unnamed', host.home, before.length > 0)
    if (await registry.withheldVariables.addRow(ctx, entries, host.home)) await takeVariablesBack(registry.all())
    return entries
  }

  const entries = await (isServersFile ? shared.afterOtherRows(read()) : shared.whileReading(read()))
  if (entries.length === 0 && !file && !shared.offSwitch.wasOff) return
  const origin: Origin = isServersFile ? { kind: 'serversFile', file } : { kind: 'row', profile: host.profile }
  const row = new Row(ctx, host, origin, entries)
  ctx.effect(() => () => row.dispose())
  ctx.effect(() => watchEntries(stamps, entries, read, next => row.setEntries(next)))
  await row.activate()
}
