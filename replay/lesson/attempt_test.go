package lesson_test

import (
	"strings"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/lesson"
	"example.com/glassbox/replay/walkthrough"
	"example.com/glassbox/solvers"
	"example.com/glassbox/solvers/play"
	"example.com/glassbox/solvers/puzzle"
)

func TestAnAttemptIsToldAndRacedAsAPersons(t *testing.T) {
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	queens, err := solvers.Find("queens")
	check(err)
	source := puzzle.Source{Text: "4"}
	position, err := play.New(queens, source)
	check(err)
	for _, square := range []string{"a2", "b4", "c1", "d3"} {
		move, err := position.ParseMove(square, "")
		check(err)
		check(position.Do(move))
	}
	mine, err := position.Record(t.Context())
	check(err)
	job, err := queens.Prepare(source, queens.Strategies[0])
	check(err)
	theirs, err := job.Record(t.Context(), puzzle.Limits{})
	check(err)

	var review strings.Builder
	check(walkthrough.Markdown(t.Context(), &review, mine, walkthrough.Options{}))
	if text := review.String(); !strings.Contains(text, "You put a queen on") || strings.Contains(text, "solver") || strings.Contains(text, "strategy") {
		t.Errorf("the review is not the person's own:\n%s", text)
	}

	for _, format := range []lesson.Format{lesson.Text, lesson.Markdown, lesson.HTML} {
		for _, runs := range [][]*trace.Run{{mine, theirs}, {mine, mine}} {
			var out strings.Builder
			check(lesson.Compare(t.Context(), &out, runs, lesson.CompareOptions{Format: format}))
			text := strings.Join(strings.Fields(out.String()), " ")
			if !strings.Contains(text, "Your attempt: You solved it.") || strings.Contains(text, "Fewest steps") || strings.Contains(text, "strategies compared") {
				t.Errorf("%s ranks the attempt, or does not tell it:\n%.1500s", format, text)
			}
		}
	}
}
