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
	figuresHeading    = trace.Msg("The figures")
	barsHeading       = trace.Msg("Steps, on a log scale")
	barsCaption       = trace.Msg("Each mark on the scale is ten times the one before, so a slightly longer bar is a great deal more work.")
	depthHeading      = trace.Msg("Depth against step")
	depthCaption      = trace.Msg("Depth is how many moves from the start the search stands. A fall is a step back. Each run fills the whole width, however long it is.")
	divergenceHeading = trace.Msg("Where they part")
	costLabel         = trace.Msg("Cost.")
	weaknessLabel     = trace.Msg("Weakness.")
)

func (c *comparison) title(loc localiser) string {
	if c.hasAttempt() {
		return loc.Say("%s: side by side", loc.title(c.runs[0].Header))
	}
	return loc.Say("%s: %s strategies compared", loc.title(c.runs[0].Header), len(c.runs))
}

func (c *comparison) strategiesHeading() trace.Text {
	if c.hasAttempt() {
		return trace.Msg("How each went about it")
	}
	return trace.Msg("The strategies")
}

// table returns the figures, after a row of headings. Its first textColumns columns are not numbers.
func (c *comparison) table(loc localiser) [][]string {
	rows := make([][]string, 1+len(c.runs))
	column := func(heading string, cell func(*comparedRun) string) {
		rows[0] = append(rows[0], heading)
		for i, r := range c.runs {
			rows[i+1] = append(rows[i+1], cell(r))
		}
	}
	counts := func(heading string, count func(*trace.Summary) int) {
		column(heading, func(r *comparedRun) string {
			if r.isAttempt() {
				return "–"
			}
			return loc.In(trace.Count(count(&r.Summary)))
		})
	}
	column(loc.Say("Strategy"), func(r *comparedRun) string { return r.name(loc) })
	column(loc.Say("Outcome"), func(r *comparedRun) string { return loc.In(words.Result(&r.Summary)) })
	counts(loc.Say("number of steps::Steps"), func(s *trace.Summary) int { return s.Steps })
	for _, kind := range []trace.Kind{trace.Try, trace.Reject, trace.Undo, trace.Deduce} {
		count := func(s *trace.Summary) int { return words.OfKind(s, kind) }
		if kind == trace.Try || kind == trace.Undo || c.any(func(s *trace.Summary) bool { return count(s) > 0 }) {
			counts(loc.In(words.Kinds[kind].Plural), count)
		}
	}
	if c.any(func(s *trace.Summary) bool { return s.Jumps > 0 }) {
		counts(loc.In(words.Jumps), func(s *trace.Summary) int { return s.Jumps })
	}
	counts(loc.Say("Depth"), func(s *trace.Summary) int { return s.Depth })
	if c.any(func(s *trace.Summary) bool { return s.Cost != nil }) {
		column(loc.Say("Cost"), func(r *comparedRun) string { return cost(&r.Summary, loc) })
	}
	column(loc.Say("Time"), func(r *comparedRun) string {
		if r.isAttempt() && r.Summary.Seconds == 0 { // an imported one has its times only in its steps
			return "–"
		}
		return words.Seconds(r.Summary.Seconds, loc.Lang)
	})
	return rows
}

const textColumns = 2

func (c *comparison) any(holds func(*trace.Summary) bool) bool {
	return slices.ContainsFunc(c.solvers(), func(r *comparedRun) bool { return holds(&r.Summary) })
}

func cost(s *trace.Summary, loc localiser) string {
	if s.Cost == nil {
		return "–"
	}
	return trace.Decimal(*s.Cost, 2).In(loc.Lang)
}

// findings says what the figures show. Only runs that finished can win.
func (c *comparison) findings(loc localiser) string {
	finished := slices.DeleteFunc(c.solvers(), func(r *comparedRun) bool { return !r.finished() })
	var sentences []string
	if len(finished) > 1 {
		sentences = slices.Concat(effort(finished, loc), movesLookedAt(finished, loc), costlierAnswers(finished, loc))
	}
	for _, r := range c.solvers() {
		switch {
		case r.Summary.Flaw != nil:
			sentences = append(sentences, loc.Say("%s does not count, because its step %s is false.", r.name(loc), r.Summary.Flaw.Step))
		case !r.finished():
			sentences = append(sentences, loc.Say("%s had no result when it stopped, after %s.", r.name(loc), words.Steps(r.Summary.Steps)))
		case len(finished) == 1 && c.hasAttempt():
			sentences = slices.Insert(sentences, 0, loc.Say("%s finished in %s.", r.name(loc), words.Steps(r.Summary.Steps)))
		case len(finished) == 1:
			sentences = slices.Insert(sentences, 0, loc.Say("Only %s finished, in %s.", r.name(loc), words.Steps(r.Summary.Steps)))
		}
	}
	return strings.Join(append(sentences, c.attemptFindings(loc)...), " ")
}

