import { type Json } from '../platform/json.ts';
/** The file's servers, as a map or a list. Throws a fault that names the file and the line. */
export declare function readConfigFile(configFile: Json, home: string): Promise<Json>;
