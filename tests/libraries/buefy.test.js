require('./proofs').proveMoves('buefy')
