const page = ref => `<template>
  <p :ref="${ref}" />
</template>
<script setup inlined>
import { onMounted, ref } from 'vue'
const on = true, row = ref()
const keep = element => { row.value = element }
onMounted(() => log(row.value?.tagName))
</script>
`

module.exports = {
  'a bound name of a variable': {
    rule: 'dynamic-ref',
    files: { 'App.vue': page("on ? 'row' : null") },
    left: /script/,
    same: { 'App.vue': page('on ? keep : null') },
  },
}
