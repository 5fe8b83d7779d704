// What each setting is called in the form, in both languages, in the form's order. A new key does not compile until it is here.
import type { Setting, SettingKey } from '../../protocol.ts'

/** `local` and `hosted` say what a server is. All but those and `name` are folded. */
export type Group =
  | 'name'
  | 'local'
  | 'hosted'
  | 'process'
  | 'sandboxRules'
  | 'credentials'
  | 'oauth'
  | 'network'
  | 'tools'
  | 'time'
  | 'other'

const SETTINGS: Record<SettingKey, readonly [group: Group, en: string, zh: string]> = {
  command: ['local', 'Command', '命令'],
  args: ['local', 'Arguments', '参数'],
  env: ['local', 'Environment variables', '环境变量'],
  url: ['hosted', 'URL', 'URL'],
  headers: ['hosted', 'Headers', '请求头'],

  sandbox: ['local', 'Sandbox', '沙箱'],
  'sandbox.network': ['local', 'Let it reach any host', '允许访问任意主机'],
  'sandbox.network.allowedDomains': ['local', 'Hosts that it may reach', '允许访问的主机'],
  'sandbox.filesystem.allowWrite': ['local', 'Other folders that it may write in', '允许写入的其他文件夹'],
  'sandbox.network.deniedDomains': ['sandboxRules', 'Hosts that it may not reach', '禁止访问的主机'],
  'sandbox.filesystem.denyWrite': ['sandboxRules', 'Paths that it may not write', '禁止写入的路径'],
  'sandbox.filesystem.denyRead': ['sandboxRules', 'Paths that it may not read', '禁止读取的路径'],
  'sandbox.filesystem.allowRead': ['sandboxRules', 'Paths that it may read all the same', '例外允许读取的路径'],

  cwd: ['process', 'Folder to run in', '运行目录'],
  envFile: ['process', 'File of variables', '环境变量文件'],
  unsetEnv: ['process', 'Variables not to inherit', '不继承的变量'],
  closeTimeoutMs: ['process', 'Time to end before it is killed (ms)', '强制结束前的等待时间（毫秒）'],

  auth: ['credentials', 'Kind of credentials', '认证方式'],
  tokenEnv: ['credentials', 'Variable with the token', '存放令牌的变量'],
  headerEnv: ['credentials', 'Headers from variables', '取自变量的请求头'],
  headersHelper: ['credentials', 'Command that prints headers', '输出请求头的命令'],

  'oauth.clientId': ['oauth', 'Client ID of your own app', '自建应用的客户端 ID'],
  'oauth.clientSecret': ['oauth', 'Client secret', '客户端密钥'],
  'oauth.clientSecretEnv': ['oauth', 'Variable with the client secret', '存放客户端密钥的变量'],
  'oauth.scopes': ['oauth', 'Scopes to ask for', '请求的权限范围'],
  'oauth.grant': ['oauth', 'Way of signing in', '授权方式'],
  'oauth.offlineAccess': ['oauth', 'Ask to stay signed in', '请求保持登录'],
  'oauth.privateKeyFile': ['oauth', "File of the client's private key", '客户端私钥文件'],
  'oauth.keyId': ['oauth', 'ID of that key', '私钥 ID'],
  'oauth.assertionAudience': ['oauth', 'Audience of what that key signs', '签名断言的受众'],
  'oauth.identityProvider.issuer': ['oauth', "Your company's identity provider", '企业身份提供方'],
  'oauth.identityProvider.clientId': ['oauth', 'Client ID at that provider', '身份提供方的客户端 ID'],
  'oauth.identityProvider.clientSecretEnv': [
    'oauth',
    'Variable with the secret for that provider',
    '存放身份提供方密钥的变量',
  ],
  'oauth.assertionFile': ['oauth', "File with the workload's token", '工作负载令牌文件'],
  'oauth.assertionEnv': ['oauth', "Variable with the workload's token", '存放工作负载令牌的变量'],
  'oauth.dpop': ['oauth', 'Bind tokens to a key (DPoP)', '将令牌绑定到密钥（DPoP）'],
  'oauth.clientMetadataUrl': ['oauth', "URL of the client's metadata", '客户端元数据 URL'],
  'oauth.callbackHost': ['oauth', 'Callback host', '回调主机'],
  'oauth.callbackPort': ['oauth', 'Callback port (0 is any)', '回调端口（0 表示任意）'],
  'oauth.callbackPath': ['oauth', 'Callback path', '回调路径'],
  'oauth.openBrowser': ['oauth', 'Open a browser', '自动打开浏览器'],
  'oauth.authorizationTimeoutMs': ['oauth', 'Time for you to sign in (ms)', '等待登录的时限（毫秒）'],
  'oauth.requestTimeoutMs': ['oauth', 'Time for the provider to answer (ms)', '授权方响应时限（毫秒）'],
  'oauth.resource': ['oauth', 'Resource to ask for, or false', '请求的资源（或填 false）'],
  'oauth.issuer': ['oauth', 'The only provider to sign in with', '限定的授权方'],
  'oauth.authServerMetadataUrl': ['oauth', "URL of the provider's metadata", '授权方元数据 URL'],
  'oauth.authorizationParams': ['oauth', 'Further parameters of the sign-in', '登录时的附加参数'],
  'oauth.assumePkce': ['oauth', 'Assume that the provider has PKCE', '假定授权方支持 PKCE'],
  'oauth.credentialKey': ['oauth', 'Name of the stored sign-in', '登录信息的保存名称'],
  'oauth.store': ['oauth', 'Where the sign-in is stored', '登录信息的保存方式'],
  'oauth.storePath': ['oauth', 'Folder of the sign-in', '登录信息的保存目录'],

  proxy: ['network', 'Proxy, or false for none', '代理（填 false 表示不使用）'],
  'tls.caFile': ['network', 'File of a private certificate authority', '私有 CA 证书文件'],
  'tls.certFile': ['network', 'File of your client certificate', '客户端证书文件'],
  'tls.keyFile': ['network', "File of that certificate's key", '客户端证书的私钥文件'],
  transport: ['network', 'Transport', '传输方式'],

  toolApproval: ['tools', 'Ask before a tool runs', '运行工具前询问'],
  askTools: ['tools', 'Tools that always ask', '始终询问的工具'],
  allowTools: ['tools', 'Tools that never ask', '从不询问的工具'],
  toolChanges: ['tools', 'When its tools change', '工具变更时的处理'],
  includeTools: ['tools', 'The only tools to offer', '仅启用这些工具'],
  excludeTools: ['tools', 'Tools that are off', '已关闭的工具'],
  skills: ['tools', 'Offer its skills', '提供它的技能'],
  toolLoading: ['tools', 'How tools get into the prompt', '工具的加载方式'],
  alwaysLoadTools: ['tools', 'Tools that are always in the prompt', '始终加载的工具'],
  catalogDescriptionMaxLength: ['tools', 'Length of a description in a search', '搜索结果中的描述长度'],
  catalogTtlMs: ['tools', 'Age at which tools are listed again (ms)', '工具列表的有效期（毫秒）'],

  connectTimeoutMs: ['time', 'Time to connect (ms)', '连接时限（毫秒）'],
  discoveryTimeoutMs: ['time', 'Time to list the tools (ms)', '获取工具列表的时限（毫秒）'],
  toolCallTimeoutMs: ['time', 'Time that a call may be silent (ms)', '调用无响应的时限（毫秒）'],
  maxToolCallMs: ['time', 'Time for a whole call (ms)', '单次调用的总时限（毫秒）'],
  startupWaitMs: ['time', "Time that dsh's start waits for it (ms)", 'dsh 启动时的等待时间（毫秒）'],
  idleDisconnectMs: ['time', 'Time that it stays connected unused (ms)', '空闲多久后断开（毫秒）'],
  maxConcurrentCalls: ['time', 'Calls at a time (0 is any number)', '最大并发调用数（0 表示不限）'],
  maxMessageBytes: ['time', 'Largest message (bytes)', '消息大小上限（字节）'],
  maxInstructionBytes: ['time', 'Longest instructions (bytes)', '服务器说明的长度上限（字节）'],
  'reconnect.enabled': ['time', 'Reconnect by itself', '自动重连'],
  'reconnect.initialDelayMs': ['time', 'First wait to reconnect (ms)', '首次重连的间隔（毫秒）'],
  'reconnect.maxDelayMs': ['time', 'Longest wait to reconnect (ms)', '重连间隔上限（毫秒）'],
  'reconnect.maxAttempts': ['time', 'Attempts to reconnect (0 is for ever)', '最多重连次数（0 表示不限）'],

  workspaces: ['other', 'Only in these workspaces', '仅用于这些工作区'],
  lifecycle: ['other', 'When it connects', '连接时机'],
  protocolVersion: ['other', 'Protocol revision', '协议版本'],
  failOnStartupError: ['other', 'A headless run needs it', '无界面运行时必须可用'],
  expandTemplates: ['other', 'Fill in variables in every setting', '在所有配置项中展开变量'],
  disabled: ['other', 'Switched off', '停用'],

  serverName: ['name', 'Name', '名称'],
}

