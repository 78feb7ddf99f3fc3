package nuts

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// moveArgs returns the arguments of a step about one nut in one place, and then more.
func moveArgs(more ...trace.Arg) []trace.Arg {
	return slices.Concat([]trace.Arg{
		{Name: "place", Type: "place", Role: trace.Subject, Value: "pose"}, {Name: "pose", Type: "pose"}, {Name: "nut", Type: "nut"},
	}, more)
}

var (
	placeArg   = trace.Arg{Name: "place", Type: "place", Role: trace.Subject}
	matchesArg = trace.Arg{Name: "matches", Type: "[]match"}
	stuckArg   = trace.Arg{Name: "stuck", Type: "place", Role: trace.Clash}
)

var centreFirst = puzzle.Declare(trace.Reason{
	Code: "centre-first", Kind: trace.Choose, Args: []trace.Arg{placeArg, {Name: "total"}},
	Name: trace.Text{EN: "Centre first", TR: "Önce merkez"},
	Sentence: trace.Text{
		EN: "There are {total} ways to arrange the nuts. Start with the centre, because it touches all six other places.",
		TR: "Somunlar {total} farklı biçimde dizilebilir. Öteki altı yuvanın hepsine değdiği için merkezden başlayın.",
	},
	Lesson: trace.Text{
		EN: "The centre nut decides how every other nut must be turned. It is never turned itself: that would only turn the whole board.",
		TR: "Öteki somunların nasıl döneceğini merkezdeki somun belirler. Kendisi hiç döndürülmez, çünkü bu yalnızca bütün tahtayı döndürmek olurdu.",
	},
})

var tryCentre = puzzle.Declare(trace.Reason{
	Code: "try-centre", Kind: trace.Try, Args: moveArgs(trace.Arg{Name: "ways"}), Weight: trace.Key, Unfold: true,
	Name: trace.Text{EN: "Guess the centre", TR: "Merkez tahmini"},
	Sentence: trace.Text{
		EN: "Try nut {nut} in the centre. It is only a guess: the other six could stand round it in {ways} ways.",
		TR: "Merkezde {nut} somununu deneyin. Bu yalnızca bir tahmin: öteki altı somun çevresine {ways} biçimde dizilebilir.",
	},
	Brief:   trace.Text{EN: "Nut {nut} in the centre leads nowhere.", TR: "Merkeze {nut} somununu koymak sonuç vermiyor."},
	Chapter: trace.Text{EN: "Nut {nut} in the centre", TR: "Merkezde {nut} somunu"},
	Lesson: trace.Text{
		EN: "Nothing shows which nut belongs in the centre, so each gets its turn there, from A onwards.",
		TR: "Merkeze hangi somunun geleceğini gösteren bir ipucu yok; bu yüzden somunlar alfabe sırasıyla tek tek denenir.",
	},
})

var tryBrief = trace.Text{EN: "Trying nut {nut} in place {place} leads nowhere.", TR: "{place} numaralı yuvada {nut} somununu denemek sonuç vermiyor."}

var tryAlone = puzzle.Declare(trace.Reason{
	Code: "try-against-centre", Kind: trace.Try, Args: moveArgs(matchesArg), Brief: tryBrief,
	Name: trace.Text{EN: "Turn to meet the centre", TR: "Merkeze göre döndürme"},
	Sentence: trace.Text{
		EN: "Try nut {nut} in place {place}, turned to show {matches}. It has no other neighbour yet, so nothing can clash.",
		TR: "{place} numaralı yuvada {nut} somununu, {matches} gösterecek biçimde döndürüp deneyin. Henüz başka komşusu olmadığından uyuşmazlık çıkamaz.",
	},
	Lesson: trace.Text{
		EN: "There is no need to test all six turns of a nut. Only a turn that matches the centre can be right.",
		TR: "Bir somunun altı dönüşünü de sınamaya gerek yok. Yalnızca merkeze uyan bir dönüş doğru olabilir.",
	},
})

