package puzzle

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"iter"
	"net/http"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxPuzzleBytes bounds one puzzle's text. A file of many may be any size.
const maxPuzzleBytes = 16 << 20

// Sources streams the puzzles in a text file, whatever its line ends. The file is
// UTF-8, Windows-1254, or UTF-16 with a byte-order mark.
// Sources yields at least once, and an error is the last thing that it yields.
func (p *Puzzle) Sources(file io.Reader) iter.Seq2[Source, error] {
	split := p.Split
	if split == nil {
		split = sections
	}
	return func(yield func(Source, error) bool) {
		buffered := bufio.NewReader(file)
		if err := checkIsText(buffered); err != nil {
			yield(Source{}, err)
			return
		}
		r := newLineReader(buffered)
		found := false
		for src := range split(r.lines) {
			if r.err != nil {
				break // the text was cut short
			}
			found, r.pending = true, 0
			if !yield(src, nil) {
				return
			}
		}
		switch {
		case r.err != nil:
			yield(Source{}, r.err)
		case !found:
			yield(Source{}, Errorf(0, "there is no puzzle in the input: it is empty"))
		}
	}
}

// sections cuts lines into puzzles at each line of "====", and drops blank ones.
func sections(lines iter.Seq2[int, string]) iter.Seq[Source] {
	return func(yield func(Source) bool) {
		var section []string
		first := 0
		flush := func() bool {
			text := strings.Join(section, "\n")
			section = section[:0]
			return strings.TrimSpace(text) == "" || yield(Source{Text: text, Line: first})
		}
		for number, line := range lines {
			if bare := strings.Trim(line, " \t,;\""); len(bare) >= 4 && strings.Trim(bare, "=") == "" {
				if !flush() {
					return
				}
				continue
			}
			if len(section) == 0 {
				first = number
			}
			section = append(section, line)
		}
		flush()
	}
}

// lineReader decodes a file line by line.
type lineReader struct {
	scanner *bufio.Scanner
	pending int // bytes read since the last whole puzzle
	err     error
}

func newLineReader(file io.Reader) *lineReader {
	scanner := bufio.NewScanner(transform.NewReader(file, unicode.BOMOverride(transform.Nop)))
	scanner.Buffer(nil, maxPuzzleBytes+2)
	// The decoder gives a long line in small pieces, so no byte may be searched twice.
	searched := 0
	scanner.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		if !atEOF && !bytes.ContainsAny(data[searched:], "\r\n") {
			searched = len(data)
			return 0, nil, nil
		}
		searched = 0
		return scanAnyLine(data, atEOF)
	})
	return &lineReader{scanner: scanner}
}

func (r *lineReader) lines(yield func(int, string) bool) {
	number := 1
	tooLong := func() error {
		return Errorf(number, "one puzzle's text may be at most 16 MB")
	}
	for ; r.scanner.Scan(); number++ {
		if r.pending += len(r.scanner.Bytes()) + 1; r.pending > maxPuzzleBytes+1 {
			r.err = tooLong()
			return
		}
		if !yield(number, decodeLine(r.scanner.Bytes())) {
			return
		}
	}
	if r.err = r.scanner.Err(); errors.Is(r.err, bufio.ErrTooLong) {
		r.err = tooLong()
	}
}

// checkIsText refuses a file that, by its first bytes, holds no text.
func checkIsText(file *bufio.Reader) error {
	head, _ := file.Peek(512) // a fault shows again at the first real read
	kind, hasZero := http.DetectContentType(head), slices.Contains(head, 0)
	switch {
	case kind == "image/bmp" && !hasZero: // a title that begins with "BM"
	case strings.HasPrefix(kind, "image/"), kind == "application/pdf":
		return Errorf(0, "this file is a picture or a PDF, and glassbox reads only text; type the puzzle in")
	case hasZero && !strings.Contains(kind, "utf-16"):
		return Errorf(0, "this file is not plain text; save it as text or as CSV, in UTF-8")
	}
	return nil
}

// scanAnyLine splits at LF, CRLF or a lone CR.
func scanAnyLine(data []byte, atEOF bool) (advance int, line []byte, err error) {
	end := bytes.IndexAny(data, "\r\n")
	switch {
	case end < 0 && atEOF && len(data) > 0:
		return len(data), data, nil
	case end < 0, data[end] == '\r' && end == len(data)-1 && !atEOF:
		return 0, nil, nil
	case bytes.HasPrefix(data[end:], []byte("\r\n")):
		return end + 2, data[:end], nil
	}
	return end + 1, data[:end], nil
}

var oddSpaces = strings.NewReplacer("\u00a0", " ", "\u202f", " ", "\u2007", " ", "\u2009", " ", "\u3000", " ",
	"\ufeff", "", "\u200b", "", "\x1a", "")

// decodeLine reads what is not UTF-8 as Windows-1254, in which a Turkish
// spreadsheet saves its CSV.
func decodeLine(line []byte) string {
	if !utf8.Valid(line) {
		line, _ = charmap.Windows1254.NewDecoder().Bytes(line) // every byte decodes to something
	}
	return oddSpaces.Replace(string(line))
}
