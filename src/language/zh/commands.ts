// The answers of commands.
export const commands = {
  '{0} [{1}] · {2}: {3}': '{0} [{1}] · {2}：{3}',
  'Fix: {0}': '解决办法：{0}',
  'The next attempt is in {0}s.': '将在 {0} 秒后重试。',
}
