import { textBlock } from '../bridge/binary-content.js';
import { argumentsOf, toolEntry } from '../entry-points.js';
import { readArguments, schemaOf } from './parameters.js';
export function ownTool(tool) {
    const { name, description, parameters, readOnly, run, render } = tool;
    return {
        name,
        description,
        parameters: schemaOf(parameters),
        output: { schema: {}, render: (args, value) => [textBlock(render(value, argumentsOf(args)))] },
        isConcurrencySafe: () => readOnly,
        execute: toolEntry((args, exec) => run(readArguments(parameters, args), exec)),
    };
}
