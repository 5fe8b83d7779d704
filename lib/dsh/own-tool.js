// The shape of the tools that we ourselves give the model.
import { stringOr } from '../platform/json.js';
import { argumentsOf } from './definition.js';
import { textBlock } from './images.js';
export const textParameter = (description) => ({ type: 'string', description });
export function requiredText(args, name) {
    const value = stringOr(args[name], undefined);
    if (value === undefined)
        throw new Error(`The argument "${name}" is required, as text.`);
    return value;
}
export function ownTool(tool) {
    const { name, description, properties, required, readOnly, run, render } = tool;
    return {
        name,
        description,
        parameters: { type: 'object', properties, ...(required && { required }) },
        output: { schema: {}, render: (args, value) => [textBlock(render(value, argumentsOf(args)))] },
        isConcurrencySafe: () => readOnly,
        execute: async (args, exec) => run(argumentsOf(args), exec),
    };
}
