<template>
  <figure style="margin: 0">
    <figcaption>{{ title }}</figcaption>
    <button type="button" @click.stop="$emit('like')">Like</button>
    <slot name="footer" :length="title.length">No details</slot>
  </figure>
</template>

<script>
export default { props: { title: String } }
</script>
