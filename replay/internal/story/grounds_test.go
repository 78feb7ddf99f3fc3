package story

import (
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers"
)

func TestNoStepThatIsNeededRestsOnAnIdleOne(t *testing.T) {
	idle := 0
	for _, id := range []string{"sudoku", "kenken"} {
		p, _ := solvers.Find(id)
		for _, example := range p.Examples {
			run, book := recorded(t, p, p.Strategies[0], example, 3000)
			g, err := readGrounds(t.Context(), run, book)
			if err != nil {
				t.Fatal(err)
			}
			idleUntil := 0
			_ = run.Each(t.Context(), trace.Range{}, func(c *trace.Cursor) error {
				if idleUntil = max(idleUntil, g.idle[c.N()]); c.N() <= idleUntil {
					idle++
					return nil
				}
				for _, ground := range c.Step().RestsOn {
					if g.IsIdle(ground) {
						t.Errorf("%s/%s: step %d rests on the idle step %d", id, example.ID, c.N(), ground)
					}
				}
				return nil
			})
		}
	}
	if idle == 0 {
		t.Error("no step was idle")
	}
}
