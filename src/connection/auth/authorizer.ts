// Credentials for a request to an MCP endpoint.
import type { Text } from '../../language/text.ts'
import type { RequestSigner } from '../net/network.ts'
import type { Challenge } from './challenge.ts'

export interface Credentials {
  readonly headers: Record<string, string>
  /** Present for a token that is bound to a key. */
  readonly signer?: RequestSigner
}

export interface AuthFailure {
  /** What `credentials()` gave for the refused request. */
  readonly sent: Credentials
  readonly challenge: Challenge | undefined
  /** The reply in a few words. */
  readonly reply: Text
  /** How many times this request was refused before. */
  readonly repeats: number
}

export interface Authorizer {
  credentials(): Promise<Credentials>
  /** After a 401. Resolves if the request is worth sending again, and throws the fault if it is not. */
  unauthorized(failure: AuthFailure): Promise<void>
  /** After a 403. True if the request is worth sending again. Throws if there is a better explanation than `forbidden`. */
  forbidden?(failure: AuthFailure): Promise<boolean>
  close(): Promise<void>
}
