import type { PageContext } from '../page-context.ts';
import type { FormEdit, Success } from '../protocol.ts';
export declare function saveForm(context: PageContext, name: string, edit: FormEdit): Promise<Success>;
