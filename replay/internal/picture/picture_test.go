package picture

import (
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"image"
	"image/color"
	imagedraw "image/draw"
	"image/gif"
	"image/png"
	"io"
	"slices"
	"strings"
	"testing"
	"unicode"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/draw"
	"example.com/glassbox/replay/internal/words"
	"example.com/glassbox/solvers"
	"example.com/glassbox/solvers/puzzle"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func record(t testing.TB, p *puzzle.Puzzle, e puzzle.Example) *trace.Run {
	t.Helper()
	strategy, err := p.Strategy("")
	must(t, err)
	job, err := p.Prepare(puzzle.Source{Text: e.Text, Options: e.Options}, strategy)
	must(t, err)
	run, err := job.Record(t.Context(), puzzle.Limits{MaxSteps: 40})
	must(t, err)
	return run
}

func nuts(t testing.TB) *trace.Run {
	t.Helper()
	all := solvers.All()
	p := all[slices.IndexFunc(all, func(p *puzzle.Puzzle) bool { return p.ID == "nuts" })]
	return record(t, p, p.Examples[0])
}

func firstSteps(count int) (numbers []int) {
	for n := range count {
		numbers = append(numbers, n+1)
	}
	return numbers
}

// captionOf returns the text of an SVG's tspans, which only a caption has.
func captionOf(t *testing.T, svg []byte) string {
	t.Helper()
	var file struct {
		Spans []string `xml:"g>text>tspan"`
	}
	must(t, xml.Unmarshal(svg, &file))
	return strings.Join(file.Spans, "")
}

func TestEveryPuzzleStandsAloneWithItsSentence(t *testing.T) {
	for i, p := range solvers.All() {
		t.Run(p.ID, func(t *testing.T) {
			run := record(t, p, p.Examples[0])
			o := Options{Lang: trace.Languages()[i/2%2], Dark: i%2 == 1}
			steps, err := newStepper(run, o)
			must(t, err)
			must(t, steps.cursor.Seek(2))

			var svg, bare, encoded bytes.Buffer
			must(t, errors.Join(SVG(&svg, run, 2, o), SVG(&bare, run, 2, Options{NoCaption: true}), PNG(t.Context(), &encoded, run, 2, o)))
			if got, want := captionOf(t, svg.Bytes()), steps.heading()+steps.book.Sentence(steps.cursor.Step(), o.Lang); got != want {
				t.Errorf("the caption is %q, want %q", got, want)
			}
			if got := captionOf(t, bare.Bytes()); got != "" {
				t.Errorf("with no caption, it says %q", got)
			}
			for _, css := range []string{"<style", "class=", "var(", "<marker"} {
				if strings.Contains(svg.String(), css) {
					t.Errorf("the SVG holds %s", css)
				}
			}
			picture, err := png.Decode(&encoded)
			must(t, err)
			if size := picture.Bounds().Size(); max(size.X, size.Y) < 1600 || color.NRGBAModel.Convert(picture.At(0, 0)) != steps.theme.Colour(trace.Paper) {
				t.Errorf("the PNG is %v, on %v", size, picture.At(0, 0))
			}
		})
	}
}

func TestEveryCharacterHasAGlyph(t *testing.T) {
	var texts strings.Builder
	for _, lang := range trace.Languages() {
		must(t, trace.WriteCatalogue(&texts, lang))
	}
	for _, p := range solvers.All() {
		for _, e := range p.Examples {
			run := record(t, p, e)
			book, err := trace.NewBook(run.Header)
			must(t, err)
			shapes := slices.Concat(run.Header.View.Backdrop, run.Header.View.Overlay)
			for _, layer := range run.Header.View.Layers {
				for _, look := range layer.Looks {
					shapes = append(shapes, look.Shapes...)
				}
			}
			for _, s := range shapes {
				texts.WriteString(s.Text)
			}
			must(t, run.Each(t.Context(), trace.Range{}, func(c *trace.Cursor) error {
				for _, lang := range trace.Languages() {
					texts.WriteString(words.Line(book.Sentence(c.Step(), lang)))
				}
				return nil
			}))
		}
	}
	used := slices.Compact(slices.Sorted(slices.Values([]rune(texts.String()))))
	if !slices.Contains(used, 'ğ') || !glyphOf('猫', false).missing {
		t.Fatal("the test would see no missing glyph")
	}
	for _, r := range used {
		if !unicode.IsControl(r) && (glyphOf(r, false).missing || glyphOf(r, true).missing) {
			t.Errorf("%q has no glyph: add it to lookalikes", r)
		}
	}
}

func TestWrappingKeepsEveryLetterWithinTheLine(t *testing.T) {
	spans := []span{{text: "Put it in "}, {text: "r1c1", bold: true}, {text: ", or in " + strings.Repeat("W", 30) + " there."}}
	all := ""
	for _, line := range wrap(spans, 6) {
		text := ""
		for _, s := range line {
			text += s.text
		}
		if all += text; measure(strings.TrimSpace(text), false) > 6 || strings.HasPrefix(text, ",") {
			t.Errorf("a line is %q", text)
		}
	}
	if want := spans[0].text + spans[1].text + spans[2].text; all != want {
		t.Errorf("got %q, want %q", all, want)
	}
}

func TestTheRasterFillsEvenOddAndSurvivesAnyNumber(t *testing.T) {
	ink := draw.Theme{}.Colour(trace.Ink)
	r := newRaster(t.Context().Err, sheet{width: 30, height: 30}, 1)
	r.Figures(0, 0, draw.Figure{Shape: trace.Shape{Form: trace.Path, D: "M0 0h30v30h-30zM10 10h10v10h-10z"}, Fill: ink})
	if ring, hole := r.image.RGBAAt(5, 15), r.image.RGBAAt(15, 15); ring.A != 0xff || hole.A != 0 {
		t.Errorf("the ring is %v and its hole %v", ring, hole)
	}
	for _, data := range []string{"M0 0C1e300 0 0 1e300 -1e300 5", "M1e308 0l1e308 0a1e-300 1e300 9 1 1 5 5", "M5 5Z", "M5 5L5 5Q5 5 5 5"} {
		r.Figures(0, 0, draw.Figure{Shape: trace.Shape{Form: trace.Path, D: data, Pen: 2}, Fill: ink, Stroke: ink, Dash: [2]float64{0, 4}})
	}
}

func TestAnAnimationIsLightAndEndsAsItsLastStepLooks(t *testing.T) {
	run := nuts(t)
	var encoded bytes.Buffer
	must(t, GIF(t.Context(), &encoded, run, firstSteps(40), 3, Options{}))
	size := encoded.Len()
	animation, err := gif.DecodeAll(&encoded)
	must(t, err)
	shown, total := image.NewRGBA(animation.Image[0].Rect), 0
	for i, frame := range animation.Image {
		imagedraw.Draw(shown, frame.Rect, frame, frame.Rect.Min, imagedraw.Over)
		total += animation.Delay[i]
	}
	if len(animation.Image) != 40 || size > 2_000_000 || total != 40*100/3+finalPause {
		t.Errorf("%d frames take %d bytes and %d hundredths of a second", len(animation.Image), size, total)
	}

	must(t, GIF(t.Context(), &encoded, run, []int{40}, 1, Options{}))
	last, err := gif.Decode(&encoded)
	must(t, err)
	for y := range last.Bounds().Dy() {
		for x := range last.Bounds().Dx() {
			if shown.At(x, y) != color.RGBAModel.Convert(last.At(x, y)) {
				t.Fatalf("an earlier frame shows at %d, %d", x, y)
			}
		}
	}
}

func TestThePaletteFitsAGIF(t *testing.T) {
	for _, theme := range []draw.Theme{{}, {Dark: true}} {
		if count := len(fixedPalette(theme)); count > 256 {
			t.Errorf("%+v has %d colours", theme, count)
		}
	}
}

func TestAnInterruptedPictureIsAnError(t *testing.T) {
	run := nuts(t)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, err := range []error{PNG(ctx, io.Discard, run, 1, Options{}), GIF(ctx, io.Discard, run, firstSteps(9), 1, Options{})} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	}
}

func BenchmarkFortyStepsOfTheNuts(b *testing.B) {
	run := nuts(b)
	for b.Loop() {
		must(b, GIF(b.Context(), io.Discard, run, firstSteps(40), 1, Options{}))
	}
}