/** For those whose name and values do not say enough. */
const HINTS = {
  command: [
    'The program alone. A whole command line replaces the arguments too.',
    '只填程序本身。如果填写整条命令，参数也会一并替换。',
  ],
  sandbox: [
    'It writes only in its own folders, cannot read your keys, and reaches only its package registry. It gets its own package cache.',
    '它只能写入自己的文件夹，无法读取你的密钥，且只能访问软件包仓库。它会使用独立的软件包缓存。',
  ],
  cwd: ['If empty, it runs in each workspace that you trust.', '留空则在你信任的各个工作区中运行。'],
  toolApproval: [
    'auto asks only if the conversation does not allow what the tool does.',
    'auto：仅当工具的操作超出对话的权限时才询问。',
  ],
  toolChanges: [
    'hold keeps new and changed tools from the model until you approve them.',
    'hold：新增或变更的工具经你批准后才提供给模型。',
  ],
  toolLoading: ['on-demand puts only their names there.', 'on-demand：提示词中只包含工具名称。'],
  lifecycle: ['eager when dsh starts, lazy at its first use.', 'eager：随 dsh 启动时连接；lazy：首次使用时连接。'],
  protocolVersion: ['Many older servers need legacy.', '较旧的服务器通常需要选择 legacy。'],
  'oauth.clientId': ['This is not the place for an API key.', '请勿在此填写 API 密钥。'],
  'tls.caFile': ['A PEM file on the machine that dsh runs on.', '运行 dsh 的机器上的 PEM 文件。'],
} satisfies Partial<Record<SettingKey, readonly [en: string, zh: string]>>

type HintWord = `hint.${keyof typeof HINTS}`

const ORDER = Object.keys(SETTINGS)

export function groupOf(key: SettingKey): Group {
  return SETTINGS[key][0]
}

export function inFormOrder(settings: readonly Setting[]): Setting[] {
  return settings.toSorted((a, b) => ORDER.indexOf(a.key) - ORDER.indexOf(b.key))
}

export function hintWord(key: SettingKey): HintWord | undefined {
  return key in HINTS ? (`hint.${key}` as HintWord) : undefined
}

export function settingWords(language: 'en' | 'zh'): Record<`setting.${SettingKey}` | HintWord, string> {
  const at = language === 'en' ? 0 : 1
  return Object.fromEntries([
    ...Object.entries(SETTINGS).map(([key, [, ...words]]) => [`setting.${key}`, words[at]]),
    ...Object.entries(HINTS).map(([key, words]) => [`hint.${key}`, words[at]]),
  ])
}
