package knight

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

var (
	squareArg = trace.Arg{Name: "square", Type: squareType, Role: trace.Subject, Value: "number"}
	numberArg = trace.Arg{Name: "number", Type: numberType}
	tourArgs  = []trace.Arg{{Name: "count"}, {Name: "last", Type: squareType, Role: trace.Subject}, {Name: "start", Type: squareType, Role: trace.Because}}
)

var tryJump = puzzle.Declare(trace.Reason{
	Code: "jump", Kind: trace.Try, Weight: trace.Routine,
	Args: []trace.Arg{{Name: "from", Type: squareType, Role: trace.From}, {Name: "to", Type: squareType, Role: trace.Link}, squareArg, numberArg, {Name: "spare"}},
	Name: trace.Text{EN: "Jump", TR: "Sıçrayış"},
	Sentence: trace.Text{
		EN: "Jump from {from} to {square}, square {number} of the tour. {spare|There is no other jump left to try.|If it fails, there is one more jump to try.|If it fails, there are {spare} more jumps to try.}",
		TR: "{from} karesinden {square} karesine sıçrayın; bu, turun {number}. karesi. {spare|Denenecek başka sıçrayış kalmadı.|Olmazsa denenecek bir sıçrayış daha var.|Olmazsa denenecek {spare} sıçrayış daha var.}",
	},
	Brief: trace.Text{EN: "Jumping to {square} leads nowhere.", TR: "{square} karesine sıçramak sonuç vermiyor."},
	Lesson: trace.Text{
		EN: "Any free square a jump away is allowed. Whether it was a good one shows only later, so the others are kept in mind.",
		TR: "Bir sıçrayış uzaktaki her boş kareye gidilebilir. Seçimin iyi olup olmadığı sonradan anlaşılır; bu yüzden öteki kareler akılda tutulur.",
	},
})

var wayHome = puzzle.Declare(trace.Reason{
	Code: "way-home", Kind: trace.Reject,
	Args: []trace.Arg{squareArg, numberArg, startArg, {Name: "left"}},
	Name: trace.Text{EN: "Keep a way home", TR: "Dönüş yolunu korumak"},
	Sentence: trace.Text{
		EN: "Not {square} yet: it is the last free square from which the knight can get home to {start}, and {left|one other square is|{left} other squares are} still to be visited.",
		TR: "{square} için henüz erken: at {start} karesine artık yalnızca buradan dönebilir, oysa uğranacak {left} kare daha var.",
	},
	Brief: trace.Text{EN: "{square} (the last way home)", TR: "{square} (son dönüş karesi)"},
	Lesson: trace.Text{
		EN: "A closed tour ends one jump from its start, so one of those squares must stay free until the very end.",
		TR: "Kapalı tur, başlangıçtan bir sıçrayış uzakta biter; bu yüzden o karelerden biri en sona kadar boş kalmalıdır.",
	},
	Questions: []trace.Question{{Topic: trace.WhyFailed, Answer: "square", Prompt: trace.Text{
		EN: "The tour must get back to {start}. Which free square must be kept for last?", TR: "Tur {start} karesine dönmeli. Hangi boş kare en sona saklanmalı?",
	}}},
})

var stepBack = puzzle.Declare(trace.Reason{
	Code: "step-back", Kind: trace.Undo,
	Args: []trace.Arg{squareArg, numberArg, {Name: "from", Type: squareType}, {Name: "failed"}, {Name: "left"}},
	Name: trace.Text{EN: "Step back", TR: "Geri dönüş"},
	Sentence: trace.Text{
		EN: "Step back from {square} to {from}. With {left} {left|square|squares} still to visit, {failed|that was a dead end|the only jump onward failed|each of the {failed} jumps onward failed}.",
		TR: "{square} karesinden {from} karesine geri dönün. Uğranacak {left} kare daha varken {failed|yol çıkmaza girdi|tek devam hamlesi işe yaramadı|{failed} devam hamlesinin hiçbiri işe yaramadı}.",
	},
	Brief: trace.Text{
		EN: "the knight meets a dead end on {square}, with {left} {left|square|squares} to go",
		TR: "at, {left} kare kala {square} karesinde çıkmaza giriyor",
	},
	Lesson: trace.Text{
		EN: "At a dead end, take back the latest jump and try another from the square before.",
		TR: "Çıkmaza girince son sıçrayış geri alınır, bir önceki kareden başka bir sıçrayış denenir.",
	},
})

var openTour = puzzle.Declare(trace.Reason{
	Code: "open-tour", Kind: trace.Conclude, Weight: trace.Key, Args: tourArgs,
	Name: trace.Text{EN: "Tour complete", TR: "Tur tamam"},
	Sentence: trace.Text{
		EN: "{count|The board has only {start}, so the tour is over at once|The tour is complete: from {start} to {last}, the knight has visited all {count} squares}.",
		TR: "{count|Tahtada yalnızca {start} karesi var; tur başlamadan bitti|Tur tamam: at, {start} karesinden {last} karesine giderken {count} karenin hepsine uğradı}.",
	},
	Lesson: trace.Text{
		EN: "Check it by following the numbers: each is one jump from the one before.",
		TR: "Sayıları izleyerek kontrol edin: her biri bir öncekinden bir sıçrayış uzakta.",
	},
})

var closedTour = puzzle.Declare(trace.Reason{
	Code: "closed-tour", Kind: trace.Conclude, Weight: trace.Key, Args: tourArgs,
	Name: trace.Text{EN: "Tour closed", TR: "Tur kapandı"},
	Sentence: trace.Text{
		EN: "The tour is closed: the knight has visited all {count} squares, and from {last} one more jump takes it home to {start}.",
		TR: "Tur kapandı: at {count} karenin hepsine uğradı ve {last} karesinden tek sıçrayışla {start} karesine dönebilir.",
	},
	Lesson: trace.Text{
		EN: "A closed tour is a loop, so it gives a tour from any square, in either direction.",
		TR: "Kapalı tur bir döngüdür; bu yüzden her kareden, iki yönde de bir tur verir.",
	},
})

var noTour = puzzle.Declare(trace.Reason{
	Code: "no-tour", Kind: trace.Conclude, Weight: trace.Key, Args: []trace.Arg{startArg, {Name: "failed"}},
	Name: trace.Text{EN: "No tour", TR: "Tur yok"},
	Sentence: trace.Text{
		EN: "There is no such tour from {start}: {failed|it is a dead end before the first jump|the only first jump leads to a dead end|each of the {failed} first jumps leads to a dead end}.",
		TR: "{start} karesinden başlayan böyle bir tur yok: {failed|daha ilk sıçrayıştan önce at çıkmazda|yapılabilecek tek sıçrayış çıkmaza götürüyor|ilk sıçrayış için {failed} seçeneğin hepsi çıkmaza götürüyor}.",
	},
	Lesson: trace.Text{
		EN: "The search has followed every path that the knight could take, which proves that none is a tour.",
		TR: "Arama, atın gidebileceği bütün yolları izledi; bu da hiçbirinin tur olmadığını kanıtlar.",
	},
})
