// Another dsh process on the same home. A number asks for that many parallel calls, and is answered with their texts.
import { hostWith } from './host.js'
import { lifetime } from './util.js'

const { config, home, env } = JSON.parse(process.argv[2])
Object.assign(process.env, env)
const { now } = Date
if (env?.CLOCK_AHEAD_MS) Date.now = () => now() + env.CLOCK_AHEAD_MS
const run = lifetime()
const host = await hostWith(run, config, { home })
const calls = count => Promise.all(Array.from({ length: count }, () => host.echo()))
process.on('message', async asked => process.send(asked === 'state' ? host.status().state : await calls(asked)))
process.on('disconnect', () => run.end())
process.send('ready')
