package puzzle

import (
	"bytes"
	"errors"
	"image"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

func sourcesOf(file io.Reader) (texts []string, lines []int, err error) {
	for src, err := range (&Puzzle{}).Sources(file) {
		if err != nil {
			return texts, lines, err
		}
		texts, lines = append(texts, src.Text), append(lines, src.Line)
	}
	return texts, lines, nil
}

func TestHowAFileWasSavedDoesNotMatter(t *testing.T) {
	encodings := []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, charmap.Windows1254,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	}
	want := []string{"Ödev: ışık\n1 2", "\n3 4"}
	for _, saved := range encodings {
		for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
			text := strings.NewReplacer("\n", lineEnd, " ", "\u00a0").Replace(want[0] + "\n====,,\n" + want[1] + "\n")
			file, _ := saved.NewEncoder().String(text)
			got, lines, err := sourcesOf(iotest.OneByteReader(strings.NewReader(file)))
			if !slices.Equal(got, want) || !slices.Equal(lines, []int{1, 4}) {
				t.Errorf("%v with %q: got %q at lines %v (%v)", saved, lineEnd, got, lines, err)
			}
		}
	}
}

func TestOnlyOnePuzzleIsLimitedInSize(t *testing.T) {
	megabyte := strings.Repeat("1", 1<<20) + "\n"
	if got, _, err := sourcesOf(strings.NewReader(strings.Repeat(megabyte+"====\n", 20))); len(got) != 20 {
		t.Errorf("%d puzzles of 20: %v", len(got), err)
	}
	for _, text := range []string{strings.Repeat(megabyte, 17), strings.Repeat("1", 17<<20)} {
		if got, _, err := sourcesOf(strings.NewReader(text)); len(got) > 0 || err == nil || !strings.Contains(err.Error(), "16 MB") {
			t.Errorf("%d puzzles, and %v", len(got), err)
		}
	}
	if _, _, err := sourcesOf(strings.NewReader(" \n====\n")); err == nil || !strings.Contains(err.Error(), "empty") {
		t.Errorf("got %v", err)
	}
}

func TestWhatIsNoTextIsRefusedAsSuch(t *testing.T) {
	var asPNG, asJPEG, asGIF bytes.Buffer
	picture := image.NewGray(image.Rect(0, 0, 9, 9))
	if err := errors.Join(png.Encode(&asPNG, picture), jpeg.Encode(&asJPEG, picture, nil), gif.Encode(&asGIF, picture, nil)); err != nil {
		t.Fatal(err)
	}
	for file, want := range map[string]string{
		asPNG.String(): "picture", asJPEG.String(): "picture", asGIF.String(): "picture", "%PDF-1.7\n1 0 obj": "PDF",
		"PK\x03\x04\x14\x00": "as CSV", "1\x002\x00": "UTF-8",
	} {
		if _, _, err := sourcesOf(strings.NewReader(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %q", file, err, want)
		}
	}
	if _, _, err := sourcesOf(strings.NewReader("BMX club\n1 2")); err != nil {
		t.Errorf("a title is taken for a bitmap: %v", err)
	}
}
