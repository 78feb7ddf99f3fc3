package layout

import (
	"math"
	"math/rand/v2"
	"reflect"
	"testing"
)

func TestNothingOverlapsAndTheDrawingRepeats(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for round, count := range []int{1, 2, 3, 5, 7, 9, 12, 20, 40, 90, 300} {
		nodes := make([]Node, count)
		var edges []Edge
		for i := range nodes {
			nodes[i] = Node{W: 40 + 100*random.Float64(), H: 40}
			if round%3 == 2 { // positions, some of them the same
				nodes[i].At = &Point{float64(random.IntN(4)), float64(random.IntN(4))}
			}
			for range min(i, 1+i%2) {
				edges = append(edges, Edge{From: i, To: random.IntN(i), W: 24, H: 16})
			}
		}
		d := Arrange(nodes, edges)
		if !reflect.DeepEqual(d, Arrange(nodes, edges)) {
			t.Errorf("%d nodes are drawn in two ways", count)
		}
		var all []box
		for i, p := range d.Nodes {
			all = append(all, box{p, nodes[i].W, nodes[i].H})
		}
		for i, line := range d.Lines {
			if line.Label != nil {
				all = append(all, box{*line.Label, edges[i].W, edges[i].H})
			} else if count <= 20 && nodes[0].At == nil {
				t.Errorf("of %d nodes, edge %d has no label", count, i)
			}
		}
		for i, a := range all {
			if inside := a.X >= a.w/2 && a.Y >= a.h/2 && a.X+a.w/2 <= d.Width && a.Y+a.h/2 <= d.Height; !inside {
				t.Fatalf("of %d nodes, %v is off the drawing", count, a)
			}
			for _, b := range all[:i] {
				if 2*math.Abs(a.X-b.X) < a.w+b.w && 2*math.Abs(a.Y-b.Y) < a.h+b.h {
					t.Fatalf("of %d nodes, %v overlaps %v", count, a, b)
				}
			}
		}
	}
}

func TestGivenPositionsKeepTheirShape(t *testing.T) {
	d := Arrange([]Node{{40, 40, &Point{5, 5}}, {40, 40, &Point{6, 5}}, {40, 40, &Point{5, 7}}}, nil)
	a, b, c := d.Nodes[0], d.Nodes[1], d.Nodes[2]
	if a.Y != b.Y || a.X != c.X || b.X <= a.X || math.Abs(c.Y-a.Y-2*(b.X-a.X)) > 2 {
		t.Errorf("the nodes are at %v", d.Nodes)
	}
}
