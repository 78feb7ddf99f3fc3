package nuts

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

var bruteForce = &puzzle.Strategy{
	ID:       "brute",
	Name:     trace.Msg("Brute force"),
	Idea:     trace.Msg("Build every whole arrangement in order, like the numbers on a counter, and test each one."),
	Cost:     trace.Msg("7 centres × 720 orders of the ring × 46,656 ways to turn it: up to 235,146,240 arrangements."),
	Weakness: trace.Msg("It learns nothing from a clash. It goes on turning the last nut while the first is still wrong."),
	Pseudocode: []puzzle.Line{
		{Text: trace.Msg("for each nut as the centre:"), Reasons: []*puzzle.Reason{nextCentre}},
		{Indent: 1, Text: trace.Msg("for each order of the other six:")},
		{Indent: 2, Text: trace.Msg("for each way to turn those six:")},
		{Indent: 3, Text: trace.Msg("if two edges clash: go on to the next"), Reasons: []*puzzle.Reason{arrangementFails}},
		{Indent: 3, Text: trace.Msg("otherwise: stop, it is solved"), Reasons: []*puzzle.Reason{arrangementFits, solved}},
		{Text: trace.Msg("there is no solution"), Reasons: []*puzzle.Reason{noCentreWorks}},
	},
	Grounds: true,
	Solve:   solveByBruteForce,
}

func solveByBruteForce(in *puzzle.Instance, log *puzzle.Log) trace.Ending {
	order := []int{0, 1, 2, 3, 4, 5, 6}
	b := bruteForcer{table{in.Data.(*set), make([]int, count)}, log}
	for tested, more := 0, true; more; more = nextOrder(order) {
		b.layOut(order)
		for moved := centre + 1; moved > centre; moved = b.nextTurns() {
			tested++
			place, c, clashes := b.firstClash()
			if !clashes {
				return b.accept(tested, moved)
			}
			b.reject(place, c, moved)
		}
	}
	log.Step(noCentreWorks).Emit()
	return trace.Ending{Outcome: trace.Unsolvable, Remark: proofread(in)}
}

// bruteForcer holds the arrangement that is being tested, which the board shows once it is judged.
type bruteForcer struct {
	table
	log *puzzle.Log
}

// layOut places the nuts in order, unturned, and announces a new centre.
func (b *bruteForcer) layOut(order []int) {
	for place, nut := range order {
		b.placed[place] = poseOf(nut, 0)
	}
	if slices.IsSorted(order[1:]) {
		b.log.Step(nextCentre, centre, b.placed[centre], order[centre]).Arg("ways", arrangements(sides))
		for nut := range count {
			b.log.Set(firstTray+nut, empty)
		}
		b.show(centre)
	}
}

func (b *bruteForcer) accept(tested, moved int) trace.Ending {
	nut := nutOf(b.placed[centre])
	b.log.Step(arrangementFits, centre, b.placed[centre], nut).Arg("tested", tested)
	b.show(moved)
	b.log.Step(solved, centre, nut).Emit()
	return b.ending(b.log)
}

func (b *bruteForcer) reject(place int, c contact, moved int) {
	pose := b.placed[place]
	b.log.Step(arrangementFails, place, nutOf(pose)).Arg("shows", b.shows[pose][c.side]).Arg("edge", edgeAt(place, c.side)).
		Arg("neighbour", b.neighbour(c)).Arg("needs", b.facing(c)).Arg("facing", edgeAt(c.other, opposite(c.side)))
	b.show(moved)
}

// show ends a step by bringing the board up to date, from the given place on.
func (b *bruteForcer) show(from int) {
	for place := from; place < count; place++ {
		b.log.Set(place, b.placed[place])
	}
	b.log.Emit()
}

// firstClash goes round the ring, checking each nut against the centre and the nut
// before it, and the last also against the first.
func (t table) firstClash() (place int, c contact, found bool) {
	for place := 1; place < count; place++ {
		for _, c := range contacts[place] {
			if c.other < place && t.shows[t.placed[place]][c.side] != t.facing(c) {
				return place, c, true
			}
		}
	}
	return 0, contact{}, false
}

// nextTurns turns the last nut, and carries like a counter. It returns the first
// place that moved, or the centre when every way has been seen.
func (t table) nextTurns() int {
	place := count - 1
	for ; place > centre && t.placed[place] == poseOf(nutOf(t.placed[place]), sides-1); place-- {
		t.placed[place] -= sides - 1
	}
	if place > centre {
		t.placed[place]++
	}
	return place
}

// nextOrder steps to the next permutation in dictionary order, if there is one.
func nextOrder(order []int) bool {
	pivot := len(order) - 2
	for pivot >= 0 && order[pivot] > order[pivot+1] {
		pivot--
	}
	if pivot < 0 {
		return false
	}
	slices.Reverse(order[pivot+1:])
	next := pivot + 1 + slices.IndexFunc(order[pivot+1:], func(nut int) bool { return nut > order[pivot] })
	order[pivot], order[next] = order[next], order[pivot]
	return true
}

var nextCentre = puzzle.Declare(trace.Reason{
	Code: "next-centre", Kind: trace.Choose, Args: moveArgs(trace.Arg{Name: "ways"}), Weight: trace.Key,
	Name:     trace.Msg("Next centre"),
	Sentence: trace.Msg("Put nut {nut} in the centre and the others round it in alphabetical order. This is the first of {ways} arrangements with this centre."),
	Chapter:  trace.Msg("Nut {nut} in the centre"),
	Lesson:   trace.Msg("Six nuts can stand in 720 orders, and each can be turned six ways: 720 × 6 × 6 × 6 × 6 × 6 × 6."),
})

var arrangementFails = puzzle.Declare(trace.Reason{
	Code: "arrangement-fails", Kind: trace.Reject, Weight: trace.Routine,
	Args: []trace.Arg{
		placeArg, {Name: "nut", Type: "nut"}, {Name: "shows", Type: "symbol"}, {Name: "edge", Type: "edge", Role: trace.Clash},
		{Name: "neighbour", Type: "neighbour"}, {Name: "needs", Type: "symbol"}, {Name: "facing", Type: "edge", Role: trace.Clash},
	},
	Name:     trace.Msg("The arrangement fails"),
	Sentence: trace.Msg("This arrangement fails. Its first clash is in place {place}: nut {nut} shows {shows} to {neighbour}, which shows {needs}. Brute force rules out only this one arrangement."),
	Brief:    trace.Msg("{shows} against {needs} in place {place}"),
	Lesson:   trace.Msg("Every arrangement that leaves these two nuts as they are must fail too. Brute force does not notice, and tests them all."),
})

var arrangementFits = puzzle.Declare(trace.Reason{
	Code: "arrangement-fits", Kind: trace.Try, Flat: true, Args: moveArgs(trace.Arg{Name: "tested"}),
	Name:     trace.Msg("The arrangement passes"),
	Sentence: trace.Msg("Arrangement number {tested} is the first with no clash anywhere."),
	Brief:    trace.Msg("arrangement number {tested}"),
	Lesson:   trace.Msg("Brute force always finds a solution if there is one, given enough time."),
})