var tryBetween = puzzle.Declare(trace.Reason{
	Code: "try-fitting", Kind: trace.Try, Args: moveArgs(matchesArg, trace.Arg{Name: "fitting", Type: "[]nut"}), Brief: tryBrief, Weight: trace.Key,
	Name: trace.Text{EN: "It fits so far", TR: "Şimdilik uyuyor"},
	Sentence: trace.Text{
		EN: "Try nut {nut} in place {place}. It shows {matches}, and each of them shows the same back.",
		TR: "{place} numaralı yuvada {nut} somununu deneyin. Bu somun {matches} gösteriyor; karşısındaki simgeler de aynı.",
	},
	Lesson: trace.Text{
		EN: "A nut that fits now may still be wrong. If the ring cannot be finished, it will be taken back.",
		TR: "Şimdi uyan bir somun yine de yanlış olabilir. Halka tamamlanamazsa geri alınır.",
	},
	Questions: []trace.Question{{Topic: trace.WhichValue, Answer: "fitting", Prompt: trace.Text{
		EN: "Which nut from the tray can be turned to fit place {place}?", TR: "Tepsideki hangi somun döndürülerek {place} numaralı yuvaya uydurulabilir?",
	}}},
})

var edgesClash = puzzle.Declare(trace.Reason{
	Code: "edges-clash", Kind: trace.Reject,
	Args: moveArgs(
		trace.Arg{Name: "inner", Type: "symbol"}, trace.Arg{Name: "shows", Type: "symbol"}, trace.Arg{Name: "edge", Type: "edge", Role: trace.Clash},
		trace.Arg{Name: "other", Type: "nut"}, trace.Arg{Name: "needs", Type: "symbol"}, trace.Arg{Name: "facing", Type: "edge", Role: trace.Clash},
		trace.Arg{Name: "rest"}, trace.Arg{Name: "ways"},
		// What the nut's other turns would show there, if it has the inner symbol twice.
		trace.Arg{Name: "otherwise", Type: "[]symbol"}),
	Name: trace.Text{EN: "Edges clash", TR: "Kenarlar uyuşmuyor"},
	Sentence: trace.Text{
		EN: "{otherwise|Nut {nut} does not fit in place {place}.|Nut {nut} does not fit in place {place} this way round.|Nut {nut} does not fit in place {place} this way round.} Turned so that its {inner} meets the centre, it shows {shows} to nut {other}, which shows {needs}. {ways|That rules out one arrangement|This one clash rules out {ways} arrangements}.",
		TR: "{otherwise|{nut} somunu {place} numaralı yuvaya uymuyor.|{nut} somunu {place} numaralı yuvaya bu dönüşüyle uymuyor.|{nut} somunu {place} numaralı yuvaya bu dönüşüyle uymuyor.} {inner} simgesi merkeze bakınca {other} somununa {shows} gösteriyor, oysa karşısında {needs} var. {ways|Böylece bir diziliş elendi|Bu tek uyuşmazlık {ways} dizilişi birden eliyor}.",
	},
	Brief: trace.Text{EN: "nut {nut} ({shows} against {needs})", TR: "{nut} somunu ({needs} yerine {shows})"},
	Lesson: trace.Text{
		EN: "However the unused nuts were ordered and turned, these two edges would still clash. So none of those arrangements needs to be built.",
		TR: "Kalan somunlar nasıl sıralanıp döndürülürse döndürülsün bu iki kenar uyuşmaz. Bu yüzden o dizilişlerin hiçbirini kurmaya gerek yok.",
	},
	Questions: []trace.Question{
		{Topic: trace.WhyFailed, Answer: "shows", Ties: "otherwise", Prompt: trace.Text{
			EN: "Imagine nut {nut} in place {place}, turned so that its {inner} meets the centre. Which symbol does it show to nut {other}?",
			TR: "{nut} somununu {place} numaralı yuvada, {inner} simgesi merkeze bakacak biçimde düşünün. {other} somununa hangi simgeyi gösterir?",
		}},
		{Topic: trace.WhichValue, Answer: "ways", Prompt: trace.Text{
			EN: "Nut {nut} clashes in place {place}. {rest|No other nut is|One other nut is|{rest} other nuts are} unused, and a nut can be turned six ways. How many whole arrangements does this clash rule out?",
			TR: "{nut} somunu {place} numaralı yuvaya uymuyor. Kullanılmayan {rest|başka somun yok|bir somun daha var|{rest} somun daha var} ve her somunun altı dönüşü var. Bu uyuşmazlık kaç tam dizilişi eler?",
		}},
	},
})

