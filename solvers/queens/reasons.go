package queens

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// Arguments that several reasons have. Where a reason has both a row and a
// column, one of them is trace.None, so "{row}{column}" words the other.
var (
	squareArg   = trace.Arg{Name: "square", Type: squareType, Role: trace.Subject, Value: "piece"}
	pieceArg    = trace.Arg{Name: "piece", Type: pieceType}
	attackerArg = trace.Arg{Name: "attacker", Type: squareType, Role: trace.Clash}
	bearingArg  = trace.Arg{Name: "line", Type: bearingType}
	tiesArg     = trace.Arg{Name: "ties", Type: "[]" + rowType, Role: trace.Tie}
)

func rowArg(role trace.Role) trace.Arg { return trace.Arg{Name: "row", Type: rowType, Role: role} }

func inRowArg(role trace.Role) trace.Arg { return trace.Arg{Name: "row", Type: inRowType, Role: role} }

func inColumnArg(role trace.Role) trace.Arg {
	return trace.Arg{Name: "column", Type: inColumnType, Role: role}
}

var nextRow = puzzle.Declare(trace.Reason{
	Code: "next-row", Kind: trace.Choose, Weight: trace.Routine,
	Args:     []trace.Arg{rowArg(trace.Subject)},
	Name:     trace.Text{EN: "Next row", TR: "Sıradaki satır"},
	Sentence: trace.Text{EN: "Go on to {row}, the lowest row with no queen.", TR: "Sırada {row} var: veziri olmayan en alt satır bu."},
	Brief:    trace.Text{EN: "on to {row}", TR: "sırada {row}"},
	Lesson: trace.Text{
		EN: "Every row needs exactly one queen, so the rows can be filled in any order. The simplest is from the bottom up.",
		TR: "Her satıra tam bir vezir gerekir; bu yüzden satırlar istenen sırayla doldurulabilir. En basiti aşağıdan yukarıya gitmektir.",
	},
})

var fewestSquares = puzzle.Declare(trace.Reason{
	Code: "fewest-squares", Kind: trace.Choose,
	Args: []trace.Arg{rowArg(trace.Subject), {Name: "count"}, {Name: "safe", Type: "[]" + squareType, Role: trace.Because}, tiesArg},
	Name: trace.Text{EN: "Fewest safe squares", TR: "En az güvenli kare"},
	Sentence: trace.Text{
		EN: "Go on to {row}, which has the fewest safe squares: {count|only {safe}|{safe}}{ties|.|; {ties} has just as few, but the lower row goes first.|. Another {#ties} rows have just as few; the lowest goes first.}",
		TR: "Sırada {row} var, çünkü en az güvenli kare burada: {count|yalnızca {safe}|{safe}}{ties|.|; {ties} da aynı durumda, ama önce alttaki satır gelir.|. Başka {#ties} satırda da bu kadar var; önce en alttaki gelir.}",
	},
	Brief: trace.Text{EN: "{row} is tightest", TR: "en dar olan {row}"},
	Lesson: trace.Text{
		EN: "The fewer squares a row has left, the fewer guesses it can take. Filling it first keeps the search narrow.",
		TR: "Bir satırda ne kadar az kare kaldıysa o kadar az tahmin gerekir. Önce onu doldurmak aramayı dar tutar.",
	},
	Questions: []trace.Question{
		{Topic: trace.WhichPlace, Answer: "row", Ties: "ties", Prompt: trace.Text{
			EN: "Of the rows with no queen, which has the fewest safe squares?", TR: "Veziri olmayan satırlardan hangisinde en az güvenli kare var?",
		}},
		{Topic: trace.WhichValue, Answer: "count", Prompt: trace.Text{
			EN: "How many squares of {row} are safe for a queen?", TR: "{row} için kaç güvenli kare kaldı?",
		}},
	},
})

