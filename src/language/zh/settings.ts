// Settings that are not valid.
export const settings = {
  '${{0}} in args reaches the command as text, because': 'args 中的 ${{0}} 会原样传给命令，因为',
  '{0} that variable is not set; if you mean that, set expandTemplates to false':
    '{0}该变量未设置；如果这正是你的本意，请把 expandTemplates 设为 false',
  '{0} env defines that name; the command must fill it in': '{0} env 定义了这个名称；它需要由命令自己替换',
  'envFile {0} cannot be read ({1})': '无法读取 envFile {0}（{1}）',
  'put lines of NAME=value in that file, as UTF-8': '请在该文件中每行写一个 NAME=value，并以 UTF-8 编码保存',
  'it is not a file of at most 1 MiB': '它不是文件，或超过了 1 MiB',
  'it is not UTF-8': '它不是 UTF-8 编码',
  'use {0}': '请改用 {0}',
  'unknown setting "{0}" may be meant to switch off or confine the server':
    '未知的配置项“{0}”可能是想关闭或限制该服务器',
  'use disabled, includeTools, excludeTools or sandbox, or remove it':
    '请改用 disabled、includeTools、excludeTools 或 sandbox，或将它删除',

  '{0} is not the address of an HTTP or SOCKS proxy: "{1}"': '{0} 不是 HTTP 或 SOCKS 代理的地址：“{1}”',
  'write {0} as http://host:port or socks5://host:port, and percent-encode any user name and password':
    '请把 {0} 写成 http://host:port 或 socks5://host:port，并对用户名和密码做百分号编码',
  'a path': '路径',
  'the path of one file or folder, with no *': '单个文件或文件夹的路径，不能含有 *',
  'a host': '主机名',
  'a host such as example.com, *.example.com or localhost:8080, with no scheme or path':
    '主机名，如 example.com、*.example.com 或 localhost:8080，不带协议和路径',
  'true, false or a map of keys': ' true、false 或键值映射',
  'a map of keys': '键值映射',
  'one of {0}': '以下之一：{0}',

  'a string': '字符串',
  'a string that is not empty': '非空字符串',
  'true or false': ' true 或 false',
  'a string or a number': '字符串或数字',
  'a map of names to values': '名称到值的映射',
  'the name of a variable': '变量的名称',
  'the name of a variable, such as MY_TOKEN, and not its value': '变量的名称（如 MY_TOKEN），而不是它的值',
  'a string or a list of strings': '字符串或字符串列表',
  'a whole number from {0} to {1}': ' {0} 到 {1} 之间的整数',
  'a string in quotes': '带引号的字符串',
  'left out: the keys are issuer, clientId and clientSecretEnv':
    '不存在的：可用的配置项只有 issuer、clientId 和 clientSecretEnv',
  'a map with issuer and clientId': '包含 issuer 和 clientId 的映射',
  'a path such as /callback': '路径，如 /callback',
  'a URL, or false': ' URL 或 false',
  '1 to 32 of the characters A-Z, a-z, 0-9, _ and -': ' 1 到 32 个字符，只能使用 A-Z、a-z、0-9、_ 和 -',
  'a list': '列表',
  'a list of names': '名称列表',
  'a command and its arguments': '命令及其参数',
  'a list of full paths': '完整路径的列表',

  '{0}. These variables are withheld as secrets, unless env names them: {1}':
    '{0}。以下变量被视为密钥，除非在 env 中指定，否则不会传给服务器：{1}',
  'there is neither a command nor a url': '既没有 command，也没有 url',
  'set command for a local server, or url for a hosted one': '本地服务器请设置 command，远程服务器请设置 url',
  'there is both a command and a url': '同时设置了 command 和 url',
  'remove either command or url': '请删除 command 或 url',
  'transport is stdio, but there is a url': 'transport 是 stdio，却设置了 url',
  'remove transport': '请删除 transport',
  'transport is {0}, but there is a command': 'transport 是 {0}，却设置了 command',
  'a header name holds a character that HTTP forbids': '某个请求头的名称含有 HTTP 不允许的字符',
  'correct the name in headers or headerEnv': '请修改 headers 或 headerEnv 中的名称',
  'the header {0} is set twice': '请求头 {0} 被设置了两次',
  'set it in only one of headers, headerEnv and tokenEnv': '请只在 headers、headerEnv 和 tokenEnv 中的一处设置它',
  'auth is oauth, but a token or an Authorization header is set too':
    'auth 是 oauth，却同时设置了令牌或 Authorization 请求头',
  'remove either auth, or tokenEnv and the Authorization header':
    '请删除 auth，或删除 tokenEnv 和 Authorization 请求头',
  'auth is oauth, but headersHelper is set too': 'auth 是 oauth，却同时设置了 headersHelper',
  'remove either auth or headersHelper': '请删除 auth 或 headersHelper',
  'auth is none, but tokenEnv is set': 'auth 是 none，却设置了 tokenEnv',
  'remove either auth or tokenEnv': '请删除 auth 或 tokenEnv',
  'auth is bearer, but no token is set': 'auth 是 bearer，却没有设置令牌',
  'set tokenEnv to the name of the variable that holds the token': '请把 tokenEnv 设为存放令牌的变量的名称',
  'a client certificate needs its key': '客户端证书必须与私钥一起使用',
  'set both tls.certFile and tls.keyFile': '请同时设置 tls.certFile 和 tls.keyFile',
  'reconnect.initialDelayMs is above reconnect.maxDelayMs': 'reconnect.initialDelayMs 大于 reconnect.maxDelayMs',
  'lower reconnect.initialDelayMs': '请调低 reconnect.initialDelayMs',
  'a client secret or key is set, but no client id': '设置了客户端密钥或私钥，却没有客户端 ID',
  'set oauth.clientId': '请设置 oauth.clientId',
  'oauth.clientSecret is set beside another secret or key': 'oauth.clientSecret 与另一个密钥或私钥同时存在',
  'keep only one of oauth.clientSecret, oauth.clientSecretEnv and oauth.privateKeyFile':
    '请只保留 oauth.clientSecret、oauth.clientSecretEnv 和 oauth.privateKeyFile 中的一个',
  'the client has both a secret and a private key': '客户端同时有密钥和私钥',
  'remove either oauth.clientSecretEnv or oauth.privateKeyFile': '请删除 oauth.clientSecretEnv 或 oauth.privateKeyFile',
  'the client_credentials grant needs a client secret or a private key':
    'client_credentials 授权方式需要客户端密钥或私钥',
  'set oauth.clientId, and oauth.clientSecretEnv or oauth.privateKeyFile':
    '请设置 oauth.clientId，以及 oauth.clientSecretEnv 或 oauth.privateKeyFile',
  "the enterprise grant needs the company's identity provider": 'enterprise 授权方式需要公司的身份提供方',
  'set oauth.identityProvider, with its issuer and clientId':
    '请设置 oauth.identityProvider，包括其中的 issuer 和 clientId',
  'oauth.identityProvider is only for the enterprise grant': 'oauth.identityProvider 只适用于 enterprise 授权方式',
  'set oauth.grant: enterprise, or remove oauth.identityProvider':
    '请设置 oauth.grant: enterprise，或删除 oauth.identityProvider',
  "the jwt_bearer grant needs one source for the workload's token": 'jwt_bearer 授权方式需要唯一的工作负载令牌来源',
  'set either oauth.assertionFile or oauth.assertionEnv': '请设置 oauth.assertionFile 或 oauth.assertionEnv 中的一个',
  'oauth.assertionFile and oauth.assertionEnv are only for the jwt_bearer grant':
    'oauth.assertionFile 和 oauth.assertionEnv 只适用于 jwt_bearer 授权方式',
  'set oauth.grant: jwt_bearer, or remove that key': '请设置 oauth.grant: jwt_bearer，或删除该配置项',
  'the sign-in sets {0} itself': '{0} 由登录过程自行设置',
  'remove {0} from oauth.authorizationParams': '请从 oauth.authorizationParams 中删除 {0}',
  'serverName is missing': '缺少 serverName',
  'set serverName to a short name, such as linear': '请把 serverName 设为一个简短的名称，如 linear',
  '{0} must be {1}': '{0} 必须是{1}',

  '{0} has no value, as when a !!js expression reads an unset variable':
    '{0} 没有值，可能是 !!js 表达式读取了未设置的变量',
  'set that variable, or name it with tokenEnv, headerEnv or ${NAME}':
    '请设置该变量，或通过 tokenEnv、headerEnv 或 ${NAME} 引用它',
  'the value for {0} contains a line break or another character that is not allowed in a header':
    '{0} 的值含有换行符或其他不能用于请求头的字符',
  'copy the value again, on one line': '请重新复制该值，不要换行',
  '{0} is not an http or https URL': '{0} 不是 http 或 https URL',
  'write {0} in full, as in https://host/path': '请完整填写 {0}，如 https://host/path',
  'correct {0}; a relative path starts at the dsh home': '请修改 {0}；相对路径从 dsh 主目录算起',
  '{0} is not a PEM file': '{0} 不是 PEM 文件',
  'point {0} at a file in PEM format': '请让 {0} 指向 PEM 格式的文件',

  '{0} seems to hold a secret, where the name of a variable belongs': '{0} 应填写变量的名称，但其中似乎是密钥',
  'put the secret in a variable, such as MY_TOKEN, and that name in {0}':
    '请把密钥放入变量（如 MY_TOKEN），再把变量的名称填入 {0}',
  "is set only in the project's .env, which may supply only keys and tokens":
    '只在项目的 .env 中设置了，而该文件只能提供密钥和令牌',
  "is unset or blank (looked in the environment, dsh's .credentials.yaml and the .env files)":
    '未设置或为空（已查找环境变量、dsh 的 .credentials.yaml 和各个 .env 文件）',
  '{0}, named in {1}, {2}': '{1} 引用的 {0} {2}',
  'put a line {0}=… in {1}, or export it and start dsh again': '请在 {1} 中添加一行 {0}=…，或导出该变量后重启 dsh',
  '{0} uses {1}, which only the other client can fill in': '{0} 使用了 {1}，只有原客户端才能替换它',
  'write ${NAME} in its place, and set that variable': '请把它换成 ${NAME}，并设置该变量',
}
