// What the three transports have in common: they move JSON-RPC messages, and turn their own failures into faults.
import type { JSONRPCMessage } from '@modelcontextprotocol/client'
import type { Fault } from '../../fault/fault.ts'
import type { Text } from '../../language/text.ts'
import type { Json } from '../../platform/json/json.ts'

export type TransportKind = 'stdio' | 'streamable-http' | 'sse'
export type RequestId = string | number

export interface MessageOptions {
  readonly signal: AbortSignal
  readonly headers?: Readonly<Record<string, string>>
  /** Becomes true when the request has its reply, or has failed. */
  readonly settled: boolean
}

/** A message, or a batch of messages, from the server. */
export interface Incoming {
  readonly value: Json
  /** Why it cannot be used. Then only the `id` and the `method` of `value` can be trusted. */
  readonly fault?: Fault
}

export interface TransportEvents {
  /** `inReplyTo` is the request in whose HTTP response the message came. Only streamable HTTP knows that. */
  message(incoming: Incoming, inReplyTo?: RequestId): void
  /** The transport cannot be used any more. */
  lost(fault: Fault): void
  /** The server may be gone. */
  healthCheckNeeded(): void
  /** A stream was opened again, so notifications may have been missed. */
  resumed(): void
}

/** @see https://modelcontextprotocol.io/specification/2026-07-28/basic/transports */
export interface Transport {
  readonly kind: TransportKind
  /** The negotiated revision, once there is one. */
  protocolVersion?: string
  open(signal: AbortSignal): Promise<void>
  /** Rejects when the message cannot be delivered, or when it is clear that no reply will come. */
  send(message: JSONRPCMessage, options: MessageOptions): Promise<void>
  /** Closes the stream on which the server sends its own messages, if one is open, and opens another. */
  reopenStream?(): void
  /** What to do about a handshake that got no answer, if the transport can tell. It is of no more use afterwards. */
  fixForSilence?(): Promise<Text | undefined>
  /** Resolves when everything has stopped. Never rejects. */
  close(): Promise<void>
}