var blockedRow = puzzle.Declare(trace.Reason{
	Code: "blocked-row", Kind: trace.Choose,
	Args: []trace.Arg{rowArg(trace.Subject), tiesArg},
	Name: trace.Text{EN: "Blocked row", TR: "Kapanan satır"},
	Sentence: trace.Text{
		EN: "Look at {row}: it needs a queen, but every square in it is attacked.{ties|| The same goes for {ties}.| The same goes for {ties}.}",
		TR: "{row} vezir bekliyor, ama bütün kareleri tehdit altında.{ties|| {ties} da aynı durumda.| {ties} da aynı durumda.}",
	},
	Brief: trace.Text{EN: "{row} is blocked", TR: "{row} kapandı"},
	Lesson: trace.Text{
		EN: "A row with no safe square can never get its queen, so one of the queens on the board must be wrong.",
		TR: "Güvenli karesi kalmayan bir satıra artık vezir konamaz; demek ki tahtadaki vezirlerden biri yanlış yerde.",
	},
	Questions: []trace.Question{{Topic: trace.WhyFailed, Answer: "row", Ties: "ties", Prompt: trace.Text{
		EN: "This is a dead end. Which row has no queen, and no safe square for one?", TR: "Burası bir çıkmaz. Hangi satırda ne vezir ne de güvenli kare var?",
	}}},
})

var tryQueen = puzzle.Declare(trace.Reason{
	Code: "try-queen", Kind: trace.Try,
	Args: []trace.Arg{squareArg, pieceArg, {Name: "spare"}},
	Name: trace.Text{EN: "Try a queen", TR: "Vezir denemesi"},
	Sentence: trace.Text{
		EN: "Put a queen on {square}, where nothing attacks her. {spare|The row has no other square left to try.|It is a guess: the row has one more safe square.|It is a guess: the row has {spare} more safe squares.}",
		TR: "{square} karesine vezir koyun; burayı hiçbir vezir tehdit etmiyor. {spare|Bu satırda denenecek başka kare kalmadı.|Bu bir tahmin: satırda bir güvenli kare daha var.|Bu bir tahmin: satırda {spare} güvenli kare daha var.}",
	},
	Brief: trace.Text{EN: "A queen on {square} leads nowhere.", TR: "{square} karesine vezir koymak sonuç vermiyor."},
	Lesson: trace.Text{
		EN: "A safe square is not always a right one. Only filling the other rows will tell.",
		TR: "Güvenli bir kare her zaman doğru kare değildir. Bu, ancak öteki satırlar doldurulunca anlaşılır.",
	},
})

var attacked = puzzle.Declare(trace.Reason{
	Code: "attacked", Kind: trace.Reject,
	Args: []trace.Arg{squareArg, pieceArg, attackerArg, bearingArg},
	Name: trace.Text{EN: "Attacked square", TR: "Tehdit altındaki kare"},
	Sentence: trace.Text{
		EN: "No queen can go on {square}: the queen on {attacker} attacks it along her {line}.",
		TR: "{square} karesine vezir konamaz: {attacker} karesindeki vezir burayı {line} boyunca tehdit ediyor.",
	},
	Brief: trace.Text{EN: "{square} (attacked from {attacker})", TR: "{square} ({attacker} tehdit ediyor)"},
	Lesson: trace.Text{
		EN: "Two queens may not share a column or a diagonal. Read from left to right, one diagonal rises and the other falls.",
		TR: "İki vezir aynı sütunda ya da aynı çaprazda duramaz. Soldan sağa bakıldığında çaprazlardan biri yükselir, öteki alçalır.",
	},
	Questions: []trace.Question{{Topic: trace.WhyFailed, Answer: "attacker", Prompt: trace.Text{
		EN: "Which queen attacks {square} along her {line}?", TR: "{square} karesini {line} boyunca hangi vezir tehdit ediyor?",
	}}},
})

var takeBack = puzzle.Declare(trace.Reason{
	Code: "take-back", Kind: trace.Undo,
	Args: []trace.Arg{squareArg, pieceArg, inRowArg(trace.Clash), inColumnArg(trace.Clash), {Name: "tried"}},
	Name: trace.Text{EN: "Take back", TR: "Geri alma"},
	Sentence: trace.Text{
		EN: "Take the queen back from {square}. With her there, {tried|{row}{column} ran out of safe squares|the only safe square of {row} led nowhere|{row} had {tried} safe squares, and each led to a dead end}.",
		TR: "{square} karesindeki veziri geri alın. O buradayken {row}{column} {tried|güvenli kare kalmadı|kalan tek güvenli kare sonuç vermedi|kalan {tried} güvenli karenin hiçbiri sonuç vermedi}.",
	},
	Brief: trace.Text{
		EN: "{row}{column} runs out of {tried|safe squares|squares to try|squares to try}",
		TR: "{row}{column} {tried|güvenli|denenecek|denenecek} kare kalmıyor",
	},
	Lesson: trace.Text{
		EN: "At a dead end, take back the latest guess and all that followed from it, then try that row's next safe square.",
		TR: "Çıkmaza girince son tahmin ve ondan çıkan her şey geri alınır, o satırın sıradaki güvenli karesi denenir.",
	},
})

