package latin

import "testing"

func TestASpotThatAFishStrikesIsInNoLayout(t *testing.T) {
	const size, digit = 6, 1
	g := NewGrid(&Square{Shape: NewShape(size, 2, 3), Givens: make([]int, size*size)})
	if !g.allSpotsInLayouts(digit) {
		t.Error("an empty grid has a spot that is in no layout")
	}
	for _, row := range []int{0, 2} {
		for _, column := range []int{1, 2, 4, 5} {
			g.strike(row*size+column, digit)
		}
	}
	fish := XWing.Find(g)
	if fish == nil || g.allSpotsInLayouts(digit) {
		t.Fatal("the X-wing is missed")
	}
	if g.apply(fish); !g.allSpotsInLayouts(digit) {
		t.Error("after the X-wing, a spot is still in no layout")
	}
}
