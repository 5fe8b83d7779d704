import type { Dispatcher } from 'undici';
import type { HttpTarget } from '../config/target.ts';
export declare function createDispatcher(tls: HttpTarget['tls'], proxy: string | undefined): Promise<Dispatcher>;
