package lesson

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/words"
)

// The wording that every format of a comparison shares.
var (
	figuresHeading = trace.Text{EN: "The figures", TR: "Sayılar"}
	barsHeading    = trace.Text{EN: "Steps, on a log scale", TR: "Adım sayıları (logaritmik ölçek)"}
	barsCaption    = trace.Text{
		EN: "Each mark on the scale is ten times the one before, so a slightly longer bar is a great deal more work.",
		TR: "Ölçekteki her çizgi bir öncekinin on katıdır; biraz daha uzun bir çubuk çok daha fazla iş demektir.",
	}
	depthHeading = trace.Text{EN: "Depth against step", TR: "Adımlara göre derinlik"}
	depthCaption = trace.Text{
		EN: "Depth is how many moves from the start the search stands. A fall is a step back. Each run fills the whole width, however long it is.",
		TR: "Derinlik, aramanın başlangıçtan kaç hamle uzakta olduğudur. Her düşüş bir geri dönüştür. Uzunluğu ne olursa olsun her kayıt bütün genişliğe yayılır.",
	}
	partingHeading = trace.Text{EN: "Where they part", TR: "Yolların ayrıldığı yer"}
	waysHeading    = trace.Text{EN: "The strategies", TR: "Stratejiler"}
	costLabel      = trace.Text{EN: "Cost.", TR: "Maliyeti."}
	weaknessLabel  = trace.Text{EN: "Weakness.", TR: "Zayıf yanı."}
)

func (c *comparison) title(v voice) string {
	return v.Say("%s: %s strategies compared", "%s: %s stratejinin karşılaştırması", v.title(c.rivals[0].Header), len(c.rivals))
}

// table returns the figures, after a row of headings. Its first textColumns columns are not numbers.
func (c *comparison) table(v voice) [][]string {
	rows := make([][]string, 1+len(c.rivals))
	column := func(heading string, cell func(*rival) string) {
		rows[0] = append(rows[0], heading)
		for i, r := range c.rivals {
			rows[i+1] = append(rows[i+1], cell(r))
		}
	}
	counts := func(heading string, count func(*trace.Summary) int) {
		column(heading, func(r *rival) string { return v.In(trace.Count(count(&r.Summary))) })
	}
	column(v.Say("Strategy", "Strateji"), func(r *rival) string { return r.name(v) })
	column(v.Say("Outcome", "Sonuç"), func(r *rival) string { return v.In(words.Outcome(r.Summary.Outcome)) })
	counts(v.Say("Steps", "Adım"), func(s *trace.Summary) int { return s.Steps })
	for _, kind := range []trace.Kind{trace.Try, trace.Reject, trace.Undo, trace.Deduce} {
		count := func(s *trace.Summary) int { return s.Kinds[kind.String()] }
		if kind == trace.Try || kind == trace.Undo || c.any(func(s *trace.Summary) bool { return count(s) > 0 }) {
			counts(v.In(words.Kinds[kind].Plural), count)
		}
	}
	counts(v.Say("Depth", "Derinlik"), func(s *trace.Summary) int { return s.Depth })
	if c.any(func(s *trace.Summary) bool { return s.Cost != nil }) {
		column(v.Say("Cost", "Maliyet"), func(r *rival) string { return cost(&r.Summary, v) })
	}
	column(v.Say("Time", "Süre"), func(r *rival) string { return words.Seconds(r.Summary.Seconds, v.Lang) })
	return rows
}

const textColumns = 2

func (c *comparison) any(holds func(*trace.Summary) bool) bool {
	return slices.ContainsFunc(c.rivals, func(r *rival) bool { return holds(&r.Summary) })
}

func cost(s *trace.Summary, v voice) string {
	if s.Cost == nil {
		return "–"
	}
	return words.Decimal(*s.Cost, 2, v.Lang)
}

// findings says what the figures show. Only runs that finished can win.
func (c *comparison) findings(v voice) string {
	finished := slices.DeleteFunc(slices.Clone(c.rivals), func(r *rival) bool { return !r.finished() })
	var sentences []string
	if len(finished) > 1 {
		sentences = slices.Concat(effort(finished, v), movesLookedAt(finished, v), detours(finished, v))
	}
	for _, r := range c.rivals {
		switch {
		case !r.finished():
			sentences = append(sentences, v.Say("%s had no result when it stopped, after %s.", "%s, %s sonra sonuca varamadan durdu.", r.name(v), words.Steps(r.Summary.Steps)))
		case len(finished) == 1:
			sentences = slices.Insert(sentences, 0, v.Say("Only %s finished, in %s.", "Yalnızca %s bitirdi (%s).", r.name(v), words.Steps(r.Summary.Steps)))
		}
	}
	return strings.Join(sentences, " ")
}

