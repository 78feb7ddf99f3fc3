package quiz

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"

	"example.com/glassbox/recorder/trace"
)

const maxChoices = 4

// questionBuilder turns candidates into questions.
type questionBuilder struct {
	book   *trace.Book
	cursor *trace.Cursor
	random *rand.Rand
	seen   map[*trace.Question][][]int

	answered map[string]int // how often each answer has been right
	fuller   map[string]string
}

func newQuestionBuilder(run *trace.Run, book *trace.Book, pool []*candidate, random *rand.Rand) *questionBuilder {
	return &questionBuilder{
		book: book, cursor: trace.NewCursor(run), random: random, seen: answersSeen(book, pool),
		answered: map[string]int{}, fuller: fullerTypes(run.Header.View),
	}
}

// mostAnswers bounds the items of a list that are looked through for a fresh answer.
const mostAnswers = 12

func (a *questionBuilder) answerLabels(c *candidate) (labels []string) {
	if c.kind.Topic == trace.WhichRule {
		return []string{c.reason.Name.EN}
	}
	items, typeName := a.book.Arg(c.step, c.kind.Answer)
	for _, o := range a.options(items[:min(len(items), mostAnswers)], typeName) {
		labels = append(labels, o.Label.EN)
	}
	return labels
}

// option is a choice, with the integers that put it in order among the others.
type option struct {
	Choice
	order []int
}

// ask returns nil if the step gives no right answer, or no wrong one.
func (a *questionBuilder) ask(c *candidate) (q *Question, plausible bool, err error) {
	q = &Question{Step: c.step.N, Topic: c.kind.Topic, Rule: c.reason.Name}
	q.Prompt = trace.InEach(func(lang trace.Lang) string { return a.book.Fill(c.kind.Prompt, c.step, lang) })
	if c.kind.Topic == trace.WhichRule {
		return a.askRule(q, c), true, nil
	}
	items, typeName := a.book.Arg(c.step, c.kind.Answer)
	answers := a.options(items, typeName)
	if len(answers) == 0 {
		return nil, false, nil
	}
	a.shuffle(answers)
	answer := slices.MinFunc(answers, func(x, y option) int { return a.answered[x.Label.EN] - a.answered[y.Label.EN] })
	right := slices.Concat(answers, a.options(a.book.Arg(c.step, c.kind.Ties)))
	q.Marks = a.named(c)
	wrong, plausible, err := a.decoys(q, c, answer, right, typeName)
	if q.Choices = choices(answer, right, wrong); err != nil || len(q.Choices) < 2 {
		return nil, false, err
	}
	if plausible && c.kind.Topic == trace.WhichValue {
		shown, err := a.isPencilledIn(q)
		if err != nil {
			return nil, false, err
		}
		plausible = !shown
	}
	places := a.placesWorded(right)
	if c.kind.Decoys == "" && a.canBeClicked(places) {
		q.RightSlots = places
	}
	a.hint(q, c.step, places)
	return q, plausible, nil
}

// askRule shows a step in full, and asks for the name of its reason.
func (a *questionBuilder) askRule(q *Question, c *candidate) *Question {
	reason := a.book.Reason(c.step)
	sentence := trace.InEach(func(lang trace.Lang) string { return a.book.Sentence(c.step, lang) })
	var wrong []option
	for i, other := range a.book.Header().Messages.Reasons {
		if slices.Contains(c.kind.Unlike, other.Code) {
			wrong = append(wrong, option{Choice{Label: other.Name, Slot: trace.None}, []int{i}})
		}
	}
	a.shuffle(wrong)
	answer := option{Choice{Label: reason.Name, Slot: trace.None}, []int{c.step.Reason}}
	if q.Choices = choices(answer, []option{answer}, wrong); len(q.Choices) < 2 {
		return nil
	}
	a.random.Shuffle(len(q.Choices), func(i, j int) { q.Choices[i], q.Choices[j] = q.Choices[j], q.Choices[i] })
	q.ShowStep, q.Prompt = true, trace.Msgf("%s %s", sentence, q.Prompt)
	q.Hint = elimination(q)
	return q
}

// options words values of one type, and leaves out those that are worded as nothing.
func (a *questionBuilder) options(items [][]int, typeName string) []option {
	typeName = cmp.Or(a.fuller[typeName], typeName)
	layer := a.layerOf(typeName)
	var options []option
	for _, item := range items {
		o := option{Choice{Label: trace.InEach(func(lang trace.Lang) string { return a.book.Word(typeName, lang, item...) }), Slot: trace.None}, item}
		if layer != nil && len(item) == 1 && 0 <= item[0] && item[0] < layer.Len() {
			o.Slot = layer.First + item[0]
		}
		if len(item) > 0 && strings.TrimSpace(o.Label.EN) != "" {
			options = append(options, o)
		}
	}
	return options
}

// layerOf returns the layer whose places a type names, or nil.
func (a *questionBuilder) layerOf(typeName string) *trace.Layer {
	if name := a.book.Header().View.Types[typeName].Layer; name != "" {
		return a.book.Layer(name)
	}
	return nil
}

// choices offers the answer and the first few wrong options. One that reads like a
// right one in either language is not wrong, whatever its integers.
func choices(answer option, right, wrong []option) []Choice {
	answer.Right = true
	offered := []option{answer}
	for _, o := range wrong {
		if len(offered) < maxChoices && !o.isAmong(right) && !o.isAmong(offered) {
			offered = append(offered, o)
		}
	}
	slices.SortFunc(offered, func(a, b option) int {
		return cmp.Or(slices.Compare(a.order, b.order), cmp.Compare(a.Label.EN, b.Label.EN))
	})
	list := make([]Choice, len(offered))
	for i, o := range offered {
		list[i] = o.Choice
	}
	return list
}

func (o option) isAmong(others []option) bool {
	return slices.ContainsFunc(others, func(other option) bool {
		return o.Slot != trace.None && o.Slot == other.Slot ||
			o.Label.EN == other.Label.EN || o.Label.In(trace.Turkish) == other.Label.In(trace.Turkish)
	})
}

func (a *questionBuilder) shuffle(options []option) {
	a.random.Shuffle(len(options), func(i, j int) { options[i], options[j] = options[j], options[i] })
}
