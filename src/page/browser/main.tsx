// The entry of the browser code. scripts/compile.js calls `start` from inside a shell that catches its faults.
import type { FC } from 'react'
import { ActionRunner } from './actions.ts'
import { COMMAND_SERVICES, type CommandServices, runBareCommandAtOnce } from './bare-command.ts'
import { type ConversationServices, startInConversation } from './cards/start.tsx'
import { Channel, type Rpc } from './channel.ts'
import { Poller } from './live.ts'
import { Page } from './page.tsx'
import { Boundary } from './parts/boundary.tsx'
import { ToolRow, type ToolRowProps, watchToolTitles } from './tool-row.tsx'
import { en } from './words/en.ts'
import { type Translate, Words } from './words/words.ts'
import { zh } from './words/zh.ts'

const ID = 'mcp-client-plus'

/** What we use of dsh in the browser. */
interface BrowserContext {
  effect(start: () => () => void): void
  inject(services: string[], start: (ready: CommandServices) => void): void
  connection: { rpc: Rpc }
  locale: { register(namespace: string, dictionaries: object): () => void }
  slots: {
    inject(slot: string, register: () => unknown): void
    register<Props extends { t: Translate }>(options: object, view: FC<Props>): unknown
  }
}

export function start(ctx: BrowserContext & ConversationServices): void {
  const channel = new Channel(ctx.connection.rpc)
  ctx.inject(COMMAND_SERVICES, ready => {
    runBareCommandAtOnce(ready, channel).catch(reportError)
  })
  ctx.effect(() => ctx.locale.register(ID, { en, zh }))
  startInConversation(ctx, channel)

  const runner = new ActionRunner(new Poller(channel))
  const Section: FC<{ t: Translate }> = ({ t }) => (
    // A new value at each render: dsh renders again when the language changes, and may pass the same `t`.
    <Words.Provider value={{ t }}>
      <Boundary fallback={<p role="alert">{t('page.broken')}</p>}>
        <Page runner={runner} />
      </Boundary>
    </Words.Provider>
  )
  const section = { name: 'settings.section', id: ID, order: 50, label: () => 'MCP', locale: ID }
  ctx.slots.inject(section.name, () => ctx.slots.register(section, Section))

  function registerRow(publicName: string, title: string): void {
    const Row: FC<ToolRowProps> = ({ t, block }) => (
      <Boundary fallback={title}>
        <ToolRow t={t} block={block} title={title} />
      </Boundary>
    )
    const row = { name: 'tool.call.toolview', key: publicName, locale: ID }
    ctx.slots.inject(row.name, () => ctx.slots.register(row, Row))
  }
  ctx.effect(() => watchToolTitles(channel, registerRow))
}
