package lesson_test

import (
	"context"
	"encoding/xml"
	"errors"
	"io"
	"strings"
	"testing"
	"unicode/utf8"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/lesson"
)

func TestMoodleNamesArePlainTextThatFits(t *testing.T) {
	run := record(t, "sudoku", "classic", "logic")[0]
	for _, title := range []string{"Ali'nin & Ayşe'nin", strings.Repeat("ş", 400), strings.Repeat("/", 400)} {
		run.Header.Title, run.Header.Titles = title, trace.Text{}
		var got struct {
			Category string `xml:"question>category>text"`
			Name     string `xml:"question>name>text"`
		}
		if err := xml.Unmarshal([]byte(quiz(t, run, lesson.QuizOptions{Count: 1, Format: lesson.Moodle})), &got); err != nil {
			t.Fatal(err)
		}
		for _, name := range []string{got.Category, got.Name} {
			if utf8.RuneCountInString(name) > 255 || !strings.Contains(name, string([]rune(title)[:18])) {
				t.Errorf("the title %.30q gives %q", title, name)
			}
		}
	}
}

// cancellingWriter ends a context at the first write.
type cancellingWriter struct{ cancel context.CancelFunc }

func (w cancellingWriter) Write(p []byte) (int, error) {
	w.cancel()
	return io.Discard.Write(p)
}

func TestAQuizThatIsInterruptedWhileItIsWrittenFails(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := lesson.Quiz(ctx, cancellingWriter{cancel}, record(t, "sudoku", "classic", "logic")[0], lesson.QuizOptions{Count: 10})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
