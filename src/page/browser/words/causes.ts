// Each cause of a fault and its fix, in both languages, for a user who is looking at the page.
import type { Cause } from '../../../fault/fault.ts'

type Language = 'en' | 'zh'
type CauseWords = Record<`${'cause' | 'fix'}.${Cause}`, string>

const CAUSES: Record<Cause, Record<Language, readonly [cause: string, fix: string]>> = {
  'invalid-config': {
    en: ['A setting is not valid', 'Correct the setting that is named here.'],
    zh: ['配置有误', '请修改这里指出的配置项。'],
  },
  'missing-secret': {
    en: ['A secret is missing', 'Give it a value in the settings.'],
    zh: ['缺少密钥', '请在配置中填写该密钥。'],
  },
  'command-not-found': {
    en: ['The program was not found', 'Install it, or give its full path.'],
    zh: ['找不到程序', '请安装该程序，或填写它的完整路径。'],
  },
  'sandbox-unavailable': {
    en: ['Its sandbox cannot be made', 'Install or allow what is named here, or switch the sandbox off.'],
    zh: ['无法创建沙箱', '请安装或启用这里指出的组件，或关闭沙箱。'],
  },
  'untrusted-folder': {
    en: ['It needs a folder that you have not trusted', 'Trust the folder, if you trust its files.'],
    zh: ['你尚未信任它所需的文件夹', '如果你信任其中的文件，请信任该文件夹。'],
  },
  'not-approved': {
    en: ["You have not approved this project's server", 'Read its settings, and approve it if you trust them.'],
    zh: ['你尚未批准此项目的服务器', '请查看它的配置，确认可信后再批准。'],
  },
  exited: {
    en: [
      'The program ended',
      'Check its arguments, and add any key that it needs as a variable. Its log may say more.',
    ],
    zh: ['程序已退出', '请检查参数，并把程序需要的密钥添加为环境变量。日志中可能有更多线索。'],
  },
  dns: {
    en: ['The host name was not found', 'Check the spelling of the URL, and your network or VPN.'],
    zh: ['无法解析域名', '请检查 URL 的拼写，以及网络或 VPN。'],
  },
  refused: {
    en: ['The connection was refused', 'Start the server, or correct its URL.'],
    zh: ['连接被拒绝', '请启动服务器，或修改它的 URL。'],
  },
  tls: {
    en: ['The secure connection failed', 'If your company has its own certificate authority, give its file.'],
    zh: ['无法建立安全连接', '如果使用私有证书颁发机构，请填写它的证书文件。'],
  },
  proxy: {
    en: ['The proxy did not connect', 'Check the proxy, or set proxy to false for this server.'],
    zh: ['无法通过代理连接', '请检查代理，或将此服务器的 proxy 设为 false。'],
  },
  timeout: {
    en: ['The server did not answer in time', 'Check that it is working, or raise the time limit.'],
    zh: ['服务器响应超时', '请确认服务器运行正常，或调高时间限制。'],
  },
  'connection-lost': {
    en: ['The connection was lost', 'If this keeps happening, look at the log.'],
    zh: ['连接已断开', '如果反复出现，请查看日志。'],
  },
  'http-error': {
    en: ['The server answered with an error', 'Wait out a 5xx status. For any other, check the URL and the headers.'],
    zh: ['服务器返回了错误', '状态码为 5xx 时请稍候，否则请检查 URL 和请求头。'],
  },
  'rate-limited': {
    en: ['Too many requests', 'Wait a little: the server has asked for a pause.'],
    zh: ['请求过于频繁', '服务器要求暂停，请稍候。'],
  },
  'not-mcp': {
    en: ['This address is not an MCP server', 'Check the URL. It often ends in /mcp.'],
    zh: ['该地址不是 MCP 服务器', '请检查 URL，它通常以 /mcp 结尾。'],
  },
  protocol: {
    en: ["The server's answer could not be used", 'Update the server, or choose a protocol revision that it speaks.'],
    zh: ['无法识别服务器的响应', '请升级服务器，或选择它支持的协议版本。'],
  },
  'too-large': {
    en: ['A message was too large', 'Raise the limit on the size of a message.'],
    zh: ['消息过大', '请调高消息大小上限。'],
  },
  'name-conflict': {
    en: ['The name is taken', 'Rename or remove one of the two servers.'],
    zh: ['名称已被占用', '请重命名或移除其中一个服务器。'],
  },
  'token-rejected': {
    en: ['The server refused the token', 'Replace the key. If you sign in instead, check the OAuth settings.'],
    zh: ['服务器拒绝了令牌', '请更换密钥。如果使用登录方式，请检查 OAuth 配置。'],
  },
  'proof-rejected': {
    en: ['The DPoP proof was refused', "Check this machine's clock, and that the URL is the server's own address."],
    zh: ['DPoP 证明被拒绝', '请检查本机时间是否准确，并确认 URL 是服务器自身使用的地址。'],
  },
  forbidden: {
    en: ['Access was denied', 'Check that this account, token and network may use the server.'],
    zh: ['访问被拒绝', '请确认当前账号、令牌和网络有权使用该服务器。'],
  },
  'refused-by-policy': {
    en: ["Your company's policy does not allow this", 'Ask its administrator to allow this server for your account.'],
    zh: ['企业策略不允许此访问', '请联系企业管理员，为你的账号开通该服务器的访问权限。'],
  },
  'sign-in-required': {
    en: ['A sign-in is needed', 'Sign in once. The sign-in is then kept and renewed.'],
    zh: ['需要登录', '只需登录一次，之后会自动保存并续期。'],
  },
  'sign-in-failed': {
    en: ['The sign-in was not completed', 'Sign in again.'],
    zh: ['登录未完成', '请重新登录。'],
  },
  'insufficient-scope': {
    en: ['More access is needed', 'Ask for the missing scope, and sign in again.'],
    zh: ['权限不足', '请申请缺少的权限范围，然后重新登录。'],
  },
  'registration-refused': {
    en: ['It needs a key, or an app of your own', 'Enter an API key, or register an app there and give its client ID.'],
    zh: ['需要密钥或自建应用', '请填写 API 密钥，或在授权方注册应用后填写客户端 ID。'],
  },
  'auth-server-unavailable': {
    en: ['The sign-in provider is not available', 'Your sign-in is kept. If this lasts, sign in again.'],
    zh: ['授权服务暂时不可用', '登录信息已保留。如果持续出现，请重新登录。'],
  },
  'store-unavailable': {
    en: ['Saved data cannot be read or written', "Unlock the keyring, or check the file's permissions."],
    zh: ['无法读写已保存的数据', '请解锁系统密钥环，或检查文件权限。'],
  },
  'out-of-resources': {
    en: ['The machine is out of resources', 'Free some disk space, or raise the limit that is named here.'],
    zh: ['系统资源不足', '请释放磁盘空间，或调高这里指出的限制。'],
  },
  'plugin-replaced': {
    en: ['The plugin was updated', 'Restart dsh.'],
    zh: ['插件已更新', '请重启 dsh。'],
  },
}

export function causeWords(language: Language): CauseWords {
  return Object.fromEntries(
    Object.entries(CAUSES).flatMap(([name, words]) => {
      const [cause, fix] = words[language]
      return [
        [`cause.${name}`, cause],
        [`fix.${name}`, fix],
      ]
    }),
  ) as CauseWords
}
