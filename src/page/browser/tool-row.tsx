// The row of a call in the conversation, for a tool whose name is not in Latin letters. dsh's own row has only the name
// that the model uses, in which those letters are replaced by a hash.
import type { CSSProperties, FC } from 'react'
import type { Channel } from './channel.ts'
import type { Translate } from './words/words.ts'

export interface ToolRowProps {
  t: Translate
  /** It has `argsRaw` while the call runs, and the rest afterwards. */
  block: {
    argsRaw?: string
    call?: { argsRaw?: string }
    content?: { type: string; text?: string }[]
    isError?: boolean
  }
}

const ROW: CSSProperties = { color: 'var(--dsw-alias-label-secondary)', fontSize: 14, lineHeight: '24px' }
const LINE: CSSProperties = { cursor: 'pointer', overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' }
const TEXT: CSSProperties = {
  margin: '4px 0',
  padding: '8px 12px',
  maxHeight: 240,
  overflow: 'auto',
  borderRadius: 8,
  border: '1px solid var(--dsw-alias-border-l2)',
  font: '12px/18px var(--ds-font-family-code), monospace',
  whiteSpace: 'pre-wrap',
  overflowWrap: 'anywhere',
}

export const ToolRow: FC<ToolRowProps & { title: string }> = ({ t, title, block }) => {
  const args = block.call?.argsRaw ?? block.argsRaw ?? ''
  const result = block.content?.map(({ type, text }) => text ?? `[${type}]`).join('\n')
  const state = block.isError ? t('call.failed') : result === undefined && t('call.running')
  return (
    <details style={ROW}>
      <summary style={LINE}>
        <span>{title}</span> · {[state, (block.isError ? result : args)?.slice(0, 200)].filter(Boolean).join(' · ')}
      </summary>
      <pre style={TEXT}>{args}</pre>
      {result && <pre style={TEXT}>{result}</pre>}
    </details>
  )
}

/** Whether this holds dsh's own row for a call of a tool whose name ends in a hash. */
function holdsHashedName(node: Node): boolean {
  const rows = node instanceof Element ? [node, ...node.querySelectorAll('[data-tool]')] : []
  return rows.some(row => /^mcp__.*_[\da-f]{12}$/.test(row.getAttribute('data-tool') ?? ''))
}

/**
 * Calls `found` once for each such tool. Returns a function that ends the search. dsh's channel cannot tell the browser
 * of a new server, so we ask at the start, and whenever dsh draws a row that may need a title.
 */
export function watchToolTitles(channel: Channel, found: (publicName: string, title: string) => void): () => void {
  const known = new Set<string>()
  let isOver = false
  async function ask(): Promise<void> {
    const reply = await channel.send('toolTitles', {})
    for (const [publicName, title] of Object.entries('result' in reply ? reply.result : {})) {
      if (isOver || known.has(publicName)) continue
      known.add(publicName)
      found(publicName, title)
    }
  }
  const observer = new MutationObserver(changes => {
    if (changes.some(({ addedNodes }) => [...addedNodes].some(holdsHashedName))) ask().catch(reportError)
  })
  observer.observe(document.documentElement, { childList: true, subtree: true })
  ask().catch(reportError)
  return () => {
    isOver = true
    observer.disconnect()
  }
}
