package nuts

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/backtrack"
	"example.com/glassbox/solvers/puzzle"
)

var propagation = &puzzle.Strategy{
	ID:   "propagate",
	Name: trace.Text{EN: "Deduce, then guess", TR: "Önce çıkarım, sonra tahmin"},
	Idea: trace.Text{
		EN: "After each guess, put in every nut that is forced: the only nut for a place, or the only place for a nut. Guess again only when nothing is forced.",
		TR: "Her tahminden sonra yeri zorunlu olan bütün somunları koyun: bir yuvaya uyan tek somunu ya da tek bir yuvaya uyan somunu. Ancak zorunlu hamle kalmayınca yeniden tahmin edin.",
	},
	Cost: trace.Text{
		EN: "The fewest guesses of the four strategies, but each is followed by testing every unused nut in every empty place.",
		TR: "Dört strateji içinde en az tahmini yapar, ama her tahminden sonra kullanılmayan her somunu her boş yuvada sınar.",
	},
	Weakness: trace.Text{
		EN: "Little is forced until two nuts are down, so it must still guess the centre and one neighbour.",
		TR: "İki somun yerleşmeden pek bir şey zorunlu olmaz; merkezi ve bir komşusunu yine tahmin etmek gerekir.",
	},
	Pseudocode: searchLines(
		puzzle.Line{Indent: 1, Text: trace.Text{EN: "repeat while something is forced:", TR: "zorunlu bir hamle oldukça yinele:"}},
		puzzle.Line{Indent: 2, Text: trace.Text{EN: "if a place has no nut, or a nut no place: fail", TR: "somunsuz bir yuva ya da yuvasız bir somun varsa: başarısız dön"}, Reasons: []*puzzle.Reason{noNutFits, noPlaceFits}},
		puzzle.Line{Indent: 2, Text: trace.Text{EN: "if a place has one option: put it there", TR: "bir yuvanın tek seçeneği varsa: onu koy"}, Reasons: []*puzzle.Reason{onlyNut}},
		puzzle.Line{Indent: 2, Text: trace.Text{EN: "if a nut has one option: put it there", TR: "bir somunun tek seçeneği varsa: oraya koy"}, Reasons: []*puzzle.Reason{onlyPlace}},
		solvedLine, fewestLine),
	Solve: func(in *puzzle.Instance, log *puzzle.Log) trace.Ending {
		s := newSearch(in, log)
		return s.run(backtrack.FewestLeft, explainFewest, s.propagate)
	},
}

// propagate puts in all that is forced, and returns false at a dead end.
func (s *search) propagate() bool {
	for !s.IsOpen(centre) {
		if s.findDeadEnd() {
			return false
		}
		if !s.placeOnlyNut() && !s.placeInOnlyPlace() {
			break
		}
	}
	return true
}

func (s *search) findDeadEnd() bool {
	s.deadEnd.nut = trace.None
	for _, place := range s.emptyPlaces() {
		if s.Left(place) == 0 {
			s.deadEnd.place = place
			s.log.Step(noNutFits, place).List(s.needs(place)...).Emit()
			return true
		}
	}
	for _, nut := range s.unused() {
		if places, _ := s.placements(nut); len(places) == 0 {
			s.deadEnd.nut = nut
			s.log.Step(noPlaceFits, nut).List(s.emptyPlaces()...).Emit()
			return true
		}
	}
	return false
}

func (s *search) placeOnlyNut() bool {
	for _, place := range s.emptyPlaces() {
		if options := s.options(place); len(options) == 1 {
			s.beginMove(onlyNut, place, options[0]).List(s.needs(place)...)
			s.put(place, options[0])
			return true
		}
	}
	return false
}

func (s *search) placeInOnlyPlace() bool {
	for _, nut := range s.unused() {
		if places, poses := s.placements(nut); len(places) == 1 {
			s.beginMove(onlyPlace, places[0], poses[0])
			s.addMatches(places[0])
			s.put(places[0], poses[0])
			return true
		}
	}
	return false
}

// placements returns each way to put a nut down, as a place and the pose that goes with it.
func (s *search) placements(nut int) (places, poses []int) {
	for _, place := range s.emptyPlaces() {
		for _, pose := range s.options(place) {
			if nutOf(pose) == nut {
				places, poses = append(places, place), append(poses, pose)
			}
		}
	}
	return places, poses
}

// needs lists what a place's neighbours show to it, clockwise round the place.
func (s *search) needs(place int) []int {
	var needs []int
	for _, i := range []int{2, 0, 1} {
		if c := contacts[place][i]; !s.IsOpen(c.other) {
			needs = append(needs, s.facing(c), edgeAt(c.other, opposite(c.side)))
		}
	}
	return needs
}

var needsArg = trace.Arg{Name: "needs", Type: "needs"}

