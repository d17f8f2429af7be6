require('./proofs').proveMoves('vuetify')
