package latin

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/highlight"
	"example.com/glassbox/solvers/puzzle"
)

// This file words the lower rungs of a hint. They name places and never a digit: even
// an elimination's digit is often the one that the move places.

// advise turns reasoning that ends by placing a digit into advice.
func (s *sheet) advise(r reasoning) puzzle.Advice {
	last := r.kept[len(r.kept)-1]
	placed := last.Set[slices.IndexFunc(last.Set, func(c trace.Change) bool { return c.Slot < s.Cells })]
	a := puzzle.Advice{Move: puzzle.Move{Slot: placed.Slot, Value: placed.Value}, Forced: true, Steps: s.remarks(r)}
	a.Rule = hardest(a.Steps)
	a.Where, a.Evidence = s.pointTo(last, placed.Slot, a.Steps[len(a.Steps)-1])
	if len(a.Steps) == 1 {
		return a
	}
	inProof := false
	for i, step := range r.kept[:len(r.kept)-1] {
		switch reason := s.narrator.Book().Reason(step); {
		case reason.OpensBranch():
			inProof = true
			a.Clues = append(a.Clues, s.proofClue(a.Steps[i]))
		case reason.ClosesBranch():
			inProof = false
		case !inProof:
			a.Clues = append(a.Clues, s.clue(a.Steps[i]))
		}
	}
	if len(a.Clues) == 0 {
		return a
	}
	// Start where the rule that the next rung names is to be found.
	start := s.region(a.Steps[slices.IndexFunc(a.Steps, func(r puzzle.Remark) bool { return r.Rule == a.Rule })], placed.Slot)
	a.Where = puzzle.Remark{
		Text:  trace.Msgf("No digit can be placed straight away: some pencil marks must be struck out first. Start by looking at %s.", s.narrator.PlaceName(start)),
		Marks: []trace.Mark{highlight.Place(trace.Because, start)},
	}
	a.Clues = append(a.Clues, a.Evidence)
	a.Evidence.Text = trace.Msg("Pencil in the marks, and work through these clues in order.")
	return a
}

// pointTo says where a step places its digit, and what to notice there.
func (s *sheet) pointTo(step *trace.Step, cell int, said puzzle.Remark) (where, evidence puzzle.Remark) {
	because, _ := s.placesOf(said)
	at := cell
	if i := slices.IndexFunc(because, s.isUnit); i >= 0 {
		at = because[i]
	}
	name, book := s.narrator.PlaceName(at), s.narrator.Book()
	where = puzzle.Remark{Text: trace.Msgf("Look at %s.", name), Marks: []trace.Mark{highlight.Place(trace.Subject, at)}}
	because = slices.DeleteFunc(because, func(slot int) bool { return slot == at || slot == cell })
	evidence.Marks = slices.Clone(where.Marks)
	for _, slot := range because {
		evidence.Marks = append(evidence.Marks, highlight.Place(trace.Because, slot))
	}
	cells := slices.DeleteFunc(because, func(slot int) bool { return slot >= s.Cells })
	questions := book.Reason(step).Questions
	switch asked := slices.IndexFunc(questions, func(q trace.Question) bool { return q.Topic == trace.WhichValue }); {
	case asked >= 0:
		evidence.Text = trace.InEach(func(lang trace.Lang) string { return book.Fill(questions[asked].Prompt, step, lang) })
		if len(cells) > 0 {
			evidence.Text = trace.Msgf("See what stands at %s. %s", s.narrator.PlaceNames(cells), evidence.Text)
		}
	case at == cell:
		evidence.Text = trace.Msgf("Only one digit works in %s. Which?", name)
	case len(cells) > 0:
		evidence.Text = trace.Msgf("Follow the digit at %[1]s. Where can that digit still go in %[2]s?", s.narrator.PlaceNames(cells), name)
	default:
		evidence.Text = trace.Msgf("One digit is now a pencil mark in only one cell of %s. Which?", name)
	}
	return where, evidence
}

