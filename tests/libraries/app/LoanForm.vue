<template>
  <el-form size="mini">
    <el-form-item label="Book">
      <el-select @input="chosen = `Lending ${title}`" v-model="title">
        <el-option v-for="each in ['Kim', 'Walden']" :key="each" :value="each" :label="each" />
      </el-select>
    </el-form-item>
    <el-form-item label="Due">
      <el-date-picker v-model="due" format="dd.MM.yyyy" value-format="yyyy-MM-dd" />
    </el-form-item>
    <p class="chosen">{{ chosen }}</p>
    <el-button class="save" type="primary" @click.native.prevent="$emit('save', { title, due })">Save</el-button>
  </el-form>
</template>

<script>
export default {
  data: () => ({ title: '', due: '2024-02-05', chosen: '' }),
}
</script>