func (r *comparedRun) verdict(loc localiser) string {
	return words.Line(words.Verdict(&r.Summary, loc.Lang))
}

// extremes returns the first of the runs that measure least, and of those that measure most.
func extremes[T cmp.Ordered](rivals []*comparedRun, measure func(*comparedRun) T) (least, most *comparedRun) {
	order := func(a, b *comparedRun) int { return cmp.Compare(measure(a), measure(b)) }
	return slices.MinFunc(rivals, order), slices.MaxFunc(rivals, order)
}

func effort(finished []*comparedRun, loc localiser) []string {
	least, most := extremes(finished, func(r *comparedRun) int { return r.Summary.Steps })
	few, many := least.Summary.Steps, most.Summary.Steps
	if few == many {
		return []string{loc.Say("Each strategy that finished took %s.", words.Steps(few))}
	}
	var winners []string
	for _, r := range finished {
		if r.Summary.Steps == few {
			winners = append(winners, r.name(loc))
		}
	}
	fewest := loc.Say("Fewest steps: %s (%s).", strings.Join(winners, ", "), few)
	times := float64(many) / float64(max(few, 1))
	if times < 1.5 {
		return []string{fewest, loc.Say("%s took %s.", most.name(loc), many)}
	}
	var rounded any = int(math.Round(times))
	if times < 10 {
		rounded = trace.Decimal(times, 1).In(loc.Lang)
	}
	return []string{fewest, loc.Say("%s took %s, about %s times as many.", most.name(loc), many, rounded)}
}

// movesLookedAt adds up tries and rejections, which is the work that a person would count.
func movesLookedAt(finished []*comparedRun, loc localiser) []string {
	looked := func(r *comparedRun) int {
		return r.Summary.Kinds[trace.Try.String()] + r.Summary.Kinds[trace.Reject.String()]
	}
	least, most := extremes(finished, looked)
	if looked(least) == 0 || looked(least) == looked(most) {
		return nil
	}
	return []string{loc.Say("Possibilities tried or rejected: %s by %s, against %s by %s.", looked(most), most.name(loc), looked(least), least.name(loc))}
}

// costlierAnswers names the runs whose answer costs more than another's.
func costlierAnswers(finished []*comparedRun, loc localiser) (sentences []string) {
	priced := slices.DeleteFunc(slices.Clone(finished), func(r *comparedRun) bool { return r.Summary.Cost == nil })
	if len(priced) == 0 {
		return nil
	}
	best, _ := extremes(priced, func(r *comparedRun) float64 { return *r.Summary.Cost })
	for _, r := range priced {
		if cost(&r.Summary, loc) != cost(&best.Summary, loc) {
			sentences = append(sentences, loc.Say("%s found an answer that costs %s, where %s would do.",
				r.name(loc), cost(&r.Summary, loc), cost(&best.Summary, loc)))
		}
	}
	return sentences
}

// decades returns how many powers of ten the bar chart spans.
func (c *comparison) decades() int {
	_, longest := extremes(c.runs, func(r *comparedRun) int { return r.Summary.Steps })
	return max(int(math.Ceil(longest.magnitude())), 1)
}

func (r *comparedRun) magnitude() float64 { return math.Log10(float64(max(r.Summary.Steps, 1))) }

// barLabel gives a run's steps, and admits that one which did not finish needs more.
func (r *comparedRun) barLabel(loc localiser) string {
	if r.finished() {
		return loc.Say("%s", r.Summary.Steps)
	}
	return loc.Say("%s (%s)", r.Summary.Steps, words.Result(&r.Summary))
}

func (c *comparison) deepest() int {
	deepest := 1
	for _, r := range c.runs {
		deepest = max(deepest, slices.Max(append([]int{0}, r.depths...)))
	}
	return deepest
}

// stepLabel returns "Backtracking, step 4".
func (r *comparedRun) stepLabel(m *snapshot, loc localiser) string {
	return loc.Say("%s, step %s", r.name(loc), m.step.N)
}
