// Taking and printing measurements.
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'

export const missed = []

/** How often a measurement that starts dsh is repeated. BENCH_ROUNDS gives a quicker run, or a steadier one. */
export const roundsOr = usual => Number(process.env.BENCH_ROUNDS ?? usual)

const short = value => Number(value.toPrecision(value < 1000 ? 3 : String(Math.round(value)).length))

export function report(what, text, met) {
  if (met === false) missed.push(what)
  console.log(`  ${met === undefined ? '    ' : met ? 'ok  ' : 'MISS'} ${what}: ${text}`)
}

export function reportRatio(what, value, reference, unit, most) {
  const ratio = value / reference
  const text = `${short(value)} / ${short(reference)} ${unit} = ${ratio.toFixed(2)}${most ? ` (at most ${most})` : ''}`
  report(what, text, most && ratio <= most)
}

export function reportLimit(what, value, unit, most) {
  report(what, `${short(value)} ${unit} (under ${most})`, value < most)
}

export const median = values => values.toSorted((a, b) => a - b)[values.length >> 1]

export async function timed(work) {
  const start = performance.now()
  await work()
  return performance.now() - start
}

/** After a collection. */
export function heapMegabytes() {
  setFlagsFromString('--expose-gc')
  runInNewContext('gc')()
  return process.memoryUsage().heapUsed / 2 ** 20
}

/** Each contestant's results. They take turns, and each round another starts, so that all see the same machine. */
export async function inTurns(rounds, contestants) {
  const names = Object.keys(contestants)
  const results = Object.fromEntries(names.map(name => [name, []]))
  for (let round = 0; round < rounds; round++) {
    for (const name of [...names.slice(round % names.length), ...names.slice(0, round % names.length)])
      results[name].push(await contestants[name]())
  }
  return results
}

export async function medians(rounds, contestants) {
  return Object.fromEntries(
    Object.entries(await inTurns(rounds, contestants)).map(([name, values]) => [name, median(values)]),
  )
}
