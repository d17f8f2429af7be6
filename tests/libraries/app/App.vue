<template>
  <div>
    <el-menu default-active="open" @select="shown = $event">
      <el-submenu index="loans">
        <template slot="title">Loans</template>
        <el-menu-item index="open">Open</el-menu-item>
        <el-menu-item index="late">Late</el-menu-item>
      </el-submenu>
    </el-menu>
    <el-input class="search" :value="search" size="mini" @input="search = $event" @keyup.enter.native="search = ''" />
    <el-table :data="page" size="medium">
      <el-table-column prop="title" label="Title" />
      <el-table-column label="Due">
        <template slot-scope="{ row }">{{ row.due }}</template>
      </el-table-column>
    </el-table>
    <el-pagination :current-page.sync="pageNumber" :page-size="2" :total="found.length" layout="prev, next" />
    <el-button class="lend" size="mini" @click="lending = true">Lend a book</el-button>
    <el-dialog :visible.sync="lending" title="New loan" custom-class="loan-dialog">
      <loan-form @save="save" />
    </el-dialog>
  </div>
</template>

<script>
import LoanForm from './LoanForm.vue'

export default {
  components: { LoanForm },
  data: () => ({
    loans: [
      { title: 'Emma', due: '2024-02-01', late: true },
      { title: 'Dracula', due: '2024-03-09' },
      { title: 'Ivanhoe', due: '2024-03-12' },
    ],
    shown: 'open',
    search: '',
    pageNumber: 1,
    lending: false,
  }),
  computed: {
    found() {
      return this.loans.filter(loan => loan.title.includes(this.search) && (loan.late || this.shown === 'open'))
    },
    page() {
      return this.found.slice(2 * this.pageNumber - 2, 2 * this.pageNumber)
    },
  },
  methods: {
    save(loan) {
      this.loans.unshift(loan)
      this.lending = false
    },
  },
}
</script>