func (s *sheet) isUnit(slot int) bool { return slot >= 2*s.Cells && slot < s.Slots() }

// placesOf returns the places that a step gives as evidence, and those that it strikes marks from.
func (s *sheet) placesOf(r puzzle.Remark) (because, struck []int) {
	for _, m := range r.Marks {
		if place := s.narrator.Book().Place(m.Slot); m.Role == trace.Removed {
			struck = append(struck, place)
		} else {
			because = append(because, place)
		}
	}
	slices.Sort(because)
	slices.Sort(struck)
	return slices.Compact(because), slices.Compact(struck)
}

// region returns the slot of a unit where a step's evidence lies, or else of one that holds the given cell.
func (s *sheet) region(r puzzle.Remark, cell int) int {
	because, struck := s.placesOf(r)
	if i := slices.IndexFunc(because, s.isUnit); i >= 0 {
		return because[i]
	}
	cells := slices.DeleteFunc(slices.Concat(because, struck), func(slot int) bool { return slot >= s.Cells })
	if len(cells) > 0 {
		cell = cells[0]
	}
	return 2*s.Cells + s.homes[cell][len(s.homes[cell])-1].unit
}

// clue tells an elimination without its digits.
func (s *sheet) clue(step puzzle.Remark) (r puzzle.Remark) {
	because, struck := s.placesOf(step)
	for _, slot := range because {
		r.Marks = append(r.Marks, highlight.Place(trace.Because, slot))
	}
	for _, slot := range struck {
		r.Marks = append(r.Marks, highlight.Place(trace.Subject, slot))
	}
	named := slices.DeleteFunc(because, func(slot int) bool { return slot >= s.Slots() })
	if len(named) == 0 {
		r.Text = trace.Msgf("%s: strike what you can from %s.", step.Rule.Name, s.narrator.PlaceNames(struck))
	} else {
		r.Text = trace.Msgf("%s: look at %s. That strikes something from %s.",
			step.Rule.Name, s.narrator.PlaceNames(named), s.narrator.PlaceNames(struck))
	}
	return r
}

func (s *sheet) proofClue(supposition puzzle.Remark) puzzle.Remark {
	cell := supposition.Marks[0].Slot
	return puzzle.Remark{
		Text:  trace.Msgf("Suppose each pencil mark of %s in turn, and follow what it forces. One of them ends in a contradiction.", s.narrator.PlaceName(cell)),
		Marks: []trace.Mark{highlight.Place(trace.Subject, cell)},
	}
}

// adviseGuess gives the known solution's digit for the cell with the fewest candidates.
func (s *sheet) adviseGuess(g *Grid) puzzle.Advice {
	best := trace.None
	for cell := range s.Cells {
		if g.Digit(cell) == 0 && (best == trace.None || g.Marks(cell).Len() < g.Marks(best).Len()) {
			best = cell
		}
	}
	m, name, marks := puzzle.Move{Slot: best, Value: s.solution[best]}, s.narrator.PlaceName(best), []trace.Mark{highlight.Place(trace.Subject, best)}
	return puzzle.Advice{
		Move:  m,
		Where: puzzle.Remark{Text: trace.Msgf("Look at %s.", name), Marks: marks},
		Rule: puzzle.Rule{
			Code: "guess", Name: trace.Msg("Guess"), Rank: guessRank,
			Lesson: trace.Msg("A guess is the last resort. Either the puzzle has several solutions, or it needs deeper reasoning than this solver knows."),
		},
		Evidence: puzzle.Remark{Marks: marks, Text: trace.Msgf("No cell has fewer pencil marks than %s. Try one of them, and take it back if it leads to a dead end.", name)},
		Steps: []puzzle.Remark{{
			Text:  trace.Msgf("Put %[1]s in %[2]s. No rule that was found forces it, but a search shows that it leads to a solution.", s.Symbols[m.Value-1], name),
			Marks: []trace.Mark{{Role: trace.Subject, Slot: best, Value: m.Value}},
		}},
	}
}
