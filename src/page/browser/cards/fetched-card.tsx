// Fetches what a card of ours shows. If that fails, the question is left to dsh's own card.
import { type FC, type ReactNode, useContext, useEffect, useState } from 'react'
import type { CardView } from '../../conversation-protocol.ts'
import type { Channel } from '../channel.ts'
import { Card } from './card.tsx'
import type { Pending } from './pending.ts'
import { Locale } from './words.ts'

const MAX_WAIT_MS = 8000

export const GiveUp: FC<{ id: string; onGiveUp: (id: string) => void }> = ({ id, onGiveUp }) => {
  useEffect(() => onGiveUp(id), [id, onGiveUp])
  return null
}

interface Props {
  channel: Channel
  pending: Pending
  fallback: ReactNode
}

export const FetchedCard: FC<Props> = ({ channel, pending, fallback }) => {
  const { id } = pending
  const locale = useContext(Locale)
  const [view, setView] = useState<CardView | null>()
  useEffect(() => {
    let isCurrent = true
    // A card that is already drawn stays, in its old language.
    const show = (fetched: CardView | null): void => {
      if (isCurrent) setView(old => fetched ?? old ?? null)
    }
    const timer = setTimeout(show, MAX_WAIT_MS, null)
    channel.send('card', { id, locale }).then(reply => show('result' in reply ? reply.result : null), reportError)
    return () => {
      isCurrent = false
      clearTimeout(timer)
    }
  }, [channel, id, locale])
  if (view === null) return fallback
  return view ? <Card view={view} pending={pending} /> : <div className="mcpc-frame" />
}
