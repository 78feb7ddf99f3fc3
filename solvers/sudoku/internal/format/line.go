package format

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/glassbox/solvers/internal/text"
)

// class is what a line looks like, taken alone.
type class int

const (
	empty class = iota // blank, or a comment
	prose              // a title or a note
	rule               // a drawn line, which may yet turn out to be an empty row
	row                // one row of a grid, perhaps mistyped
	whole              // a whole puzzle, perhaps mistyped
)

// line is one line of the user's text.
type line struct {
	text.Line
	class   class
	body    string // without brackets or comment, with "|" for every upright rule
	comment string
}

// longestRow is more cells than any row has, and fewer than any puzzle above 4×4.
const longestRow = 30

func classify(l text.Line) line {
	if len(l.Text) > longestRow && isPlain(l.Text) {
		return line{Line: l, class: whole, body: l.Text} // the common case in large collections
	}
	if strings.HasPrefix(text.Bare(l.Text), "#") {
		return line{Line: l}
	}
	if games := xmlGames(l.Text); games != nil {
		return line{Line: l, class: whole, body: strings.Join(games, "")}
	}
	if id := findTathamID(l.Text); id != "" {
		return line{Line: l, class: whole, body: id}
	}
	if cells := cellsInLink(l.Text); cells != "" {
		return line{Line: l, class: whole, body: cells}
	}
	if strings.Contains(l.Text, "/") && link.MatchString(l.Text) && classify(text.Line{Text: link.ReplaceAllString(l.Text, "")}).class <= prose {
		return line{Line: l, class: prose, body: l.Text}
	}
	if matchHoDoKu(l.Text) != nil {
		return line{Line: l, class: whole, body: l.Text}
	}
	body, comment, _ := strings.Cut(l.Text, "#")
	body = unbracket(strings.Map(plainRune, strings.ReplaceAll(body, "…", "...")))
	return line{Line: l, class: classOf(body), body: body, comment: text.Bare(comment)}
}

func isPlain(s string) bool {
	for i := range len(s) {
		if s[i] != '.' && (s[i] < '0' || s[i] > '9') {
			return false
		}
	}
	return true
}

// plainRune undoes what word processors and box drawing do to a grid.
func plainRune(r rune) rune {
	switch {
	case r < utf8.RuneSelf && r != '!':
		return r
	case strings.ContainsRune("!¦│┃║┆┊╎", r):
		return '|'
	case strings.ContainsRune("–—−‐", r):
		return '-'
	case '０' <= r && r <= '９':
		return r - '０' + '0'
	case strings.ContainsRune("·•□", r):
		return '.'
	case '─' <= r && r <= '╿':
		return '+'
	}
	return r
}

func classOf(body string) class {
	switch {
	case strings.Trim(body, " ") == "", isMarkup(body):
		return empty
	case !strings.ContainsFunc(body, isAlphanumeric) && (strings.ContainsAny(body, "-=+") || !strings.ContainsAny(body, ".*")):
		return rule
	case looksWhole(body):
		return whole
	case looksLikeProse(body):
		return prose
	}
	return row
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

var (
	date = regexp.MustCompile(`^(19|20)\d\d[-./]\d\d?[-./]\d\d?$|^\d\d?[-./]\d\d?[-./](19|20)\d\d$`)
	word = regexp.MustCompile(`\pL\pL`)
	// titleWord matches what no row of letters has: mixed case, or a year with its two 2s.
	titleWord = regexp.MustCompile(`\p{Lu}[a-wyz]{2}|\pL{3}[-_]?202\d`)
)

func looksLikeProse(body string) bool {
	if cells := sheetCells(body); len(cells) >= 4 && slices.ContainsFunc(cells, isNumber) {
		return false // a spreadsheet's row, with a word in it to be refused
	}
	all := words(body)
	packed := strings.ToLower(strings.Join(all, ""))
	isShortRow := len(packed) == 3 && arePlausible(strings.Split(packed, ""), 4) // of a 4×4, with a cell missing
	if len(packed) < 4 && !isShortRow && !strings.ContainsAny(body, "|,;\t") || date.MatchString(packed) {
		return true
	}
	if len(all) == 1 && titleWord.MatchString(body) && !strings.Contains(body, "..") {
		return true
	}
	letters := slices.DeleteFunc([]rune(packed), func(r rune) bool { return !unicode.IsLetter(r) || r == 'x' })
	if 3*len(letters) < utf8.RuneCountInString(packed) || !word.MatchString(body) {
		return false
	}
	// A large grid's row of letters is evenly grouped, and has blanks or else no letter twice.
	count := len(letters)
	slices.Sort(letters)
	return len(packed) < 11 || !areEven(all) || len(slices.Compact(letters)) < count && !strings.ContainsAny(packed, ".0_*-")
}

func areEven(words []string) bool {
	return !slices.ContainsFunc(words, func(w string) bool { return len(w) != len(words[0]) })
}

var (
	// arrayStart matches what a program has before the first cell: "int grid[9][9] = {".
	arrayStart = regexp.MustCompile(`^(?:[^=]*=)?\s*(?:new\s+\w+(?:\[\d*\])*|[\w.]+\(|(?:\[\d*\])+[a-z]+\d*)?\s*[\[{(]`)
	arrayEnd   = regexp.MustCompile(`[\]})][\s,;]*$`)
	arrayParts = strings.NewReplacer("[", " ", "]", " ", "{", " ", "}", " ", "(", " ", ")", " ",
		"'", `"`, "None", ".", "null", ".", "nil", ".")
	pencilMarks = regexp.MustCompile(`\{[\w,]*\}`)
)

// unbracket leaves the cells of an array that was pasted from a program. Braces
// round one cell's pencil marks stay, with "/" for their commas.
func unbracket(body string) string {
	if !strings.ContainsAny(body, "[]{}()") {
		return body
	}
	marked := pencilMarks.ReplaceAllStringFunc(body, func(marks string) string { return strings.ReplaceAll(marks, ",", "/") })
	if strings.Contains(marked, "{") && !strings.ContainsAny(marked, ",=") && len(words(marked)) >= 4 {
		return marked
	}
	start := arrayStart.FindString(body)
	if start == "" && !arrayEnd.MatchString(body) {
		return body
	}
	return strings.Trim(arrayParts.Replace(body[len(start):]), " \t,;")
}

var xmlGame = regexp.MustCompile(`<game\s[^>]*?\bdata\s*=\s*["']([^"']*)`)

func isMarkup(s string) bool {
	s = strings.TrimSpace(s)
	return strings.HasPrefix(s, "<") || strings.HasSuffix(s, ">") && strings.Contains(s, "</")
}

// xmlGames returns the puzzles in a line of an OpenSudoku file.
func xmlGames(s string) []string {
	if !strings.Contains(s, "<game") {
		return nil
	}
	var games []string
	for _, match := range xmlGame.FindAllStringSubmatch(s, -1) {
		games = append(games, match[1])
	}
	return games
}
