import { type Dialect } from './dialect.ts';
export declare const CLINE_FILE = "cline_mcp_settings.json";
/** @see https://docs.cline.bot/getting-started/config */
export declare const cline: Dialect;
/** Its servers are in a profile, under `config.servers` of its row. `import` hands that config over. */
export declare const dshManager: Dialect;
export declare const DIALECTS: readonly Dialect[];
