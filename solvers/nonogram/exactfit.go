package nonogram

import "example.com/glassbox/recorder/trace"

var exactFit = newTechnique(trace.Reason{
	Code: "exact-fit", Rank: rankCounting,
	Args:     []trace.Arg{{Name: "sum", Type: "sum"}, {Name: "length"}},
	Name:     trace.Msg("Exact fit"),
	Sentence: trace.Msg("In {line}, {sum|the block of {clue} takes|the blocks {clue}, with one empty cell between neighbours, take {sum} = {length} cells:} the whole line. {fill|So cross out {cross}.|{cross|So fill {fill}.|So fill {fill}, and cross out {cross}.|So fill {fill}, and cross out {cross}.}|{cross|So fill {fill}.|So fill {fill}, and cross out {cross}.|So fill {fill}, and cross out {cross}.}}"),
	Brief:    trace.Msg("{line} fits exactly"),
	Lesson:   trace.Msg("Add up the blocks, and 1 for each gap between them. If that makes the length of the line, they fit in only one way."),
	Questions: []trace.Question{
		{Topic: trace.WhichValue, Answer: "length", Prompt: trace.Msg("How many cells does the clue {clue} of {line} take, with just one empty cell between neighbouring blocks?")},
		whichRule("small-gap", "finished-line", "splitting"),
	},
}, func(l *line) (known, []int) {
	if room(l.clue) != l.length {
		return known{}, nil
	}
	args := []int{2*len(l.clue) - 1, l.clue[0]}
	for _, size := range l.clue[1:] {
		args = append(args, 1, size)
	}
	return l.sure, append(args, l.length)
})
