// Prints the whole-build times of docs/performance.md: the sample app with each component there many times.
const { build, layOut } = require('./sample')

const COPIES = 200
const RUNS = 3
const HOSTS = [
  ['webpack, vue-loader 15', 'vue27', 'webpack'],
  ['Vite, plugin-vue2', 'vue27', 'vite'],
  ['webpack, vue-loader 17', 'vue3', 'webpack'],
  ['Vite, plugin-vue', 'vue3', 'vite'],
]

console.log('| Host | Official, ms | duovue, ms | Saved |\n|---|---|---|---|')
for (const [title, version, host] of HOSTS) {
  const dir = layOut(version, `timed-${host}`, COPIES)
  const runs = Array.from({ length: RUNS }, () =>
    ['official', 'settings'].map(compiler => build(dir, host, 'production', compiler).milliseconds))
  const [official, ours] = [0, 1].map(column => Math.min(...runs.map(run => run[column])))
  console.log(`| ${title} | ${official.toFixed(0)} | ${ours.toFixed(0)} | ${(100 - 100 * ours / official).toFixed(0)}% |`)
}