var onlySquare = puzzle.Declare(trace.Reason{
	Code: "only-square", Kind: trace.Deduce,
	Args: []trace.Arg{squareArg, pieceArg, inRowArg(trace.Because), inColumnArg(trace.Because)},
	Name: trace.Text{EN: "Only safe square", TR: "Tek güvenli kare"},
	Sentence: trace.Text{
		EN: "A queen must go on {square}: it is the only safe square left in {row}{column}.",
		TR: "{square} karesine vezir gelmek zorunda: {row}{column} kalan tek güvenli kare bu.",
	},
	Brief: trace.Text{EN: "{square} (last in {row}{column})", TR: "{square} ({row}{column} son kare)"},
	Lesson: trace.Text{
		EN: "There are as many queens as rows and as columns, so each row and each column gets one. With one safe square left, there is no choice.",
		TR: "Vezir sayısı satır ve sütun sayısına eşittir; yani her satıra ve her sütuna bir vezir düşer. Tek güvenli kare kaldıysa seçenek yoktur.",
	},
	Questions: []trace.Question{{Topic: trace.WhichPlace, Answer: "square", Prompt: trace.Text{
		EN: "Where must the queen of {row}{column} go?", TR: "{row}{column} vezir hangi kareye gelmek zorunda?",
	}}},
})

var deadEnd = puzzle.Declare(trace.Reason{
	Code: "dead-end", Kind: trace.Conclude,
	Args: []trace.Arg{rowArg(trace.Clash), {Name: "column", Type: columnType, Role: trace.Clash}},
	Name: trace.Text{EN: "Dead end", TR: "Çıkmaz"},
	Sentence: trace.Text{
		EN: "This is a dead end: {row}{column} needs a queen, but every square in it is attacked.",
		TR: "Burası bir çıkmaz: {row}{column} vezir bekliyor, ama bütün kareleri tehdit altında.",
	},
	Lesson: trace.Text{
		EN: "Each row and each column must get a queen. If one cannot, an earlier guess was wrong.",
		TR: "Her satıra ve her sütuna bir vezir gelmelidir. Birine gelemiyorsa önceki tahminlerden biri yanlıştır.",
	},
})

var solved = puzzle.Declare(trace.Reason{
	Code: "solved", Kind: trace.Conclude, Weight: trace.Key,
	Args: []trace.Arg{{Name: "queens", Type: "[]" + squareType}},
	Name: trace.Text{EN: "Solved", TR: "Çözüldü"},
	Sentence: trace.Text{
		EN: "Solved: {queens|a lone queen on {queens} has nobody to attack|the queens stand on {queens}, and none attacks another}.",
		TR: "Çözüldü: {queens|{queens} karesindeki tek vezirin tehdit edeceği kimse yok|vezirler {queens} karelerinde duruyor ve hiçbiri bir başkasını tehdit etmiyor}.",
	},
	Lesson: trace.Text{
		EN: "Check it: no row, column or diagonal holds two queens. Its mirror image is a solution too.",
		TR: "Kontrol edin: hiçbir satırda, sütunda ya da çaprazda iki vezir yok. Aynadaki görüntüsü de bir çözümdür.",
	},
})

var impossible = puzzle.Declare(trace.Reason{
	Code: "impossible", Kind: trace.Conclude, Weight: trace.Key,
	Args: []trace.Arg{inRowArg(trace.Clash), inColumnArg(trace.Clash), {Name: "tried"}},
	Name: noSolution,
	Sentence: trace.Text{
		EN: "There is no solution: {row}{column} needs a queen, and each of its {tried} safe squares led to a dead end.",
		TR: "Çözüm yok: {row}{column} bir vezir bulunmalı, ama buradaki {tried} güvenli karenin hepsi çıkmaza götürdü.",
	},
	Lesson: proofByCovering,
})

var (
	noSolution      = trace.Text{EN: "No solution", TR: "Çözüm yok"}
	proofByCovering = trace.Text{
		EN: "A search that has covered every option is a proof that nothing works.",
		TR: "Bütün seçenekleri kapsayan bir arama, hiçbirinin işe yaramadığını kanıtlar.",
	}
)
