// What to do about each mistake in the form that adds a server, in both languages.
import type { Slip } from '../../protocol.ts'

const SLIPS: Record<Slip, { en: string; zh: string }> = {
  'url-as-command': {
    en: 'This is an address, not a command. Choose By URL.',
    zh: '这是地址，不是命令。请选择“通过 URL”。',
  },
  'json-as-command': {
    en: 'This is JSON, not a command. Choose Paste JSON.',
    zh: '这是 JSON，不是命令。请选择“粘贴 JSON”。',
  },
  'variable-in-command': {
    en: 'The command line starts with a variable. Move that to Environment variables.',
    zh: '命令行以变量开头。请把它移到“环境变量”中。',
  },
  'program-with-spaces': {
    en: 'The program was not found. Check its path, and put no quotes around the whole command line.',
    zh: '找不到程序。请检查它的路径，并且不要给整条命令加引号。',
  },
  'open-quote': {
    en: 'The command line has a quote that is not closed.',
    zh: '命令行中有未闭合的引号。',
  },
  'shell-operator': {
    en: 'No shell runs this command, so |, &&, ; and > do not work. Give one program and its arguments.',
    zh: '此命令不经 shell 运行，因此不能使用 |、&&、; 和 >。请只填写一个程序及其参数。',
  },
  'not-a-header': {
    en: 'Write each header as Name: value, such as Authorization: Bearer abc123.',
    zh: '请求头的格式为“名称: 值”，例如 Authorization: Bearer abc123。',
  },
  'not-a-pair': {
    en: 'Each entry needs a name and a value, such as API_KEY=abc123.',
    zh: '每一项都需要名称和值，例如 API_KEY=abc123。',
  },
  'unnamed-json': {
    en: 'This JSON does not name its server. Fill in Name.',
    zh: '这段 JSON 中没有服务器名称。请填写“名称”。',
  },
  'one-name-for-several': {
    en: 'This JSON has several servers. Leave Name empty to add all, or give the name of one.',
    zh: '这段 JSON 中有多个服务器。“名称”留空则全部添加，也可以填写其中一个的名称。',
  },
}

export function slipWords(language: 'en' | 'zh'): Record<`refusal.${Slip}`, string> {
  const entries = Object.entries(SLIPS).map(([slip, words]) => [`refusal.${slip}`, words[language]])
  return Object.fromEntries(entries)
}
