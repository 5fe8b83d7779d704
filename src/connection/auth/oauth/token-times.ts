// When a token must be renewed. All pure.
import type { Tokens } from '../store/grant.ts'

const MAX_MARGIN_MS = 60_000

export function isExpired({ expiresAt = Infinity }: Tokens, now: number): boolean {
  return now >= expiresAt
}

/** In the last quarter of its life, or its last minute if that is shorter. */
export function isDue({ obtainedAt, expiresAt = Infinity }: Tokens, now: number): boolean {
  return now >= expiresAt - Math.min(MAX_MARGIN_MS, (expiresAt - obtainedAt) / 4)
}
