// The answers of commands.
export const commands = {
  '{0} [{1}] · {2}: {3}': '{0} [{1}] · {2}：{3}',
  'Fix: {0}': '解决方法：{0}',
  'The next attempt is in {0}s.': '将在 {0} 秒后重试。',

  'MCP servers': 'MCP 服务器',
  'Type a message, or another /mcp command': '输入消息，或另一条 /mcp 命令',
  'Only /mcp runs from this card. Close it to run what you wrote: {0}':
    '此卡片只能运行 /mcp。请先关闭它，再运行你输入的命令：{0}',
  'Add one in Settings → MCP, or with dsh-mcp add in a terminal.':
    '可在“设置 → MCP”中添加，或在终端中运行 dsh-mcp add。',
  'Servers are added and changed in Settings → MCP, or in a terminal: {0}':
    '请在“设置 → MCP”中添加和修改服务器，或使用终端：{0}',
  'Sent the prompt {0} of {1} to the model': '已将 {1} 的提示词 {0} 发送给模型',
}
