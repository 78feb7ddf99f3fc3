package queens

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/grounds"
)

// groundsIn returns steps whose queens alone attack all the attacked squares
// of a line, and none that it could do without.
func (s *search) groundsIn(l line) []int {
	attacks := make([]uint32, len(s.placed))
	queens := make([]int, 0, len(s.placed)) // they count into placed from 1
	var all, given uint32
	for i, square := range s.placed {
		attacks[i] = s.attacksIn(l, square)
		if all |= attacks[i]; s.placedBy.By(s.Rank(square)) == grounds.Start {
			given |= attacks[i]
		} else {
			queens = append(queens, i+1)
		}
	}
	steps := grounds.Minimal(queens, func(kept []int) bool {
		attacked := given
		for _, i := range kept {
			attacked |= attacks[i-1]
		}
		return attacked == all
	})
	for at, i := range steps {
		steps[at] = s.placedBy.By(s.Rank(s.placed[i-1]))
	}
	return steps
}

// attacksIn returns, as bits, the squares of a line that a queen outside it attacks.
func (p *position) attacksIn(l line, square int) uint32 {
	along, away := p.File(square), p.Rank(square)-l.row
	if l.row == trace.None {
		along, away = p.Rank(square), p.File(square)-l.column
	}
	straight, away := uint32(1)<<along, max(away, -away)
	return (straight | straight<<away | straight>>away) & (1<<p.Ranks - 1)
}