var symbolMissing = puzzle.Declare(trace.Reason{
	Code: "symbol-missing", Kind: trace.Reject,
	Args: moveArgs(trace.Arg{Name: "needs", Type: "symbol"}, trace.Arg{Name: "facing", Type: "edge", Role: trace.Clash}, trace.Arg{Name: "ways"}),
	Name: trace.Text{EN: "Symbol missing", TR: "Simge eksik"},
	Sentence: trace.Text{
		EN: "Nut {nut} does not fit in place {place}: the centre shows {needs} there, and this nut has no {needs} at all. That rules out {ways} arrangements.",
		TR: "{nut} somunu {place} numaralı yuvaya uymuyor: merkez oraya {needs} gösteriyor, bu somunda ise hiç {needs} yok. Böylece {ways} diziliş elendi.",
	},
	Brief:  trace.Text{EN: "nut {nut} (it has no {needs})", TR: "{nut} somunu (üzerinde {needs} yok)"},
	Lesson: trace.Text{EN: "A nut without the centre's symbol clashes in all six of its turns.", TR: "Merkezin gösterdiği simgeyi taşımayan bir somun altı dönüşünün hiçbirinde uymaz."},
})

var equalNut = puzzle.Declare(trace.Reason{
	Code: "equal-nut", Kind: trace.Reject, Args: moveArgs(trace.Arg{Name: "twin", Type: "nut", Role: trace.Because}),
	Name: trace.Text{EN: "Equal nuts", TR: "Özdeş somunlar"},
	Sentence: trace.Text{
		EN: "Skip nut {nut}. It has the same symbols in the same order as nut {twin}, which has already failed in this place.",
		TR: "{nut} somununu atlayın. Bu yuvada az önce elenen {twin} somunuyla aynı simgeleri aynı sırada taşıyor.",
	},
	Brief:  trace.Text{EN: "nut {nut} (the same as {twin})", TR: "{nut} somunu ({twin} ile aynı)"},
	Lesson: trace.Text{EN: "Swapping two equal nuts changes nothing, so only the first needs testing.", TR: "Özdeş iki somunun yer değiştirmesi hiçbir şeyi değiştirmez; ilkini sınamak yeter."},
})

var undoLesson = trace.Text{
	EN: "At a dead end, take back only the latest guess and go on to its next option. Nothing is missed, and nothing is tried twice.",
	TR: "Çıkmaza girince yalnızca son tahmin geri alınır ve sıradaki seçeneğe geçilir. Böylece hiçbir şey atlanmaz, hiçbir şey iki kez denenmez.",
}

// Place 0 is the centre, so a sentence gives the centre the form for zero.
var undoNothingFits = puzzle.Declare(trace.Reason{
	Code: "undo-nothing-fits", Kind: trace.Undo, Args: moveArgs(stuckArg, trace.Arg{Name: "alsoStuck", Type: "[]place"}), Lesson: undoLesson,
	Name: trace.Text{EN: "Dead end", TR: "Çıkmaz"},
	Sentence: trace.Text{
		EN: "{place|Take nut {nut} back from the centre.|Take nut {nut} back from place {place}.|Take nut {nut} back from place {place}.} With it there, no nut was left that fits place {stuck}.",
		TR: "{place|{nut} somununu merkezden geri alın.|{nut} somununu {place} numaralı yuvadan geri alın.|{nut} somununu {place} numaralı yuvadan geri alın.} O oradayken {stuck} numaralı yuvaya uyan somun kalmadı.",
	},
	Brief: trace.Text{EN: "no unused nut fits place {stuck}", TR: "{stuck} numaralı yuvaya uyan somun kalmıyor"},
	Questions: []trace.Question{{Topic: trace.WhichPlace, Answer: "stuck", Ties: "alsoStuck", Prompt: trace.Text{
		EN: "This is a dead end. Which empty place can no nut from the tray fill?", TR: "Burası bir çıkmaz. Tepsideki somunların hiçbiri hangi boş yuvaya uymuyor?",
	}}},
})

var allFailedBrief = trace.Text{EN: "every option for place {stuck} fails", TR: "{stuck} numaralı yuvanın bütün seçenekleri tükeniyor"}

var undoAllFailed = puzzle.Declare(trace.Reason{
	Code: "undo-all-failed", Kind: trace.Undo, Args: moveArgs(stuckArg, trace.Arg{Name: "tried"}), Lesson: undoLesson, Brief: allFailedBrief,
	Name: trace.Text{EN: "Every option failed", TR: "Seçenekler tükendi"},
	Sentence: trace.Text{
		EN: "{place|Take nut {nut} back from the centre.|Take nut {nut} back from place {place}.|Take nut {nut} back from place {place}.} With it there, {tried|the only option for place {stuck}|each of the {tried} options for place {stuck}} led to a dead end.",
		TR: "{place|{nut} somununu merkezden geri alın.|{nut} somununu {place} numaralı yuvadan geri alın.|{nut} somununu {place} numaralı yuvadan geri alın.} O oradayken {stuck} numaralı yuvanın {tried|tek seçeneği|{tried} seçeneği de} çıkmaza götürdü.",
	},
})

