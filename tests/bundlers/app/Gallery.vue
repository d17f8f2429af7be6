<template>
  <section class="gallery" :class="{ empty: !shown.length }">
    <header>
      <h2>Gallery &amp; notes</h2>
      <img src="./leaf.svg" srcset="./leaf.svg 1x, ./leaf.svg#large 2x" alt="A leaf">
    </header>
    <!-- Typing narrows the list. -->
    <input v-model.trim="search" placeholder="Search" @keyup.esc="search = ''">
    <photo-card v-for="photo in shown" :key="photo" :title="photo" @like="likes++">
      <template #footer="{ length }">{{ length }} letters</template>
    </photo-card>
    <p v-if="likes">{{ likes }} likes</p>
    <p v-else>No likes yet</p>
  </section>
</template>

<script>
import PhotoCard from './PhotoCard.vue'

export default {
  components: { PhotoCard },
  data: () => ({ photos: ['Fern', 'Moss', 'Birch'], search: '', likes: 0 }),
  computed: {
    shown() {
      return this.photos.filter(photo => photo.includes(this.search))
    },
  },
}
</script>

<style scoped>
.gallery { display: grid; gap: 1em }
</style>