func (r *rival) verdict(v voice) string { return words.Line(words.Verdict(&r.Summary, v.Lang)) }

// extremes returns the first of the runs that measure least, and of those that measure most.
func extremes[T cmp.Ordered](rivals []*rival, measure func(*rival) T) (least, most *rival) {
	order := func(a, b *rival) int { return cmp.Compare(measure(a), measure(b)) }
	return slices.MinFunc(rivals, order), slices.MaxFunc(rivals, order)
}

func effort(finished []*rival, v voice) []string {
	least, most := extremes(finished, func(r *rival) int { return r.Summary.Steps })
	few, many := least.Summary.Steps, most.Summary.Steps
	if few == many {
		return []string{v.Say("Each strategy that finished took %s.", "Bitiren her strateji %s attı.", words.Steps(few))}
	}
	var winners []string
	for _, r := range finished {
		if r.Summary.Steps == few {
			winners = append(winners, r.name(v))
		}
	}
	return []string{
		v.Say("Fewest steps: %s (%s).", "En az adım: %s (%s).", strings.Join(winners, ", "), few),
		v.Say("%s took %s%s.", "%s ise %s adım attı%s.", most.name(v), many, ratio(many, few, v)),
	}
}

func ratio(many, few int, v voice) string {
	times := float64(many) / float64(max(few, 1))
	if times < 1.5 {
		return ""
	}
	var rounded any = int(math.Round(times))
	if times < 10 {
		rounded = words.Decimal(times, 1, v.Lang)
	}
	return v.Say(", about %s times as many", "; bu, yaklaşık %s katı", rounded)
}

// movesLookedAt adds up tries and rejections, which is the work that a person would count.
func movesLookedAt(finished []*rival, v voice) []string {
	looked := func(r *rival) int {
		return r.Summary.Kinds[trace.Try.String()] + r.Summary.Kinds[trace.Reject.String()]
	}
	least, most := extremes(finished, looked)
	if looked(least) == 0 || looked(least) == looked(most) {
		return nil
	}
	return []string{v.Say("Possibilities tried or rejected: %s by %s, against %s by %s.",
		"Denenen ya da elenen olasılık sayısı: %[2]s için %[1]s, %[4]s için %[3]s.", looked(most), most.name(v), looked(least), least.name(v))}
}

// detours names the runs whose answer costs more than another's.
func detours(finished []*rival, v voice) (sentences []string) {
	priced := slices.DeleteFunc(slices.Clone(finished), func(r *rival) bool { return r.Summary.Cost == nil })
	if len(priced) == 0 {
		return nil
	}
	best, _ := extremes(priced, func(r *rival) float64 { return *r.Summary.Cost })
	for _, r := range priced {
		if cost(&r.Summary, v) != cost(&best.Summary, v) {
			sentences = append(sentences, v.Say("%s found an answer that costs %s, where %s would do.", "%s, maliyeti %s olan bir yanıt buldu; oysa %s yeterdi.",
				r.name(v), cost(&r.Summary, v), cost(&best.Summary, v)))
		}
	}
	return sentences
}

// decades returns how many powers of ten the bar chart spans.
func (c *comparison) decades() int {
	_, longest := extremes(c.rivals, func(r *rival) int { return r.Summary.Steps })
	return max(int(math.Ceil(longest.magnitude())), 1)
}

func (r *rival) magnitude() float64 { return math.Log10(float64(max(r.Summary.Steps, 1))) }

// barLabel gives a run's steps, and admits that one which did not finish needs more.
func (r *rival) barLabel(v voice) string {
	if r.finished() {
		return v.Say("%s", "%s", r.Summary.Steps)
	}
	return v.Say("%s (%s)", "%s (%s)", r.Summary.Steps, words.Outcome(r.Summary.Outcome))
}

func (c *comparison) deepest() int {
	deepest := 1
	for _, r := range c.rivals {
		deepest = max(deepest, slices.Max(append([]int{0}, r.depths...)))
	}
	return deepest
}

// stepLabel returns "Backtracking, step 4".
func (r *rival) stepLabel(m *moment, v voice) string {
	return v.Say("%s, step %s", "%s, %s. adım", r.name(v), m.step.N)
}
