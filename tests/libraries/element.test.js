require('./proofs').proveMoves('element')
