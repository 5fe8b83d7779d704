// A number of things, in words. Chinese has no plural, but each noun has its own measure word.
import { t, type Text } from '../language/text.ts'

const COUNTED = {
  'approved project server': n => (n === 1 ? t`1 approved project server` : t`${n} approved project servers`),
  'destructive tool': n => (n === 1 ? t`1 destructive tool` : t`${n} destructive tools`),
  'direct tool': n => (n === 1 ? t`1 direct tool` : t`${n} direct tools`),
  fault: n => (n === 1 ? t`1 fault` : t`${n} faults`),
  line: n => (n === 1 ? t`1 line` : t`${n} lines`),
  'MCP server': n => (n === 1 ? t`1 MCP server` : t`${n} MCP servers`),
  prompt: n => (n === 1 ? t`1 prompt` : t`${n} prompts`),
  row: n => (n === 1 ? t`1 row` : t`${n} rows`),
  server: n => (n === 1 ? t`1 server` : t`${n} servers`),
  'stored secret': n => (n === 1 ? t`1 stored secret` : t`${n} stored secrets`),
  tool: n => (n === 1 ? t`1 tool` : t`${n} tools`),
  'trusted folder': n => (n === 1 ? t`1 trusted folder` : t`${n} trusted folders`),
} satisfies Record<string, (n: number) => Text>

export function count(n: number, noun: keyof typeof COUNTED): Text {
  return COUNTED[noun](n)
}
