import { type Text } from '../language/text.ts';
declare const COUNTED: {
    'approved project server': (n: number) => Text;
    'destructive tool': (n: number) => Text;
    'direct tool': (n: number) => Text;
    fault: (n: number) => Text;
    line: (n: number) => Text;
    'MCP server': (n: number) => Text;
    prompt: (n: number) => Text;
    row: (n: number) => Text;
    server: (n: number) => Text;
    'stored secret': (n: number) => Text;
    tool: (n: number) => Text;
    'trusted folder': (n: number) => Text;
};
export declare function count(n: number, noun: keyof typeof COUNTED): Text;
export {};
