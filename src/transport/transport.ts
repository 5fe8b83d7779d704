// What the three transports have in common: they move JSON-RPC messages, and turn their own failures into faults.
import type { JSONRPCMessage } from '@modelcontextprotocol/client'
import type { Fault } from '../fault/fault.ts'
import type { Json } from '../platform/json.ts'

export type TransportKind = 'stdio' | 'streamable-http' | 'sse'
export type RequestId = string | number

export interface Exchange {
  readonly signal: AbortSignal
  readonly headers?: Readonly<Record<string, string>>
  /** Nothing more is awaited for this message. */
  readonly settled: boolean
}

export interface TransportEvents {
  /** `inReplyTo` is known only where each request has a response of its own. */
  message(value: Json, inReplyTo?: RequestId): void
  /** The reply to this request came, and was refused. */
  refused(id: RequestId, fault: Fault): void
  /** The transport is of no more use. */
  lost(fault: Fault): void
  /** The server may be gone. */
  healthCheckNeeded(): void
  /** Notifications may have been missed. */
  resumed(): void
}

export interface Transport {
  readonly kind: TransportKind
  /** The negotiated revision, once there is one. */
  protocolVersion?: string
  open(signal: AbortSignal): Promise<void>
  /** Rejects when the message cannot be delivered, or when it is clear that no reply will come. */
  send(message: JSONRPCMessage, exchange: Exchange): Promise<void>
  /** Closes the stream on which the server sends its own messages, if one is open, and opens another. */
  reopenStream?(): void
  /** Resolves when all has stopped. Never rejects. */
  close(): Promise<void>
}