var undoCentre = puzzle.Declare(trace.Reason{
	Code: "undo-centre", Kind: trace.Undo, Args: moveArgs(stuckArg, trace.Arg{Name: "tried"}, trace.Arg{Name: "ways"}), Brief: allFailedBrief,
	Name: trace.Text{EN: "Wrong centre", TR: "Yanlış merkez"},
	Sentence: trace.Text{
		EN: "Nut {nut} cannot be the centre: {tried|the only option for place {stuck}|each of the {tried} options for place {stuck}} led to a dead end. All {ways} arrangements round it are ruled out.",
		TR: "{nut} somunu merkezde olamaz: {stuck} numaralı yuvanın {tried|tek seçeneği|{tried} seçeneği de} çıkmaza götürdü. Çevresindeki {ways} dizilişin hepsi elendi.",
	},
	Lesson: trace.Text{
		EN: "Every place must be filled. If no option for one place works out, the guess before it was wrong.",
		TR: "Her yuva dolmalıdır. Bir yuvanın hiçbir seçeneği sonuç vermiyorsa ondan önceki tahmin yanlıştır.",
	},
})

var solved = puzzle.Declare(trace.Reason{
	Code: "solved", Kind: trace.Conclude, Args: []trace.Arg{placeArg, {Name: "nut", Type: "nut"}}, Weight: trace.Key,
	Name: trace.Text{EN: "Solved", TR: "Çözüldü"},
	Sentence: trace.Text{
		EN: "Solved, with nut {nut} in the centre. All twelve pairs of touching edges match.",
		TR: "Çözüldü: merkezde {nut} somunu var ve birbirine değen on iki kenar çiftinin hepsi uyuşuyor.",
	},
	Lesson: trace.Text{EN: "Six pairs of edges meet at the centre, and six more round the ring.", TR: "Altı kenar çifti merkezde, altı çift de halka boyunca birbirine değer."},
})

var noCentreWorks = puzzle.Declare(trace.Reason{
	Code: "no-centre-works", Kind: trace.Conclude, Weight: trace.Key,
	Name: trace.Text{EN: "No solution", TR: "Çözüm yok"},
	Sentence: trace.Text{
		EN: "There is no solution. One of the seven nuts would have to be the centre, and each has been ruled out.",
		TR: "Çözüm yok. Yedi somundan birinin merkezde olması gerekirdi, ama hepsi elendi.",
	},
	Lesson: trace.Text{EN: "A search that has covered every option is a proof.", TR: "Bütün seçenekleri tüketen bir arama, bir kanıttır."},
})

// searchLines returns the pseudocode of a search, given the lines that come before it tries a nut.
func searchLines(choosing ...puzzle.Line) []puzzle.Line {
	return slices.Concat([]puzzle.Line{{Text: trace.Text{EN: "fill:", TR: "doldur:"}}}, choosing, []puzzle.Line{
		{Indent: 1, Text: trace.Text{EN: "for each unused nut, turned to meet the centre:", TR: "kullanılmayan her somunu merkeze göre döndür ve:"}},
		{Indent: 2, Text: trace.Text{EN: "if it clashes, or its twin has failed: skip it", TR: "uyuşmuyorsa ya da ikizi başarısız olduysa: atla"}, Reasons: []*puzzle.Reason{edgesClash, symbolMissing, equalNut}},
		{Indent: 2, Text: trace.Text{EN: "put it in the place", TR: "yuvaya koy"}, Reasons: []*puzzle.Reason{tryCentre, tryAlone, tryBetween}},
		{Indent: 2, Text: trace.Text{EN: "if fill succeeds: succeed", TR: "doldur başarılıysa: başarıyla dön"}},
		{Indent: 2, Text: trace.Text{EN: "take it back", TR: "geri al"}, Reasons: []*puzzle.Reason{undoNothingFits, undoAllFailed, undoCentre, undoNutLeftOver}},
		{Indent: 1, Text: trace.Text{EN: "fail", TR: "başarısız dön"}, Reasons: []*puzzle.Reason{noCentreWorks}},
	})
}

var solvedLine = puzzle.Line{Indent: 1, Text: trace.Text{EN: "if every place is full: succeed", TR: "bütün yuvalar doluysa: başarıyla dön"}, Reasons: []*puzzle.Reason{solved}}
