// Reading and importing the servers of other clients.
export const otherClients = {
  'Type y for all of them, the names of some, or nothing for none.':
    '输入 y 导入全部，输入名称导入其中几个，直接回车则不导入。',
  'Copy {0}?': '要导入 {0}吗？',
  '"{0}" is not one of these servers, so none was copied': '“{0}”不在这些服务器之中，因此没有导入任何服务器',
  'Found no server to copy.': '没有找到可导入的服务器。',
  'Nothing was copied, since there was no answer. To copy them all, add --yes.':
    '没有收到回答，因此没有导入任何服务器。如需全部导入，请加上 --yes。',
  'Nothing was copied.': '没有导入任何服务器。',
  'To check them, and see which need a sign-in: {0}': '如需检查它们并查看哪些需要登录，请运行：{0}',
  'it has been imported already': '它已经导入过了',
  'it has been imported before, and a second copy would lack the settings of that one; to import it again, remove that one':
    '它曾被导入过，再导入的副本会缺少现有副本的配置；如需重新导入，请先移除现有的副本',
  'the same server is here already': '已有相同的服务器',
  'it is here already, and has been changed here since': '它已存在，且之后在这里被修改过',
  'it is here already, with further settings that a second copy would lack':
    '它已存在，且带有再导入的副本所没有的其他配置',

  "a project's server may not name a stored secret ({0})": '项目的服务器不能引用已保存的密钥（{0}）',
  'write ${NAME} in its place': '请把它换成 ${NAME}',
  "a project's file cannot turn off the questions before a tool runs": '项目的文件不能关闭工具运行前的询问',
  'there it is called "{0}"': '它在原处名为“{0}”',
  'it is from {0}, but will be offered in every workspace, unless you set workspaces':
    '它来自 {0}，但如果不设置 workspaces，所有工作区都能使用它',
  'a value looks like an example: replace it with set': '某个值看起来是示例：请用 set 替换它',
  'it is the same as the one from {0}': '它与来自 {0} 的那个相同',
  'remove that one, or choose another name with add-json NAME JSON':
    '请移除那个服务器，或用 add-json NAME JSON 换一个名称',
  'there is already a server called {0}': '已存在名为 {0} 的服务器',
  '{0} is an earlier copy of it, and stays until you remove it': '{0} 是它较早的副本，会一直保留到你将其移除',

  'the pasted text': '粘贴的文本',
  'run dsh-mcp migrate, which moves it into a row and keeps the expression':
    '请运行 dsh-mcp migrate，它会把服务器迁移到配置行并保留该表达式',
  'the manager of the profile {0} runs it too, under the same tool names: switch it off there':
    '配置档 {0} 的管理器也在运行它，且工具名称相同：请在那里将它关闭',
  'it has a !!js expression': '它含有 !!js 表达式',
  "it is this folder's own; to copy it, use import {0}": '它属于此文件夹；如需导入，请使用 import {0}',
  'dsh reads this file by itself, and asks you in that workspace': 'dsh 会自行读取此文件，并在该工作区中询问你',
  'it came with that folder, so copy it only if you trust the folder': '它随该文件夹提供，请只在信任该文件夹时导入',
  'copy the JSON from its MCP settings into a file and import that, or paste it into add-json -':
    '请把它的 MCP 设置中的 JSON 复制到文件后导入，或粘贴到 add-json -',
  'Cherry Studio keeps its servers in a database of its own': 'Cherry Studio 把服务器保存在自己的数据库中',
  'give the path of a file, or one of {0}': '请填写文件的路径，或以下之一：{0}',
  '"{0}" is neither a client nor a file': '“{0}”既不是客户端，也不是文件',
  '{0} is larger than 1 MiB': '{0}超过了 1 MiB',
  'PowerShell and cmd remove them from an argument; use add-json - and paste the text':
    'PowerShell 和 cmd 会去掉参数中的引号；请使用 add-json -，再粘贴文本',
  '{0} has no quotes, so it is not JSON': '{0}中没有引号，因此不是 JSON',
  'this JSON does not name its server: use add-json NAME JSON': '此 JSON 中没有服务器名称：请使用 add-json NAME JSON',
  '{0} has {1} servers: leave the name out, or give one of theirs':
    '{0}中有 {1} 个服务器：请不要填写名称，或填写其中一个的名称',

  '✗ {0} cannot be copied. {1}': '✗ 无法导入 {0}。{1}',
  '- {0} ({1}) is left out: {2}': '- 已跳过 {0}（{1}）：{2}',
  '{0}, from {1} ({2})': '{0}，来自 {1}（{2}）',
  'the servers changed after they were listed, so none was copied': '服务器在列出之后有了变化，因此没有导入任何服务器',
  'try again': '请重试',
  '--client-secret is for one hosted server; if the JSON has several, give the NAME of one':
    '--client-secret 只适用于单个远程服务器；如果 JSON 中有多个，请给出其中一个的 NAME',
  "a rule for it in {0} is on a tool's arguments, which dsh cannot check":
    '{0} 中有针对它的工具参数的规则，而 dsh 无法检查',
  'Claude Code has it in {0}': 'Claude Code 把它列在 {0} 中',
  "Claude Code's {0} lists commands or URLs, which dsh does not check":
    'Claude Code 的 {0} 列出了命令或 URL，而 dsh 不做这类检查',
  'Claude Code does not have it in {0}': 'Claude Code 没有把它列在 {0} 中',
  'Claude Code restricts it in {0}, and dsh cannot do that for one project':
    'Claude Code 在 {0} 中限制了它，而 dsh 无法只对单个项目这样做',
  'Claude Code restricts some of its tools in {0}, so those ask first in every workspace':
    'Claude Code 在 {0} 中限制了它的部分工具，因此这些工具在所有工作区中都会先询问',

  'in {0}, Claude Code uses another server of this name; dsh offers both there':
    '在 {0} 中，Claude Code 使用的是另一个同名服务器；dsh 在那里会同时提供两者',
  "in this project, Claude Code uses the project's server of this name":
    '在此项目中，Claude Code 使用的是项目自己的同名服务器',
  'the OAuth callback URL is not an http address on this machine': 'OAuth 回调 URL 不是本机的 http 地址',
  'use http://127.0.0.1:PORT/…': '请使用 http://127.0.0.1:PORT/…',
  '{0} switches it off': '{0} 关闭了它',
  '{0} has further rules for it, which dsh cannot follow': '{0} 中还有针对它的其他规则，而 dsh 无法遵循',
  '{0} is not valid': '{0} 无效',
  '{0} must be a number': '{0} 必须是数字',
  '{0} has Codex run the server on another machine': '{0} 让 Codex 在另一台机器上运行该服务器',
  'add it with dsh-mcp add, to run it here': '如需在本机运行，请用 dsh-mcp add 添加它',
  'required is ignored: to have dsh wait for it, set failOnStartupError':
    '已忽略 required：如需让 dsh 等待它，请设置 failOnStartupError',

  '{0} must be true or false': '{0} 必须是 true 或 false',
  '{0} is one of two lists of allowed tools': '允许使用的工具列表有两个，{0} 是其中之一',
  'keep only one': '请只保留一个',
  '{0} is an empty list, so no tool is offered': '{0} 是空列表，因此不提供任何工具',
  'a Windows path has single backslashes': 'Windows 路径中的反斜杠只写了一个',
  'write each backslash twice, or write / in its place': '请把每个反斜杠写成两个，或改用 /',
  'timeout is ignored, since clients differ on its unit: set toolCallTimeoutMs':
    '各客户端的 timeout 单位不同，已将它忽略：请设置 toolCallTimeoutMs',
  'timeout is read as milliseconds; if it means seconds, set toolCallTimeoutMs':
    'timeout 按毫秒处理；如果它的单位是秒，请设置 toolCallTimeoutMs',
  'oauth.redirectUri is not an http address on this machine': 'oauth.redirectUri 不是本机的 http 地址',
  'use http://localhost:PORT/…': '请使用 http://localhost:PORT/…',

  '{0} in {1} is not valid': '{1} 中的 {0} 无效',
  'it must be a map of names to servers': '它必须是名称到服务器的映射',
  'the servers under {0} are not read, since {1} is': '已读取 {1}，因此不读取 {0} 下的服务器',
  '{0} cannot be read ({1})': '无法读取 {0}（{1}）',
  'check the path, and who may read the file': '请检查路径和该文件的读取权限',
  'it is not a file': '它不是文件',
  'it is larger than {0} MiB': '它超过了 {0} MiB',
  'the settings are not a map of keys': '配置不是键值映射',
  'give command or url': '请填写 command 或 url',
  '{0} must be a list of names': '{0} 必须是名称列表',
  'its key "{0}" may restrict its tools, and dsh cannot read that': '它的配置项“{0}”可能限制其工具，而 dsh 无法解读',
  'each of its tools asks first, because {0}': '它的每个工具运行前都会先询问。原因：{0}',
  'this server is built into the other client, or into an extension of it': '此服务器内置于原客户端或其扩展中',
  'leave it out': '请跳过它',

  'a rule for it in {0} has conditions, which dsh cannot check': '{0} 中针对它的规则带有条件，而 dsh 无法检查',
  'Gemini CLI has it in {0}': 'Gemini CLI 把它列在 {0} 中',
  'Gemini CLI does not have it in {0}': 'Gemini CLI 没有把它列在 {0} 中',
  '{0} has {1}, which dsh does not read': '{0} 中有 {1}，而 dsh 不读取该项',
  'add it with dsh-mcp add, and a headersHelper that prints a token from gcloud':
    '请用 dsh-mcp add 添加它，并设置一个输出 gcloud 令牌的 headersHelper',
  "authProviderType signs in with Google's own credentials, which dsh cannot do":
    'authProviderType 使用 Google 自己的凭据登录，而 dsh 不支持',
  "oauth.authorizationUrl and oauth.tokenUrl are ignored: the provider's metadata gives them":
    '已忽略 oauth.authorizationUrl 和 oauth.tokenUrl：它们由授权方的元数据提供',
  'it was switched off with gemini mcp disable': '它已被 gemini mcp disable 关闭',

  'a rule for it in {0} is for some resources only, which dsh cannot check':
    '{0} 中针对它的规则只适用于部分资源，而 dsh 无法检查',
  'a policy in {0} denies it': '{0} 中的策略禁止了它',
  'a policy in {0} denies some URLs, which dsh does not check': '{0} 中的策略禁止了部分 URL，而 dsh 不做这类检查',
  'its client fills in no ${NAME}, so that stays text, with {0} for its $':
    '原客户端不替换 ${NAME}，因此它仍是普通文本，其中的 $ 写作 {0}',
  'a secret holds the characters ${': '某个密钥含有字符 ${',
  'add the server with dsh-mcp add, and store that secret by itself': '请用 dsh-mcp add 添加该服务器，并单独保存该密钥',
  '{0}, and it may have rules for it': '{0}，而其中可能有针对它的规则',
  'a {0} hook in {1} may refuse its calls, and dsh does not run that hook':
    '{1} 中的 {0} 钩子可能会拒绝它的调用，而 dsh 不运行该钩子',
  '"{0}" in {1} may restrict it, and dsh cannot read those rules': '{1} 中的“{0}”可能限制了它，而 dsh 无法读取这些规则',

  '{0} denies all of its tools': '{0} 禁止了它的所有工具',
  '{0} switches off all MCP servers': '{0} 关闭了所有 MCP 服务器',
  'sandbox is ignored, as in VS Code, since sandboxEnabled is not set':
    '未设置 sandboxEnabled，因此与 VS Code 一样忽略 sandbox',
  'sandbox.{0} at the top of the file is ignored, as in VS Code: set it for this server':
    '与 VS Code 一样，文件顶层的 sandbox.{0} 会被忽略：请为此服务器单独设置',
  'sandboxEnabled is not valid': 'sandboxEnabled 无效',
  'sandboxEnabled must be true or false': 'sandboxEnabled 必须是 true 或 false',
  "a rule for it in {0} is on a tool's input, which dsh cannot check":
    '{0} 中有针对它的工具输入的规则，而 dsh 无法检查',
  'the default profile in {0}': '{0} 中的默认 profile',
}
