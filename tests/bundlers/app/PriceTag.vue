<template functional>
  <em :title="props.amount">{{ props.amount | currency }}</em>
</template>
