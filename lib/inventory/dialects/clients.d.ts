import { type Json } from '../../platform/json/json.ts';
import { type Dialect } from './dialect.ts';
/** Its servers are in a profile, under `config.servers` of its row. `import` hands that config over. */
export declare const dshManager: Dialect;
export declare const DIALECTS: readonly Dialect[];
export declare function dialectOfText(root: Json): Dialect;
/** Whose file it is, by its place and else by what it holds. A file in the user's home folder is no project's. */
export declare function identifyFile(path: string, root: Json): {
    dialect: Dialect;
    project?: string;
};
