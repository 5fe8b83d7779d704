// Puts our views into dsh's conversation: cards, the answers of /mcp, and the images of tools.
import { type FC, type ReactNode, useSyncExternalStore } from 'react'
import type { Channel } from '../channel.ts'
import { Boundary } from '../parts/boundary.tsx'
import css from './cards.css'
import { CommandAnswer, type CommandProps } from './command-answer.tsx'
import { FetchedCard, GiveUp } from './fetched-card.tsx'
import { IMAGE_NODE, imageNodes } from './image-nodes.ts'
import { type Attachment, Images, type ImagesProps } from './images.tsx'
import { type LocaleServices, reportLocale } from './locale.ts'
import { type ComposerProps, type Pending, pendingCard } from './pending.ts'
import { Locale } from './words.ts'

interface NodeKinds {
  register(definition: object): unknown
}

export interface ConversationServices extends LocaleServices {
  effect(start: () => () => void): void
  get(service: 'conversation'): { resolveImage(sessionId: string, attachment: Attachment): Promise<string> }
  inject(
    services: string[],
    start: (ready: { conversationEvents: NodeKinds; uiConversation: { events: NodeKinds } }) => void,
  ): void
  slots: {
    inject(slot: string, register: () => unknown): void
    register<Props>(options: object, view: FC<Props>): () => void
  }
}

export function startInConversation(ctx: ConversationServices, channel: Channel): void {
  ctx.effect(() => reportLocale(ctx, channel))
  ctx.effect(() => {
    const style = document.head.appendChild(Object.assign(document.createElement('style'), { textContent: css }))
    return () => style.remove()
  })

  const subscribe = (listener: () => void): (() => void) => ctx.locale.subscribe(listener)
  const Guarded: FC<{ fallback: ReactNode; children: ReactNode }> = ({ fallback, children }) => (
    <Locale.Provider value={useSyncExternalStore(subscribe, () => ctx.locale.getSnapshot().active)}>
      <Boundary fallback={fallback}>{children}</Boundary>
    </Locale.Provider>
  )

  ctx.slots.inject('conversation.composer', () => {
    const leftToDsh = new Set<string>()
    const select = (props: ComposerProps): Pending | null => {
      const pending = pendingCard(props)
      return pending && !leftToDsh.has(pending.id) ? pending : null
    }
    const Composer: FC<{ matched: Pending }> = ({ matched }) => {
      const plain = <GiveUp id={matched.id} onGiveUp={giveUp} />
      return (
        <Guarded key={matched.id} fallback={plain}>
          <FetchedCard channel={channel} pending={matched} fallback={plain} />
        </Guarded>
      )
    }
    const register = (): (() => void) =>
      ctx.slots.register({ name: 'conversation.composer', priority: -1, select }, Composer)
    let unregister = register()
    // dsh chooses among the views again when one of them is registered.
    function giveUp(id: string): void {
      leftToDsh.add(id)
      unregister()
      unregister = register()
    }
    return () => unregister()
  })

  const Answer: FC<CommandProps> = ({ node }) => (
    <Guarded fallback={node.outcome?.text}>
      <CommandAnswer node={node} />
    </Guarded>
  )
  const showAnswers = async (): Promise<void> => {
    const owns = await channel.send('ownsCommand', {})
    if (!('result' in owns)) return
    const view = { name: 'conversation.chat.commandview', key: owns.result ? 'mcp' : 'mcp-plus' }
    ctx.slots.inject(view.name, () => ctx.slots.register(view, Answer))
  }
  showAnswers().catch(reportError)

  type NodeProps = {
    sessionId: string
    node: { data: ImagesProps['images'] }
    loadImage?: ImagesProps['loadAttachment']
  }
  const ImageNode: FC<NodeProps> = ({ sessionId, node, loadImage }) => (
    <Guarded fallback={null}>
      <Images
        channel={channel}
        images={node.data}
        // Only dsh 0.2 hands a view its loader.
        loadAttachment={loadImage ?? (attachment => ctx.get('conversation').resolveImage(sessionId, attachment))}
      />
    </Guarded>
  )
  const images = { name: 'conversation.chat.node', key: IMAGE_NODE }
  ctx.slots.inject(images.name, () => ctx.slots.register(images, ImageNode))
  ctx.inject(['conversationEvents'], ready => void ready.conversationEvents.register(imageNodes))
  ctx.inject(['uiConversation'], ready => void ready.uiConversation.events.register(imageNodes))
}
