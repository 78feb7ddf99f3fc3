package lesson

import (
	"fmt"
	"html/template"
	"io"
	"math"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/draw"
	"example.com/glassbox/replay/internal/page"
	"example.com/glassbox/replay/internal/player"
	"example.com/glassbox/replay/internal/words"
)

const (
	// raceBytes is the room for steps that a page's players share.
	raceBytes = 12_000_000
	// figureRoom is how many units of a board fit legibly in half a page's width.
	figureRoom = 900
)

func (c *comparison) html(w io.Writer, loc localiser) error {
	return page.Page{
		Title: c.title(loc), Lang: loc.Lang, Back: c.back, Styles: []string{player.CSS, lessonCSS, compareCSS}, Scripts: []string{player.Script()},
		Body: func(w io.Writer) error {
			fmt.Fprintln(w, `<main class="comparison">`)
			if err := writeTranslated(w, "figures", loc.Lang, c.figures); err != nil {
				return err
			}
			var recordings []*recording
			for _, r := range c.runs {
				recordings = append(recordings, r.recording)
				if err := player.Write(w, r.Run, player.Options{Lang: loc.Lang, Race: true, MaxBytes: raceBytes / len(c.runs)}); err != nil {
					return err
				}
			}
			if err := writeTranslated(w, "analysis", loc.Lang, c.analysis); err != nil {
				return err
			}
			_, err := fmt.Fprintln(w, defs(recordings), "</main>")
			return err
		},
	}.Write(w)
}

// figures is what stands above the race.
type figures struct {
	localiser
	Title, Findings      string
	Heading              trace.Text
	Table                [][]string
	TextColumns          int
	BarsHeading, Caption trace.Text
	Bars                 []bar
	Ticks                []tick
}

// A bar's length and a tick's position are percentages of the chart's width.
type (
	bar struct {
		Name, Label string
		Length      string
		Finished    bool
	}
	tick struct{ At, Label string }
)

// barRoom is the percentage of the chart that the scale takes. The rest is for the longest bar's label.
const barRoom = 80

func (c *comparison) figures(loc localiser) figures {
	f := figures{
		localiser: loc, Title: c.title(loc), Findings: c.findings(loc), Heading: figuresHeading, Table: c.table(loc), TextColumns: textColumns,
		BarsHeading: barsHeading, Caption: barsCaption,
	}
	at := func(magnitude float64) string { return fmt.Sprintf("%.2f%%", barRoom*magnitude/float64(c.decades())) }
	for _, r := range c.solvers() {
		f.Bars = append(f.Bars, bar{r.name(loc), r.barLabel(loc), at(r.magnitude()), r.finished()})
	}
	for decade := range c.decades() + 1 {
		f.Ticks = append(f.Ticks, tick{at(float64(decade)), powerOfTen(decade, loc)})
	}
	return f
}

// powerOfTen is in figures up to a million, past which they would not fit between the ticks.
func powerOfTen(exponent int, loc localiser) string {
	if exponent <= 6 {
		return loc.Say("%s", int(math.Pow10(exponent)))
	}
	return "10" + strings.Map(func(digit rune) rune { return []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")[digit-'0'] }, fmt.Sprint(exponent))
}

// analysis is what stands below the race.
type analysis struct {
	localiser
	DepthHeading, Caption, DivergenceHeading, StrategiesHeading trace.Text

	Deepest     int
	Charted     []runView
	Runs        []runView
	Divergences []divergenceView
}

type runView struct {
	Name, Idea, Verdict string
	Steps, Depth        int
	Outline             string // path data for its depth, on a square of side 100
	Traits              []trait
	Picture             template.HTML
}

type trait struct{ Label, Text string }

type divergenceView struct {
	Title, Summary string
	Steps          []stepView
}

type stepView struct {
	Label    string
	Tone     string
	Kind     words.Kind
	Sentence []phrase
	Picture  template.HTML
}

func (c *comparison) analysis(loc localiser) analysis {
	a := analysis{
		localiser: loc, DepthHeading: depthHeading, Caption: depthCaption, DivergenceHeading: divergenceHeading, StrategiesHeading: c.strategiesHeading(),
		Deepest: c.deepest(),
	}
	for _, r := range c.runs {
		a.Runs = append(a.Runs, runView{
			Name: r.name(loc), Idea: loc.In(r.Header.Messages.Idea), Verdict: r.verdict(loc), Steps: r.Summary.Steps, Depth: r.Summary.Depth,
			Outline: outline(r.depths, a.Deepest), Traits: r.traits(loc),
			Picture: r.picture(draw.Scene{Board: r.last.scene.Board}, loc.Say("%s: the last board", r.name(loc))),
		})
		if !r.isAttempt() {
			a.Charted = append(a.Charted, a.Runs[len(a.Runs)-1])
		}
	}
	for _, p := range c.divergences {
		view := divergenceView{Title: p.title(loc), Summary: p.summary(loc)}
		for i, m := range p.steps {
			if r := p.runs[i]; m != nil {
				label := r.stepLabel(m, loc)
				view.Steps = append(view.Steps, stepView{
					label, m.scene.Kind.String(), words.KindsOf(r.Header.Strategy)[m.scene.Kind], r.phrases(*m, loc), r.closeUp(m.scene, label, figureRoom),
				})
			}
		}
		a.Divergences = append(a.Divergences, view)
	}
	return a
}

func (r *comparedRun) traits(loc localiser) (traits []trait) {
	for _, t := range [][2]trace.Text{{costLabel, r.Header.Messages.Cost}, {weaknessLabel, r.Header.Messages.Weakness}} {
		if !t[1].IsZero() {
			traits = append(traits, trait{loc.In(t[0]), loc.In(t[1])})
		}
	}
	return traits
}

func outline(depths []int, deepest int) string {
	var d strings.Builder
	d.WriteString("M0 100")
	for i, depth := range depths {
		if i == len(depths)-1 || depths[i+1] != depth {
			fmt.Fprintf(&d, "V%.1fH%.1f", 100-100*float64(depth)/float64(deepest), 100*float64(i+1)/float64(len(depths)))
		}
	}
	return d.String() + "V100"
}
