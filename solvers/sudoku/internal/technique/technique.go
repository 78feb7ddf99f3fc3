// Package technique holds the ways in which people solve Sudoku, one to a file.
// Those that work on any Latin square are in the latin package, whose words these use.
package technique

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/latin"
)

// Stages lists the techniques from the easiest.
var Stages = []latin.Stage{
	stage("find a pair or a triple", "bir ikili ya da üçlü bul", latin.NakedPair, latin.HiddenPair, latin.NakedTriple, latin.HiddenTriple),
	stage("find a fish", "bir balık bul", latin.XWing, latin.Swordfish, latin.NakedQuad, latin.HiddenQuad, latin.Jellyfish),
}

// InProofs lists the techniques that a proof may use when singles are not enough.
var InProofs = []latin.Technique{latin.NakedPair, latin.HiddenPair}

func stage(en, tr string, techniques ...latin.Technique) latin.Stage {
	return latin.Stage{Text: trace.Text{EN: en, TR: tr}, Techniques: techniques}
}
