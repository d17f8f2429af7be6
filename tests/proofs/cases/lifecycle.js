const { component } = require('../../support/proofs')

const toggling = {
  'App.vue': component('<div><clock v-if="shown" /></div>', `import Clock from './Clock.vue'
export default { components: { Clock }, data: () => ({ shown: true }) }`),
}
const steps = [{ set: { shown: false } }]
const clock = script => ({ 'Clock.vue': component('<time />', script) })

module.exports = {
  'a component and its mixin': {
    rule: 'renamed-hook',
    steps,
    files: {
      ...toggling,
      ...clock(`import ticking from './ticking'\nexport default { mixins: [ticking], destroyed() { log('gone') } }`),
      'ticking.js': `const beforeDestroy = () => log('stops')\nexport default { beforeDestroy }\n`,
    },
    written: { 'ticking.js': /\{ beforeUnmount: beforeDestroy \}/ },
    same: {
      ...clock(`import pool from './ticking'\nexport default { mounted() { pool.destroyed() } }`),
      'ticking.js': `export default { size: 2, destroyed() { log('closed') } }\n`,
    },
  },
  'a flag that has the name of the hook': {
    rule: 'renamed-hook',
    steps,
    files: { ...toggling, ...clock('export default { props: [], destroyed() { log(this.destroyed); this.destroyed = true } }') },
    written: { 'Clock.vue': /unmounted\(\) \{ log\(this\.destroyed\)/ },
  },
  'it never ran before': {
    rule: 'awakened-hook',
    steps,
    files: { ...toggling, ...clock(`export default { data: () => ({ a: 1 }), unmounted() { log('gone') } }`) },
    left: /meant/,
    same: clock(`const stop = () => log('gone')\nexport default { unmounted: stop, destroyed: stop }`),
  },
  'a hook that is called through the options': {
    rule: 'hook-list',
    steps: [{ fire: 'click' }, ...steps],
    files: {
      ...toggling,
      'Clock.vue': component('<time @click="reset" />', `import ticking from './ticking'
export default { mixins: [ticking], mounted() { log('own start') }, created() { log('made') }, methods: {
  reset() {
    this.$options.beforeDestroy[0].call(this)
    this.$options.mounted.forEach(hook => hook.call(this))
    for (const hook of this.$options.created) hook.call(this)
  },
} }`),
      'ticking.js': `export default { mounted() { log('starts') }, beforeDestroy() { log('stops', this.$options.beforeDestroy.length) } }\n`,
    },
    same: {
      ...clock(`import job from './ticking'\nexport default { mounted() { log(job.$options.mounted[0], Boolean(this.$options.mounted)) } }`),
      'ticking.js': 'export default { $options: { mounted: [1] } }\n',
    },
  },
}
