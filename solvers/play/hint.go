package play

import (
	"context"
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// The levels of the ladder of hints.
const (
	LevelWhere    = 1 + iota // where to look
	LevelRule                // which rule
	LevelEvidence            // what to notice
	LevelMove                // the move itself
)

// State is how a position stands.
type State string

// The states.
const (
	Next       State = "next"       // it can be finished
	Mistake    State = "mistake"    // a move of the person's leaves no solution
	Solved     State = "solved"     // it is finished
	Impossible State = "impossible" // the puzzle had no solution to begin with
	Unknown    State = "unknown"    // a bounded search could not tell
)

// Hint is one rung of the ladder, or the result of a check.
type Hint struct {
	State State `json:"state"`
	Level int   `json:"level,omitempty"`
	// Remark is the hint, to be shown on the person's board.
	Remark
	// Steps are the reasoning behind it, to be shown one after another.
	Steps []Remark `json:"steps,omitempty"`

	// Only [LevelMove] has the rest: the move to make or, for a mistake, the wrong one.
	Action *Action `json:"action,omitempty"`
	Place  string  `json:"place,omitempty"`
	Value  string  `json:"value,omitempty"`
}

func checkLevel(level int) error {
	if level < LevelWhere || level > LevelMove {
		return puzzle.Errorf(0, "a hint’s level is 1, 2, 3 or 4, not %d", level)
	}
	return nil
}

// Hint leads to the first mistake or, if there is none, to the easiest next move. It
// changes nothing: to have it remembered, do an action of kind [Hinted].
func (p *Position) Hint(ctx context.Context, level int) (Hint, error) {
	if err := checkLevel(level); err != nil {
		return Hint{}, err
	}
	found, err := p.diagnose(ctx)
	if err != nil {
		return Hint{}, err
	}
	hint := p.summary(found)
	switch found.state {
	case Mistake:
		if hint = p.mistakeHint(ctx, found, level); found.unsure {
			hint.Text = sentences(hint.Text, mayBeEarlier)
		}
	case Next, Unknown:
		s := p.state()
		if advice, ok := p.game.Next(ctx, s); ok {
			hint = p.nextHint(s, advice, level)
			if found.state == Unknown {
				hint.Text = sentences(hint.Text, ifRightSoFar)
			}
		} else if found.state == Next {
			hint = Hint{State: Unknown, Remark: Remark{Text: noMoveFound}}
		}
	}
	hint.Level = level
	return hint, ctx.Err()
}

// Check says whether the puzzle can still be finished, and gives away no more than that.
func (p *Position) Check(ctx context.Context) (Hint, error) {
	found, err := p.diagnose(ctx)
	return p.summary(found), err
}

var (
	mayBeEarlier = trace.Msg("The search could not tell whether an earlier move was wrong too.")
	ifRightSoFar = trace.Msg("This holds if your moves so far are right, which the search could not tell.")
	noMoveFound  = trace.Msg("The puzzle can still be finished, but the search for a next move ran out of effort.")
)

func (p *Position) nextHint(s puzzle.State, advice puzzle.Advice, level int) Hint {
	hint := Hint{State: Next}
	switch level {
	case LevelWhere:
		hint.Remark = advice.Where
	case LevelRule:
		hint.Remark = Remark{Text: sentences(advice.Where.Text, ruleText(advice.Rule)), Marks: advice.Where.Marks}
	case LevelEvidence:
		hint.Remark, hint.Steps = advice.Evidence, advice.Clues
	default:
		name := p.game.Name(s, advice.Move)
		hint.Action, hint.Place, hint.Value = new(actionOf(advice.Move)), name.Place, name.Value
		hint.Text = trace.Msgf("The move is %s. These steps lead to it.", name.Text)
		if last := len(advice.Steps) - 1; last == 0 {
			hint.Text, hint.Marks = advice.Steps[0].Text, advice.Steps[0].Marks
		} else if last > 0 {
			hint.Marks, hint.Steps = advice.Steps[last].Marks, advice.Steps
		}
	}
	return hint
}

func ruleText(r puzzle.Rule) trace.Text {
	return trace.Msgf("The rule to use is “%s”. %s", r.Name, r.Lesson)
}

// sentences puts whole sentences one after another.
func sentences(texts ...trace.Text) trace.Text {
	texts = slices.DeleteFunc(texts, trace.Text.IsZero)
	joined := texts[0]
	for _, text := range texts[1:] {
		joined = trace.Msgf("%s %s", joined, text)
	}
	return joined
}
