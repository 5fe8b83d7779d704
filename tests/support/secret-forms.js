// Settings as people write them, model-labelled. In a form with a secret, «…» marks what must not stay in the file.

const env = (name, value) => ({ env: { [name]: value } })
const header = (name, value) => ({ headers: { [name]: value } })
const args = (...words) => ({ args: words })
const url = text => ({ url: text })
const line = text => args(...text.split(' '))
const variables = text =>
  text
    .trim()
    .split(/\n\s*/)
    .map(pair => env(...pair.split(/=(.*)/, 2)))

const KEY = 'x7Kq2mZ9vB4nT8wL3pR6yD1fH5jS0aGc'
const HEX = '9f8e7d6c5b4a39281706f5e4d3c2b1a0'

export const WITH_SECRETS = [
  ...variables(`
    DATABASE_URL=postgres://app@srv:«hunter2»@srv.example.com/shop
    DATABASE_URL=postgres://app:«pa/ss»@db/shop
    DATABASE_URL=postgres://app:«p@ss/w#rd?»@db.example.com:5432/shop?sslmode=require
    DATABASE_URL=postgres://app:«12/ab»@db/shop
    DATABASE_URL=postgres://app:«two words»@db/shop
    DATABASE_URL=postgres://app:«it's»@db/shop?user=me@example.com
    DATABASE_URL=postgres://postgres:«postgres»@localhost/dev
    REDIS_URL=redis://:«swordfish»@cache:6379/0
    MONGO=mongodb://app:«hunter2»@a:27017,b:27017/shop
    BROKERS=amqp://a:«first1»@one/,amqp://b:«second2»@two/
    JDBC=jdbc:sqlserver://db:1433;user=sa@srv;password=«a&b c»;encrypt=true
    JDBC=jdbc:mysql://db:3306/shop?user=root&password=«hunter2»&ssl=true
    JDBC=jdbc:oracle:thin:scott/«tiger»@//db:1521/orcl
    ORACLE=scott/«tiger»@orcl
    MYSQL=root:«p@ss:w/rd»@tcp(10.0.0.5:3306)/shop
    ODBC_CONN=Server=db;Uid=sa;Pwd=«hunter»
    ODBC_CONN=Driver={ODBC Driver 18};Server=db;PWD={«a;b=c»};Encrypt=yes
    ADO=Data Source=db;User ID=sa;Password="«a;bc=d»";
    STORAGE=DefaultEndpointsProtocol=https;AccountName=shop;AccountKey=«${KEY}+/==»;EndpointSuffix=core.windows.net
    PG=host=db user=app password=«hunter2» dbname=shop
    PG=host=db password='«two words»' dbname=shop
    OPENAI=«sk-proj-${KEY}»
    SLACK_MCP_XOXC=«xoxc-1234567890-1234567890123-${HEX}»
    SLACK_USER=«xoxp-1234567890-1234567890123-${HEX}»
    API_HASH=«${HEX}»
    CONTEXT=«0b9c6f1e-3d4a-4c8b-9e2f-7a1d5c3b8e90»
    LICENCE=«A1B2C-D3E4F-G5H6J-K7L8M»
    BOT=«123456789:${KEY}»
    ADMIN=«Tr0ub4dor&3»
    LOGIN=«xK9#m,P2;vL»
    MAIL=«qhzvkwtrbnxmcpla»
    GH_PAT=«abcdef»
    MYSQL_PWD=«123456»
    SSHPASS=«letmein»
    DB_PASS_PROD=«letmein»
    ENCRYPTION_KEY=«changeme»
    NEO4J_AUTH=«neo4j/password»
    REDISCLI_AUTH=«foobared»
    WALLET_MNEMONIC=«apple river stone cloud»
    WALLET=«ripple scissors kick mammal hire column oak again sun offer wealth tomorrow»
    GMAIL=«qzvk hbtr mwpx ldfn»
    ICLOUD=«qzvk-hbtr-mwpx-ldfn»
    LDAP_BINDPW=«Welcome1»
    DB_PASSWORT=«sonnenschein»
    DB_MIMA=«woaini1314»
    RECOVERY_PHRASE=«purple-monkey-dishwasher»
    ES_LOGIN=«elastic:changeme»
    DB=scott/«tiger»@orcl
    ENDPOINT=«mcp.example.com/0b9c6f1e-3d4a-4c8b-9e2f-7a1d5c3b8e90»
    ADMIN=«k/R7[w=Q!z}3eT;m»
    SIGNER=«me/0b9c6f1e-3d4a-4c8b-9e2f-7a1d5c3b8e90»
    SENTRY_DSN=https://«${HEX}»@o1.ingest.sentry.io/42
    SLACK_WEBHOOK_URL=https://hooks.slack.com/services/T000/B000/«${KEY}»
    HEADERS={"Authorization": "Bearer «ntn_secret»", "Notion-Version": "2022-06-28"}
    CONFIG={"user":"me","password":«12345678»,"port":5432}
    CONFIG={"auth":{"user":"me","pass":"«hunter»"}}
    CONFIG={"apiKeys":["«${KEY}»"]}
    OTEL_EXPORTER_OTLP_HEADERS=api-key=«hunter2»,team=shop
    JAVA_OPTS=-Xmx1g -Ddb.password=«hunter» -Dmode=fast
    TOKEN=\${TOKEN:-«changeme»}
    DATABASE_URL=\${URL:-postgres://\${USER}:«hunter2»@db/shop}
    DATABASE_URL=postgres://\${USER}:«hunter2»@\${HOST}/shop
    OPENAI=\${A:-\${OPENAI_API_KEY:-«hunter2»}}`),
  env('SIGNER', `-----BEGIN PRIVATE KEY-----\n«${KEY}»\n-----END PRIVATE KEY-----\n`),
  header('Authorization', 'Bearer ${MY_VALUE:-«hunter2»}'),
  header('X-Upstream', 'Bearer «made-up-value»'),
  header('Cookie', 'theme=dark; sid=«abc123»'),
  header('X-Session-Id', `«${HEX}»`),
  header('X-Goog', `«AIza${KEY}»`),
  url('https://mcp.example.com/«a1b2c3d4e5f6a7»/sse'),
  url('https://mcp.example.com/mcp?key=«abc123»&page=2'),
  url(`https://mcp.example.com/mcp?code=«${KEY}%3D%3D»`),
  url(`https://«${KEY}»@mcp.example.com/mcp`),
  { proxy: 'me:«hunter2»@proxy:8080' },
  { command: 'server --token «hunter» --verbose' },
  line('--dsn root:«hunter2»@tcp(db:3306)/shop'),
  line('--password «hunter»'),
  line('/user:bob /password:«builder»'),
  url(`https://mcp.example.com/s/«${KEY}==»/mcp`),
  line('--password «-x9!abc»'),
  line('--password=«a;bc=d&e»'),
  line('-u root -p «hunter2»'),
  line('-U sa -P «Welcome1»'),
  line('exec --token «3f9a1c77be0d» server'),
  line(`exec --yes some-server «${HEX}» --verbose`),
  line('--user admin:«hunter2»'),
  line(`-y some-server «${KEY}»`),
  line('run -e GITHUB_PAT=«abcdef» image'),
  line('--headers X-Api-Key «hunter2»'),
  line('--header=Authorization:«hunter2»'),
  line('--from git+https://me:«hunter2»@git.example.com/o/r@v1.2'),
  args('--config', JSON.stringify(JSON.stringify({ region: 'eu', apiKey: '«hunter2»' }))),
  args('-c', 'API_KEY=«hunter2» exec server'),
  args('-c', 'curl -H "X-Api-Key: «hunter2»" localhost | server --secret «swordfish»'),
]

