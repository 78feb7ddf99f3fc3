package nonogram

import "example.com/glassbox/recorder/trace"

var splitting = newTechnique(trace.Reason{
	Code: "splitting", Rank: rankSplit,
	Args: []trace.Arg{{Name: "first", Type: "run"}, {Name: "second", Type: "run"}, {Name: "size"}},
	Name: trace.Text{EN: "Splitting", TR: "Ayırma"},
	Sentence: trace.Text{
		EN: "In {line}, filling {cross} would join {first} and {second} into a run of {size}. No block that can lie there is so long, so cross it out.",
		TR: "{line} üzerinde {cross} dolarsa {first} ile {second} birleşip {size} hücrelik bir parça olur. Oraya gelebilen bu kadar uzun bir blok yok; öyleyse bu hücre boş olmalı.",
	},
	Brief: trace.Text{EN: "{first} stays apart from {second}", TR: "{first} ile {second} ayrı kalıyor"},
	Lesson: trace.Text{
		EN: "If filling the one cell between two runs would make a block that is too long, that cell is empty.",
		TR: "İki dolu parçanın arasındaki tek hücreyi doldurmak fazla uzun bir blok oluşturacaksa o hücre boştur.",
	},
	Questions: []trace.Question{
		{Topic: trace.WhichValue, Answer: "size", Prompt: trace.Text{
			EN: "If {cross} were filled, how long a run would it make in {line}?",
			TR: "{cross} dolu olsaydı {line} üzerinde kaç hücrelik bir parça oluşurdu?",
		}},
		whichRule("joining", "overlap", "last-cells"),
	},
}, func(l *line) (known, []int) {
	runs := l.filled.spans()
	for i := 1; i < len(runs); i++ {
		first, second := runs[i-1], runs[i]
		joined := span{first.from, second.to}
		if second.from == first.to+1 && l.at(first.to) == open && l.longestReaching(joined) < joined.size() {
			return known{empty: only(first.to)}, append(l.appendRun(l.appendRun(nil, first), second), joined.size())
		}
	}
	return known{}, nil
})
