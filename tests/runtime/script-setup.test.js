// Templates compiled from the command line reach the bindings of their <script setup>.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { openApp } = require('./page')

const SHARED = {
  'helpers.mjs': `
    import { ref } from 'vue'
    export const shout = text => text.toUpperCase()
    export const shared = ref('shared')
    export const useToggle = () => ({ on: ref(false) })
    export const vMark = (element, { value }) => { element.title = value }`,
}

const JAVASCRIPT = {
  ...SHARED,
  'App.vue': `
    <script>
    const VERSION = 'v1'
    </script>

    <script setup>
    import { computed, onMounted, reactive, ref } from 'vue'
    import CountLabel from './CountLabel.vue'
    import { shared, shout as loud, useToggle, vMark } from './helpers.mjs'
    const count = ref(1), text = ref('a'), field = ref()
    const double = computed(() => count.value * 2)
    const state = reactive({ rows: ['x', 'y'] })
    const { on } = useToggle()
    const LIMIT = 3
    let loose = 'loose'
    function reset() { count.value = 0 }
    onMounted(() => { field.value.name = 'found' })
    </script>

    <template>
      <div>
        <p>{{ VERSION }} {{ LIMIT }} {{ loose }} {{ shared }} {{ loud(text) }} {{ double }} {{ on }}</p>
        <count-label :count="count" unit="kg" />
        <CountLabel v-for="(text, count) in state.rows" :key="text" :count="count" :unit="text" />
        <input ref="field" v-model="text" v-mark="count">
        <button class="more" @click="count++; on = !on">more</button>
        <button class="reset" @click="reset">reset</button>
      </div>
    </template>`,
  'CountLabel.vue': `
    <script setup>
    const props = defineProps({ count: Number, unit: String })
    </script>

    <template><b>{{ count }}{{ props.unit }}</b></template>`,
}

const typescript = (propsType, expression) => ({
  ...SHARED,
  'types.ts': 'export interface Props { label: string; size?: number }',
  'App.vue': `
    <script setup lang="ts">
    import { ref, type Ref } from 'vue'
    import SizedLabel from './SizedLabel.vue'
    import { vMark } from './helpers.mjs'
    enum Step { Small = 1, Large = 10 }
    const size: Ref<number> = ref<number>(Step.Small)
    const grow = (by: number): void => { size.value += by }
    </script>

    <template><SizedLabel v-mark="size" label="box" :size="${expression}" @grow="grow(Step.Large)" /></template>`,
  'SizedLabel.vue': `
    <script setup lang="ts">
    ${propsType}
    withDefaults(defineProps<Props>(), { size: 0 })
    const emit = defineEmits<{ (event: 'grow'): void }>()
    </script>

    <template><b @click="emit('grow')">{{ label }} {{ size }}</b></template>`,
})

// Vue 2.7 takes neither an imported props type nor TypeScript in a template.
const TYPESCRIPT = {
  2: typescript('interface Props { label: string; size?: number }', 'size'),
  3: typescript(`import type { Props } from './types'`, '(size as number)!'),
}

for (const vue of [2, 3]) {
  test(`JavaScript bindings work under Vue ${vue}`, async t => {
    const page = await openApp(t, { vue, source: JAVASCRIPT })
    assert.deepEqual(page.texts('p, b'), ['v1 3 loose shared A 2 false', '1kg', '0x', '1y'])
    await page.perform({ fire: 'click', on: '.more' })
    await page.perform({ fire: 'input', on: 'input', value: 'typed' })
    assert.deepEqual(page.texts('p, b'), ['v1 3 loose shared TYPED 4 true', '2kg', '0x', '1y'])
    await page.perform({ fire: 'click', on: '.reset' })
    assert.deepEqual(page.all('input').map(({ name, title }) => [name, title]), [['found', '0']])
    assert.deepEqual([page.errors, page.warnings], [[], []])
  })

  test(`TypeScript bindings work under Vue ${vue}`, async t => {
    const page = await openApp(t, { vue, source: TYPESCRIPT[vue] })
    assert.equal(page.html(), '<b title="1">box 1</b>')
    await page.perform({ fire: 'click' })
    assert.equal(page.html(), '<b title="11">box 11</b>')
    assert.deepEqual([page.errors, page.warnings], [[], []])
  })
}

test('destructured props and models work under Vue 3', async t => {
  const source = {
    'App.vue': `
      <script setup>
      import { ref } from 'vue'
      import NameField from './NameField.vue'
      const name = ref('a')
      </script>
      <template><NameField v-model="name" hint-text="hint" /><p>{{ name }}</p></template>`,
    'NameField.vue': `
      <script setup>
      const { hintText: hint, width = 5 } = defineProps(['hintText', 'width'])
      const model = defineModel()
      </script>
      <template><input v-model="model" :placeholder="hint" :size="width"></template>`,
  }
  const page = await openApp(t, { vue: 3, source })
  await page.perform({ fire: 'input', on: 'input', value: 'b' })
  assert.equal(page.html(), '<input placeholder="hint" size="5" .value="b"></input><p>b</p>')
  assert.deepEqual([page.errors, page.warnings], [[], []])
})
