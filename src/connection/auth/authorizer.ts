// Credentials for a request to an MCP endpoint.
import type { Challenge } from './challenge.ts'

export interface AuthFailure {
  /** The headers that `headers()` gave for the refused request. */
  readonly sent: Record<string, string>
  readonly challenge: Challenge | undefined
  /** The reply in a few words. */
  readonly reply: string
  /** How many times this request was refused before. */
  readonly repeats: number
}

export interface Authorizer {
  headers(): Promise<Record<string, string>>
  /** After a 401. Resolves if the request is worth sending again, and throws the fault if it is not. */
  unauthorized(failure: AuthFailure): Promise<void>
  /** After a 403. Throws if there is a better explanation than `forbidden`. */
  forbidden?(failure: AuthFailure): Promise<void>
  close(): Promise<void>
}
