import type { Person } from '../platform/host.ts'

/** Who a request is made for. */
export interface Caller {
  readonly signal: AbortSignal
  /** Absent when there is nobody to ask. */
  readonly person?: Person
}
