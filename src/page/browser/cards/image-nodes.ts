// Finds the images in the results of MCP tools, and gives each result's a place in the conversation, after its row.
// dsh calls this for every event of a conversation, and a fault here would end its view. So nothing is taken on trust.
import { SAVED_IMAGE } from '../../conversation-protocol.ts'
import type { ToolImage } from './images.tsx'

export const IMAGE_NODE = 'mcp-client-plus-images'

interface Block {
  type?: string
  text?: unknown
  attachment?: object
  content?: unknown
}

interface Event {
  type: string
  seq: number
  data?: {
    name?: string
    callId?: string
    subCallId?: string
    content?: unknown
    message?: { source?: { callId?: string }; content?: unknown }
  }
}

interface Match {
  event: Event
  location: object
}

interface Found extends Match {
  images: ToolImage[]
}

/** dsh 0.1 wraps a result's blocks in one more. */
function imagesIn(content: unknown): ToolImage[] {
  return (Array.isArray(content) ? content : []).flatMap((block: Block | null): ToolImage[] => {
    if (block?.type === 'image' && block.attachment) return [{ attachment: block.attachment }]
    if (typeof block?.text !== 'string') return imagesIn(block?.content)
    return Array.from(block.text.matchAll(SAVED_IMAGE), ([, name]) => ({ name: name! }))
  })
}

const imagesOf = ({ data }: Event): ToolImage[] => imagesIn(data?.message?.content ?? data?.content)
const found = ({ event, location }: Match): Found => ({ event, location, images: imagesOf(event) })

export const imageNodes = {
  kind: IMAGE_NODE,
  target: 'chat',
  /** A result does not name its tool, so it is paired with its call. A call in Code Mode ends in one event that has both. */
  match(event: Event): { id: string; role: 'start' | 'update' } | null {
    const { type, data } = event
    const isMcp = /^mcp_|_mcp_/.test(String(data?.name))
    if (type === 'tool/call') return isMcp ? { id: String(data?.callId), role: 'start' } : null
    const isResult = type === 'tool/result' || (isMcp && /^tool\/\w+-dispatch$/.test(type))
    if (!isResult || imagesOf(event).length === 0) return null
    return isMcp
      ? { id: `#${event.seq}`, role: 'start' }
      : { id: String(data?.message?.source?.callId), role: 'update' }
  },
  start: (_context: unknown, match: Match): Found => found(match),
  update: ({ state }: { state: Found }, match: Match): Found => (state.images.length > 0 ? state : found(match)),
  buildViewNode({ key, id, state }: { key: string; id: string; state?: Found }): object | null {
    if (!state?.images.length) return null
    const { event, location, images } = state
    // `groupTree` keeps it out of the steps that dsh 0.2 folds away.
    const place = { target: 'chat', anchorSeq: event.seq, location, visibility: 'visible', groupTree: 'turn' }
    return { key, id, kind: IMAGE_NODE, ...place, data: images }
  },
}
