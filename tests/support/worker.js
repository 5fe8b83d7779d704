// Another dsh process on the same home. Each message asks for that many parallel calls, and is answered with their texts.
import { hostWith } from './host.js'
import { lifetime } from './util.js'

const { config, home } = JSON.parse(process.argv[2])
const run = lifetime()
const host = await hostWith(run, config, { home })
process.on('message', async calls => process.send(await Promise.all(Array.from({ length: calls }, () => host.echo()))))
process.on('disconnect', () => run.end())
process.send('ready')
