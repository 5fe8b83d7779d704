import { type RpcError } from '../../fault/fault.ts';
import { type JsonObject } from '../../platform/json/json.ts';
export declare function errorSuggestsStaleList({ code, message }: RpcError): boolean;
export declare function resultSuggestsStaleList({ isError, content }: JsonObject): boolean;
