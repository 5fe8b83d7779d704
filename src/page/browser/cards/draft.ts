// What the user has entered on a card. It is kept while they look at another conversation.
import { useState } from 'react'
import type { CardView, Entry } from '../../conversation-protocol.ts'

interface Draft {
  typed: string
  entries?: Entry[]
}

const drafts = new Map<string, Draft>()

export function useDraft(id: string, view: CardView): [Draft, (change: Partial<Draft>) => void, drop: () => void] {
  const [draft, setDraft] = useState(
    () => drafts.get(id) ?? { typed: '', entries: view.fields?.map(({ entry }) => entry) },
  )
  function change(part: Partial<Draft>): void {
    drafts.set(id, { ...draft, ...part })
    setDraft(drafts.get(id)!)
  }
  return [draft, change, () => drafts.delete(id)]
}