var onlyNut = puzzle.Declare(trace.Reason{
	Code: "only-nut", Kind: trace.Deduce, Args: moveArgs(needsArg), Weight: trace.Key,
	Name: trace.Text{EN: "Only one nut fits", TR: "Tek somun uyuyor"},
	Sentence: trace.Text{
		EN: "Place {place} needs a nut with {needs|the symbol {needs}|{needs} side by side, clockwise}. Of the unused nuts only {nut} has that, so it goes there.",
		TR: "{place} numaralı yuvaya, üzerinde {needs|{needs} simgesi|saat yönünde yan yana {needs}} olan bir somun gerekiyor. Kalanlardan yalnızca {nut} somunu böyle; demek ki oraya o gelecek.",
	},
	Brief:  trace.Text{EN: "nut {nut} in place {place}", TR: "{place} numaralı yuvaya {nut} somunu"},
	Lesson: trace.Text{EN: "Every place must be filled, so a place with one option must take it.", TR: "Her yuva dolmalıdır; tek seçeneği kalan bir yuva onu almak zorundadır."},
	Questions: []trace.Question{{Topic: trace.WhichValue, Answer: "nut", Prompt: trace.Text{
		EN: "Only one nut from the tray fits place {place}. Which?", TR: "Tepsideki somunlardan yalnızca biri {place} numaralı yuvaya uyuyor. Hangisi?",
	}}},
})

var onlyPlace = puzzle.Declare(trace.Reason{
	Code: "only-place", Kind: trace.Deduce, Args: moveArgs(matchesArg), Weight: trace.Key,
	Name: trace.Text{EN: "Only one place fits", TR: "Tek yuva uyuyor"},
	Sentence: trace.Text{
		EN: "Nut {nut} must go somewhere, and it fits only place {place}, where it shows {matches}.",
		TR: "{nut} somunu bir yere konmalı ve yalnızca {place} numaralı yuvaya uyuyor; orada {matches} gösteriyor.",
	},
	Brief:  trace.Text{EN: "nut {nut} in place {place}", TR: "{place} numaralı yuvaya {nut} somunu"},
	Lesson: trace.Text{EN: "Every nut must be used, so a nut with one option must take it.", TR: "Her somun kullanılmalıdır; tek seçeneği kalan bir somun oraya konmak zorundadır."},
	Questions: []trace.Question{{Topic: trace.WhichPlace, Answer: "place", Prompt: trace.Text{
		EN: "Nut {nut} fits only one of the empty places. Which?", TR: "{nut} somunu boş yuvalardan yalnızca birine uyuyor. Hangisine?",
	}}},
})

var noNutFits = puzzle.Declare(trace.Reason{
	Code: "no-nut-fits", Kind: trace.Reject, Args: []trace.Arg{placeArg, needsArg},
	Name: trace.Text{EN: "No nut fits", TR: "Uyan somun yok"},
	Sentence: trace.Text{
		EN: "Place {place} needs a nut with {needs|the symbol {needs}|{needs} side by side, clockwise}. No unused nut has that, so this is a dead end.",
		TR: "{place} numaralı yuvaya, üzerinde {needs|{needs} simgesi|saat yönünde yan yana {needs}} olan bir somun gerekiyor. Kalan somunların hiçbiri böyle değil; burası bir çıkmaz.",
	},
	Brief:  trace.Text{EN: "every nut for place {place} (none has {needs})", TR: "{place} numaralı yuva için bütün somunlar (hiçbirinde {needs} yok)"},
	Lesson: trace.Text{EN: "One place that cannot be filled shows that the latest guess was wrong.", TR: "Doldurulamayan tek bir yuva, son tahminin yanlış olduğunu gösterir."},
})

var noPlaceFits = puzzle.Declare(trace.Reason{
	Code: "no-place-fits", Kind: trace.Reject,
	Args: []trace.Arg{{Name: "nut", Type: "nut", Role: trace.Subject}, {Name: "places", Type: "[]place", Role: trace.Clash}},
	Name: trace.Text{EN: "No place fits", TR: "Uyan yuva yok"},
	Sentence: trace.Text{
		EN: "However it is turned, nut {nut} fits none of the empty places, {places}. This is a dead end.",
		TR: "{nut} somunu nasıl döndürülürse döndürülsün boş yuvaların ({places}) hiçbirine uymuyor. Burası bir çıkmaz.",
	},
	Brief:  trace.Text{EN: "every place for nut {nut}", TR: "{nut} somunu için bütün yuvalar"},
	Lesson: trace.Text{EN: "One nut that can go nowhere shows that the latest guess was wrong.", TR: "Hiçbir yere konamayan tek bir somun, son tahminin yanlış olduğunu gösterir."},
})

var undoNutLeftOver = puzzle.Declare(trace.Reason{
	Code: "undo-nut-left-over", Kind: trace.Undo, Args: moveArgs(trace.Arg{Name: "spare", Type: "nut", Role: trace.Clash}), Lesson: undoLesson,
	Name: trace.Text{EN: "A nut left over", TR: "Açıkta kalan somun"},
	Sentence: trace.Text{
		EN: "{place|Take nut {nut} back from the centre.|Take nut {nut} back from place {place}.|Take nut {nut} back from place {place}.} With it there, nut {spare} was left with no place to go.",
		TR: "{place|{nut} somununu merkezden geri alın.|{nut} somununu {place} numaralı yuvadan geri alın.|{nut} somununu {place} numaralı yuvadan geri alın.} O oradayken {spare} somununa uyan yuva kalmadı.",
	},
	Brief: trace.Text{EN: "nut {spare} has no place to go", TR: "{spare} somununa uyan yuva kalmıyor"},
})
