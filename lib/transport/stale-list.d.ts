import { type RpcError } from '../fault/fault.ts';
import { type JsonObject } from '../platform/json.ts';
export declare function errorDoubtsList({ code, message }: RpcError): boolean;
export declare function resultDoubtsList({ isError, content }: JsonObject): boolean;
