// The page that a browser shows when it comes back from the provider.
import { ENGLISH, translate, type Words } from '../../../language/text.ts'

const escapeHtml = (text: string): string => text.replace(/[&<>"']/g, char => `&#${char.charCodeAt(0)};`)

export const PAGE_HEADERS = {
  'content-type': 'text/html; charset=utf-8',
  'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
  'referrer-policy': 'no-referrer',
  'cache-control': 'no-store',
  connection: 'close',
}

export function page(title: Words, text: Words, dictionary = ENGLISH): string {
  const html = (words: Words): string => escapeHtml(translate(words, dictionary))
  return `<!doctype html>
<html lang="${dictionary === ENGLISH ? 'en' : 'zh-CN'}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark">
<title>${html(title)}</title>
<style>body { font: 16px/1.5 system-ui, sans-serif; max-width: 34rem; margin: 20vh auto 0; padding: 0 1rem }</style>
<h1>${html(title)}</h1>
<p>${html(text)}</p>
`
}
