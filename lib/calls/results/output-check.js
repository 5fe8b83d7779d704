// Checks a structured result against its tool's output schema. Loaded with the first such result.
// @see https://modelcontextprotocol.io/specification/2026-07-28/server/tools#output-schema
import { createContext, Script } from 'node:vm';
import { CfWorkerJsonSchemaValidator } from '@modelcontextprotocol/client/validators/cf-worker';
import { walkSchema } from '../../catalog/schema/walk.js';
/** A pattern or a nest of references can take for ever, and only a script's time-out stops code that never yields. */
const MAX_CHECK_MS = 100;
const RUN_CHECK = new Script('check()');
const sandbox = createContext();
const validators = new WeakMap();
const acceptAll = () => ({});
function compile(listed) {
    const schema = structuredClone(listed);
    // A format is only an annotation in JSON Schema 2020-12, and servers rely on that: Python's times often have no zone.
    walkSchema(schema, undefined, node => {
        delete node.format;
    });
    return new CfWorkerJsonSchemaValidator().getValidator(schema);
}
/** What is wrong with `value`. A schema that is not valid, or that takes too long, is not used again. */
export function findViolation(schema, value) {
    sandbox.check = () => {
        if (!validators.has(schema))
            validators.set(schema, compile(schema));
        return validators.get(schema)(value).errorMessage;
    };
    try {
        return RUN_CHECK.runInContext(sandbox, { timeout: MAX_CHECK_MS });
    }
    catch {
        validators.set(schema, acceptAll);
        return undefined;
    }
    finally {
        sandbox.check = undefined;
    }
}