export const ORDINARY = [
  ...variables(`
    PGUSER=report_reader1
    PGPORT=5432
    DATABASE_URL=postgres://app@db:5432/d8f7g6h5j4k3l2?sslmode=require
    DSN=sqlite:///data/shop.db?mode=ro
    ODBC_CONN=Server=db;Database=shop;Trusted_Connection=yes
    MAX_TOKENS=4096
    THINKING_TOKENS=128000
    USE_TOKEN=true
    TOKEN_FILE=token.json
    TOKEN_URL=https://login.example.com/oauth2/token
    GOOGLE_APPLICATION_CREDENTIALS=/srv/key.json
    SSH_KEY=~/.ssh/id_ed25519
    JIRA_PROJECT_KEY=PLATFORM
    AUTH_TYPE=oauth2
    AZURE_TENANT_ID=0b9c6f1e-3d4a-4c8b-9e2f-7a1d5c3b8e90
    OAUTH_CLIENT_ID=${KEY}
    OPENAI_ORG_ID=org-x7Kq2mZ9vB4nT8wL3pR6yD1f
    SLACK_CHANNEL_IDS=C01AB2CD3EF,C04GH5IJ6KL
    MODEL=Qwen2.5-72B-Instruct
    EMBEDDINGS=sentence-transformers/all-MiniLM-L6-v2
    BASE=https://a1b2c3d4e5f6a7b8.example.com:8443/v1/@me
    STORE=/nix/store/0c7h2k9x4mzq8w1v5b3n6f2d9s8l4j1p-nodejs/bin
    DATA=C:\\Users\\me\\a1b2c3d4e5f6a7b8
    DATA=\${HOME}/.cache/server
    LEVEL=\${LEVEL:-info}
    API_KEY=\${API_KEY:-}
    TZ=America/Argentina/Buenos_Aires
    GREETING=Hello, World! It's 5 o'clock.
    PROMPT=请用中文回答，不要超过100字
    PATTERN=^[A-Z]+-\\d{1,4}$
    SCOPES=repo secrets:read keys:list
    CONTACT=John2@Example.com
    CONFIG={"region":"eu-west-1","maxTokens":4096,"auth":{"type":"none"}}
    NODE_OPTIONS=--max-old-space-size=4096 --enable-source-maps
    PYTHONPATH=src:/home/me/.cache/uv/${KEY}/lib
    LD_LIBRARY_PATH=:/nix/store/0c7h2k9x4mzq8w1v5b3n6f2d9s8l4j1p-gcc/lib
    KRB5CCNAME=FILE:/tmp/krb5cc_1000_${KEY}
    CUDA_VISIBLE_DEVICES=GPU-0b9c6f1e-3d4a-4c8b-9e2f-7a1d5c3b8e90
    VAULT=/Users/me/Library/Application Support/notes/0B9C6F1E-3D4A-4C8B-9E2F-7A1D5C3B8E90/data
    VAULT=data/notes/0b9c6f1e-3d4a-4c8b-9e2f-7a1d5c3b8e90
    VAULT=\${HOME}/笔记/0b9c6f1e-3d4a-4c8b-9e2f-7a1d5c3b8e90
    GITHUB_REPOSITORY=acme/shop@develop
    TOOLS=read edit list delete
    STAMP=%Y-%m-%dT%H:%M:%S
    MATCH=^[A-Za-z0-9_-]+$
    RANDOM_SEED=20260728
    SINCE=2026-07-28T10:00:00Z`),
  header('X-Project-Key', 'payments-platform-eu'),
  header('User-Agent', 'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36'),
  header('Authorization', 'Basic ${USER}:${PASSWORD}'),
  header('Authorization', 'Custom id=1, proof=${PROOF}'),
  url('https://api.githubcopilot.com/mcp/x/issues/readonly'),
  url('https://mcp.supabase.com/mcp?project_ref=qhzvkwtrbnxmcplaqwrt&read_only=true'),
  url('http://localhost:8080/users/me@example.com/mcp'),
  line('-y @modelcontextprotocol/server-filesystem@2026.8.31 . ~/notes'),
  line('run -A npm:some-server@1.2.0 jsr:@scope/server github:owner/repo@main'),
  line('run github.com/owner/server/cmd@latest owner/server@v2'),
  line(`--from git+https://github.com/owner/repo@${HEX}12345678 server`),
  line('--from git+ssh://git@github.com:owner/repo@v1 git@github.com:owner/repo.git'),
  line(`run -i --rm -e GITHUB_TOKEN -u 1000:1000 -p 8080:80 ghcr.io/org/server:1.0@sha256:${HEX}${HEX}`),
  line('run -v /run/secrets:/run/secrets valkey/valkey:8.1-alpine valkey://localhost:6379'),
  line('--key-file /etc/server.pem --key /home/me/.ssh/id_ed25519 --credentials credentials.json'),
  line('--no-token serve --password --read-only --token-env GITHUB_TOKEN'),
  line('--max-tokens 10000000 --auth interactive-browser --partition-key customer_identifier'),
  line('--repo acme/shop@release-2 --action=acme/deploy@dev my-org/shop@dev'),
  line('exec -i -e MODE=fast -u root 3f9a1c77be0d node server.js'),
  line(`exec -i ${HEX}${HEX} server`),
  line('exec -i -n tools mcp-7d9f8b6c5d-x2k4q -- server'),
  line('Azure.Mcp@0.5.1 --with PyYAML>=6.0.1 --format={{.Name}}|{{.ID}}'),
  line('run -u node -p 8080:80 -P image'),
  line('-u -m server -p staging -v /secrets:/secrets'),
  line('--header Authorization:${AUTH_HEADER} --token'),
  line('node_modules/@scope/server/dist/index.js me@host:/srv/data **/*.{ts,tsx}'),
  args('-c', 'exec server --token "$GITHUB_TOKEN" --password $(pass show db)'),
]

/** The settings without the marks, and what the marks held. */
export function unmarked(form) {
  const text = JSON.stringify(form)
  const secrets = [...text.matchAll(/«(.*?)»/g)].map(([, secret]) => JSON.parse(`"${secret}"`))
  return { settings: JSON.parse(text.replace(/[«»]/g, '')), secrets }
}
