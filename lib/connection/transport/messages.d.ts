import type { JSONRPCMessage, JSONRPCRequest } from '@modelcontextprotocol/client';
import type { Secrets } from '../../settings/secrets/secrets.ts';
import { type Json, type JsonObject } from '../../platform/json/json.ts';
import type { Incoming } from './transport.ts';
/** How much of each end of a message is needed to find its `id` and `method`. */
export declare const ENVELOPE_LENGTH = 256;
export declare function isRequest(message: JSONRPCMessage): message is JSONRPCRequest;
/** JSON in plain ASCII. It means the same to every server, including those that read their input as Latin-1 or GBK. */
export declare function serialize(message: JSONRPCMessage): string;
/** A message that cannot be parsed, read from its two ends, with `null` as its `result`, `error` or `params`. */
export declare function readMessageOutline(head: string, tail?: string): JsonObject | undefined;
/** An integer that JavaScript cannot hold becomes a string of its digits. Only a limit in a tool's schema must stay a number. */
export declare function parseExactly(text: string): Json | undefined;
/** Undefined if the bytes are not JSON and do not look like a JSON-RPC message either. */
export declare function parseMessage(bytes: Uint8Array, secrets: Secrets, maxMessageBytes: number): Incoming | undefined;
