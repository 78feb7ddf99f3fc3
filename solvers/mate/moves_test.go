package mate

import (
	"strings"
	"testing"

	"github.com/corentings/chess/v2"
)

const kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -"

func mustParse(tb testing.TB, fen string) position {
	tb.Helper()
	var r reading
	_, err := r.readFEN(strings.Fields(fen), 1)
	if err != nil {
		tb.Fatal(err)
	}
	return r.start
}

// perft counts the lines of play of a given length.
func perft(p *position, depth int) (lines int) {
	var room [mostMoves]move
	moves := p.legalMoves(room[:0])
	if depth == 1 {
		return len(moves)
	}
	for _, m := range moves {
		next := p.after(m)
		lines += perft(&next, depth-1)
	}
	return lines
}

func libraryPerft(p *chess.Position, depth int) (lines int) {
	moves := p.ValidMoves()
	if depth == 1 {
		return len(moves)
	}
	for i := range moves {
		lines += libraryPerft(p.Update(&moves[i]), depth-1)
	}
	return lines
}

// The standard positions, which between them have every special move and its traps.
func TestPerft(t *testing.T) {
	for _, c := range []struct {
		fen          string
		depth, lines int
	}{
		{"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", 5, 4_865_609},
		{kiwipete, 4, 4_085_603},
		{"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 5, 674_624},
		{"r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -", 4, 422_333},
		{"rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ -", 4, 2_103_487},
	} {
		p := mustParse(t, c.fen)
		if got := perft(&p, c.depth); got != c.lines {
			t.Errorf("%s has %d lines of %d plies, want %d", c.fen, got, c.depth, c.lines)
		}
	}
}

func BenchmarkPerft(b *testing.B) {
	run := func(name string, count func() int) {
		b.Run(name, func(b *testing.B) {
			lines := 0
			for b.Loop() {
				lines += count()
			}
			b.ReportMetric(float64(lines)/b.Elapsed().Seconds()/1e6, "Mnodes/s")
		})
	}
	ours := mustParse(b, kiwipete)
	run("glassbox", func() int { return perft(&ours, 3) })
	run("corentings", func() int {
		var theirs chess.Position
		if err := theirs.UnmarshalText([]byte(kiwipete + " 0 1")); err != nil {
			b.Fatal(err)
		}
		return libraryPerft(&theirs, 3)
	})
}
