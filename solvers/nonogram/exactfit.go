package nonogram

import "example.com/glassbox/recorder/trace"

var exactFit = newTechnique(trace.Reason{
	Code: "exact-fit", Rank: rankCounting,
	Args: []trace.Arg{{Name: "sum", Type: "sum"}, {Name: "length"}},
	Name: trace.Text{EN: "Exact fit", TR: "Tam sığma"},
	Sentence: trace.Text{
		EN: "In {line}, {sum|the block of {clue} takes|the blocks {clue}, with one empty cell between neighbours, take {sum} = {length} cells:} the whole line. {fill|So cross out {cross}.|{cross|So fill {fill}.|So fill {fill}, and cross out {cross}.|So fill {fill}, and cross out {cross}.}|{cross|So fill {fill}.|So fill {fill}, and cross out {cross}.|So fill {fill}, and cross out {cross}.}}",
		TR: "{line} için {sum|{clue} hücrelik blok|{clue} blokları, aralarındaki birer boş hücreyle birlikte {sum} = {length} hücre tutuyor; yani} bütün sırayı kaplıyor. {fill|Öyleyse {cross} boş olmalı.|{cross|Öyleyse {fill} dolu olmalı.|Öyleyse {fill} dolu, {cross} ise boş olmalı.|Öyleyse {fill} dolu, {cross} ise boş olmalı.}|{cross|Öyleyse {fill} dolu olmalı.|Öyleyse {fill} dolu, {cross} ise boş olmalı.|Öyleyse {fill} dolu, {cross} ise boş olmalı.}}",
	},
	Brief: trace.Text{EN: "{line} fits exactly", TR: "{line} tam sığıyor"},
	Lesson: trace.Text{
		EN: "Add up the blocks, and 1 for each gap between them. If that makes the length of the line, they fit in only one way.",
		TR: "Blokları toplayın, aradaki her boşluk için de 1 ekleyin. Sonuç sıranın uzunluğuna eşitse bloklar tek bir biçimde yerleşir.",
	},
	Questions: []trace.Question{
		{Topic: trace.WhichValue, Answer: "length", Prompt: trace.Text{
			EN: "How many cells does the clue {clue} of {line} take, with just one empty cell between neighbouring blocks?",
			TR: "{line} için ipucu {clue}. Komşu blokların arasında yalnızca birer boş hücre bırakılırsa bu ipucu kaç hücre tutar?",
		}},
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
