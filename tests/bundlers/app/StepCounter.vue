<script setup>
import { computed, ref } from 'vue'
import PhotoCard from './PhotoCard.vue'

const props = defineProps({ step: { type: Number, default: 2 } })
const count = ref(0)
const { tint } = { tint: 'teal' }
const label = computed(() => `Counted ${count.value} in steps of ${props.step}`)
</script>

<template>
  <div class="counter" :title="tint">
    <img src="./leaf.svg" alt="">
    <PhotoCard :title="label" @like="count += step" />
  </div>
</template>

<style scoped>
.counter { color: v-bind(tint) }
</style>
