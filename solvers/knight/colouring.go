package knight

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// colouringForbids gives the argument that rules the tour out, if there is one.
func (c course) colouringForbids(log *puzzle.Log) bool {
	dark, light := (c.Squares()+1)/2, c.Squares()/2
	switch {
	case dark > light && c.closed:
		log.Step(oddLoop, dark, light).Emit()
	case dark > light && !c.IsDark(c.start):
		log.Step(rarerColour, c.start, dark, light).Emit()
	case c.Ranks == 4 && c.outerForbids(log, c.Rank, 0), c.Files == 4 && c.outerForbids(log, c.File, 1):
	default:
		return false
	}
	return true
}

// outerForbids argues from the two outer lines of four, which lineOf numbers 0 and 3.
func (c course) outerForbids(log *puzzle.Log, lineOf func(square int) int, columns int) bool {
	isOuter := func(square int) bool { return lineOf(square)%3 == 0 }
	switch {
	case c.closed:
		log.Step(fourLinesLoop, columns)
	case isOuter(c.start):
		return false
	default:
		log.Step(fourLinesStart, c.start, columns)
	}
	log.Open()
	for square := range c.Squares() {
		if isOuter(square) {
			log.Int(square)
		}
	}
	log.Close().Emit()
	return true
}

var (
	coloursAlternate = trace.Text{
		EN: "A knight always jumps from a dark square to a light one, or the other way. So counting colours can rule a tour out with no search at all.",
		TR: "At hep koyu kareden açık kareye ya da açıktan koyuya sıçrar. Bu yüzden renkleri saymak, hiç arama yapmadan bir turu eleyebilir.",
	}
	colourCount = trace.Text{EN: "Counting colours", TR: "Renkleri sayma"}
	startArg    = trace.Arg{Name: "start", Type: squareType, Role: trace.Clash}
)

var oddLoop = puzzle.Declare(trace.Reason{
	Code: "odd-loop", Kind: trace.Conclude, Weight: trace.Key, Name: colourCount, Lesson: coloursAlternate,
	Args: []trace.Arg{{Name: "dark"}, {Name: "light"}},
	Sentence: trace.Text{
		EN: "There is no closed tour. Every jump changes colour, so a loop has as many dark squares as light ones. This board has {dark} dark and {light} light.",
		TR: "Kapalı tur yok. Her sıçrayışta renk değişir; bu yüzden bir döngüde koyu ve açık kareler eşit sayıdadır. Bu tahtada ise {dark} koyu, {light} açık kare var.",
	},
})

var rarerColour = puzzle.Declare(trace.Reason{
	Code: "rarer-colour", Kind: trace.Conclude, Weight: trace.Key, Name: colourCount, Lesson: coloursAlternate,
	Args: []trace.Arg{startArg, {Name: "dark"}, {Name: "light"}},
	Sentence: trace.Text{
		EN: "There is no tour from {start}, a light square. Every jump changes colour, so each dark square must follow a light one. " +
			"But there are {dark} dark squares and only {light} light, so one is always left over.",
		TR: "Açık renkli {start} karesinden başlayan bir tur yok. Her sıçrayışta renk değişir; yani her koyu kareye açık bir kareden gelinir. " +
			"Oysa {dark} koyu kareye karşılık yalnızca {light} açık kare var; bir koyu kare hep dışarıda kalır.",
	},
})

var fourLinesLoop = fourLines("four-lines-loop", trace.Text{EN: "There is no closed tour.", TR: "Kapalı tur yok."})

var fourLinesStart = fourLines("four-lines-start",
	trace.Text{EN: "There is no tour from the inner square {start}.", TR: "İçteki {start} karesinden başlayan bir tur yok."}, startArg)

func fourLines(code string, verdict trace.Text, args ...trace.Arg) *puzzle.Reason {
	return puzzle.Declare(trace.Reason{
		Code: code, Kind: trace.Conclude, Weight: trace.Key,
		Args: append(args, trace.Arg{Name: "columns"}, trace.Arg{Name: "outer", Type: squaresType, Role: trace.Because}),
		Name: trace.Text{EN: "Inner and outer squares", TR: "İç ve dış kareler"},
		Sentence: trace.Textf(
			"%s The two outer {columns|columns|rows} hold half the squares, and can be reached only from the inner ones. So the knight would have to go in, out, in, out. "+
				"It also changes colour at every jump, so all the outer squares would have one colour, and they do not.",
			"%s Dıştaki iki {columns|sütun|satır} karelerin yarısını içerir ve bunlara yalnızca içteki karelerden gelinir. Demek ki at bir içe, bir dışa gitmek zorunda. "+
				"Her sıçrayışta renk de değiştiğine göre dıştaki karelerin hepsi aynı renk olmalıydı; ama değil.", verdict),
		Lesson: trace.Text{
			EN: "On a board four squares across, the knight alternates in two ways at once: dark and light, inner and outer. The two patterns cannot both fit.",
			TR: "Bir kenarı dört kare olan tahtada at aynı anda iki biçimde gidip gelir: koyu ile açık, iç ile dış arasında. Bu iki düzen birbirine uymaz.",
		},
	})
}
