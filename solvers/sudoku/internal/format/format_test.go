package format_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/glassbox/solvers/puzzle"
	"example.com/glassbox/solvers/sudoku/internal/format"
)

// nine has an empty fifth row, which some formats write like a rule.
const (
	nine   = "12..5...9" + "..67...2." + "7...2.4.." + ".3...7..1" + "........." + "8..2...6." + "..5.7...2" + ".7...23.." + "9...4..78"
	solved = "123456789456789123789123456234567891567891234891234567345678912678912345912345678"
	four   = "1..4.4....4.4..1"
)

// draw writes a grid's cells through a pattern for one row, with "?" for a cell.
func draw(cells, blank, pattern string, rules map[int]string) string {
	var b strings.Builder
	for row := 0; ; row++ {
		if rule, ok := rules[row]; ok {
			b.WriteString(rule + "\n")
		}
		if cells == "" {
			return b.String()
		}
		for _, r := range pattern + "\n" {
			if r == '?' {
				b.WriteString(strings.ReplaceAll(cells[:1], ".", blank))
				cells = cells[1:]
			} else {
				b.WriteRune(r)
			}
		}
	}
}

func bands(rule string) map[int]string  { return map[int]string{3: rule, 6: rule} }
func framed(rule string) map[int]string { return map[int]string{0: rule, 3: rule, 6: rule, 9: rule} }
func plain(cells string) string         { return draw(cells, ".", "?????????", nil) }
func joined(separator string) string    { return strings.Repeat("?"+separator, 8) + "?" }

// readAll returns each puzzle's normal form, or its error.
func readAll(text string, options puzzle.Options) (results []string, grids []format.Grid) {
	for src, err := range (&puzzle.Puzzle{Split: format.Split}).Sources(strings.NewReader(text)) {
		var g format.Grid
		if src.Options = options; err == nil {
			g, err = format.Read(src)
		}
		if err != nil {
			results = append(results, "error: "+err.Error())
		} else {
			results, grids = append(results, g.String()), append(grids, g)
		}
	}
	return results, grids
}

var waysToWriteNine = map[string]string{
	"one line":            nine,
	"hash and rating":     "00ab6be268bf " + nine + "  4.3",
	"comment":             nine + " # hard, 2 stars",
	"solution first":      "solution,puzzle\n" + solved + "," + nine,
	"quoted line":         `"` + nine + `";;`,
	"spaced line":         strings.Join(strings.Split(nine, ""), " "),
	"line of cells":       strings.ReplaceAll(strings.Join(strings.Split(nine, ""), ","), ".", ""),
	"rows side by side":   strings.ReplaceAll(strings.TrimSpace(plain(nine)), "\n", "/"),
	"rows":                plain(nine),
	"blank lines":         strings.ReplaceAll(plain(nine), "\n", " \r\n\r\n"),
	"x for a blank":       draw(nine, "X", "??? ??? ???", bands("")),
	"underscores":         draw(nine, "_", joined(" "), nil),
	"ellipses":            strings.ReplaceAll(plain(nine), "...", "…"),
	"dashes":              draw(nine, "-", "?????????", nil),
	"dashes and rules":    draw(nine, "-", "?????????", bands("---------")),
	"dashes as rules":     draw(nine, ".", "?????????", framed("---------")),
	"equals as rules":     draw(nine, "0", "|? ? ?|? ? ?|? ? ?|", framed("===================")),
	"box drawing":         draw(nine, "·", "│ ? ? ? │ ? ? ? │ ? ? ? │", framed("├───────┼───────┼───────┤")),
	"spaces, framed":      draw(nine, " ", "| ? ? ? | ? ? ? | ? ? ? |", framed("+-------+-------+-------+")),
	"spaces, open":        strings.ReplaceAll(draw(nine, " ", "? ? ? | ? ? ? | ? ? ?", bands("------+-------+------")), "  \n", "\n"),
	"spaces, tight":       draw(nine, " ", "???|???|???", bands("---+---+---")),
	"markdown table":      draw(nine, " ", "| "+joined(" | ")+" |", map[int]string{1: strings.Repeat("|---", 9) + "|"}),
	"spreadsheet":         "Week 3;;;;;;;;\n;;;;;;;;\n" + draw(nine, "", joined(";"), nil) + ";;;;;;;;\n",
	"decimal points":      strings.ReplaceAll(draw(nine, "", joined(","), nil), "7", "7.0"),
	"full-width digits":   strings.ReplaceAll(plain(nine), "7", "７"),
	"tabs":                draw(nine, "", joined("\t"), nil),
	"quoted cells":        draw(nine, "", `"`+joined(`","`)+`",`, nil),
	"from column B":       draw(nine, "", ","+joined(","), nil),
	"column names":        "A,B,C,D,E,F,G,H,I\n" + draw(nine, "", joined(","), nil),
	"date and notes":      "2026-02-09\n" + plain(nine) + "Difficulty: hard\n",
	"number as title":     "2026\n" + plain(nine),
	"underlined title":    "Homework\n========\n" + plain(nine),
	"array":               "int grid[9][9] = {\n" + draw(nine, "0", "  {"+joined(", ")+"},", nil) + "};",
	"array on one line":   "board = [" + strings.ReplaceAll(draw(nine, ".", "['"+joined("','")+"'],", nil), "\n", "") + "]",
	"array with nothings": "np.array([" + draw(nine, "None", "["+joined(", ")+"],", nil) + "])",
	"OpenSudoku":          "<?xml version=\"1.0\"?>\n<opensudoku><name>Set 1</name>\n<game data=\"" + nine + "\"/></opensudoku>",
	"link":                "https://example.org/play?level=2&bd=" + strings.ReplaceAll(nine, ".", "0") + "#top",
	"link with a path":    "www.example.org/s/" + nine + "/" + solved,
	"link as a credit":    "https://example.org/2026/daily\n" + nine,
	"one-word title":      "SundayHomework2026\n" + nine,
	"HoDoKu":              ":0000:x:" + nine + ":::",
	"Tatham":              "3x3:1_2b5c9b6_7c2a7c2a4c3c7b1i8b2c6c5a7c2a7c2_3b9c4b7_8",
}

func TestFormatsAgree(t *testing.T) {
	for name, text := range waysToWriteNine {
		if got, _ := readAll(text, nil); !slices.Equal(got, []string{nine}) {
			t.Errorf("%s: got %q from\n%s", name, got, text)
		}
	}
}

func TestTitles(t *testing.T) {
	for text, want := range map[string]string{
		"Ödev 3 (zor);;\n\n" + plain(nine):        "Ödev 3 (zor)",
		"Monday\n" + nine:                         "Monday",
		nine + " #Easy":                           "Easy",
		"puzzle,solution\n" + nine + "," + solved: "",
	} {
		if _, grids := readAll(text, nil); len(grids) != 1 || grids[0].Title != want {
			t.Errorf("%q: got %+v, want the title %q", text, grids, want)
		}
	}
}

func TestAlphabets(t *testing.T) {
	count := func(n int) string { return strings.Trim(fmt.Sprint(upTo(n)), "[]") }
	apart := func(s string) string { return strings.Join(strings.Split(s, ""), " ") }
	for _, c := range []struct {
		boxRows        int
		symbols, blank string
	}{
		{2, count(4), "0"}, {2, count(6), "."}, {2, count(8), "*"}, {3, count(12), "0"}, {4, count(16), "."}, {5, count(25), "-"},
		{3, apart("123456789abc"), "."}, {3, apart("ABCDEFGHIJKL"), "x"}, {4, apart("123456789ABCDEFG"), "0"},
		{4, apart("0123456789ABCDEF"), "-"}, {4, apart("abcdefghijklmnop"), "0"},
		{5, apart("ABCDEFGHIJKLMNOPQRSTUVWXY"), "."}, {5, apart("123456789ABCDEFGHIJKLMNOP"), "x"},
	} {
		symbols := strings.Fields(c.symbols)
		side := len(symbols)
		want := format.Grid{BoxRows: c.boxRows, BoxColumns: side / c.boxRows, Symbols: symbols, Cells: make([]int, side*side)}
		var text strings.Builder
		for cell := range want.Cells {
			row, column, symbol := cell/side, cell%side, c.blank
			if row == 0 || cell%7 > 2 {
				want.Cells[cell] = (row%c.boxRows*want.BoxColumns+row/c.boxRows+column)%side + 1
				symbol = symbols[want.Cells[cell]-1]
			}
			text.WriteString(symbol + " \n"[(column+1)/side:][:1])
		}
		texts := []string{text.String(), want.String(), strings.ReplaceAll(text.String(), " ", ",")}
		if len(symbols[side-1]) == 1 {
			texts = append(texts, "Championship\n"+strings.ReplaceAll(text.String(), " ", ""))
		}
		for _, text := range texts {
			results, grids := readAll(text, nil)
			if len(results) != 1 || len(grids) != 1 || grids[0].String() != want.String() || !slices.Equal(grids[0].Symbols, symbols) {
				t.Errorf("got %q from\n%s", results, text)
			}
		}
	}
}

func upTo(n int) []int {
	ns := make([]int, n)
	for i := range ns {
		ns[i] = i + 1
	}
	return ns
}

func TestPencilMarks(t *testing.T) {
	const want = "1 {2,3} {2,3} 4 {2,3} 4 {1,2,3} {2,3} {2,3} {1,2,3} 4 {2,3} 4 {2,3} {2,3} 1"
	boxed := ".-------.--------.\n| 1 23 | 23 4 |\n| 23 4 | 123 23 |\n:------+------:\n| 23 123 | 4 23 |\n| 4 23 | 23 1 |\n'-----'-----'"
	long := "1........" + ".23......" + strings.Repeat("123456789", 79)
	for text, want := range map[string]string{want: want, boxed: want, long: "1 {2,3}" + strings.Repeat(" {1,2,3,4,5,6,7,8,9}", 79)} {
		got, grids := readAll(text, nil)
		if !slices.Equal(got, []string{want}) || grids[0].Candidates[0] != 0 || grids[0].Candidates[1] != 0b1100 {
			t.Errorf("got %q from\n%s", got, text)
		}
	}
}

func TestUnusualBoxes(t *testing.T) {
	tall := "3x2 1" + strings.Repeat(".", 35)
	marked := "3x2 1" + strings.Repeat(" {2,3}", 35)
	large := "4x3 10" + strings.Repeat(" .", 143)
	for text, want := range map[string]string{
		"3x2:1zi": tall, tall: tall, marked: marked, large: large,
		"1 . | . . | . .\n" + strings.Repeat(". . | . . | . .\n", 5): tall,
		"2x3" + tall[3:]: tall[4:], "6x6" + tall[3:]: tall[4:],
	} {
		if got, _ := readAll(text, nil); !slices.Equal(got, []string{want}) {
			t.Errorf("got %q from\n%s", got, text)
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct{ text, box, want string }{
		{nine[1:], "", "80 cells"},
		{"11" + nine[2:], "", "r1c1 and r1c2 are both 1"},
		{plain(nine[:10] + "1" + nine[11:]), "", "line 2: r1c1 and r2c2 are both 1, and they share a box"},
		{plain(nine[:11] + "q" + nine[12:]), "", `line 2: r2c3 holds "q"`},
		{strings.Replace(plain(nine), "..67", ".67", 1), "", "line 2: this row has 8 cells"},
		{plain(nine)[1:], "", "line 1: this row has 8 cells"},
		{plain(nine[9:]), "", "8 rows of 9"},
		{plain(nine + nine[:9]), "", "10 rows of 9"},
		{strings.Replace(draw(nine, ".", joined(" "), nil), "5", "56", 1), "", `r1c5 holds "56"`},
		{",,,,,,,,\n" + draw(nine[9:], "", joined(","), nil) + ",,,,,,,,", "", "empty rows or only gaps"},
		{strings.Replace(draw(nine, "", joined(","), nil), "6", "unknown", 1), "", `line 2: r2c3 holds "unknown"`},
		{strings.Repeat("1234567\n", 7), "", "a row has 7 cells"},
		{"5" + four[1:], "", "takes 1 to 4"},
		{"{} " + strings.Repeat(". ", 15), "", "r1c1 has neither"},
		{"2x2:a1d2b", "", "describes 9 cells"},
		{"2x2x:a1d2b3d3a", "", "diagonal"},
		{nine, "2x3", "option box"},
		{"puzzle,solution\n" + nine[1:] + "," + solved, "", "line 2: there are 80 cells"},
		{solved + ";q" + nine[1:], "", `r1c1 holds "q"`},
		{four[1:] + ",1234341221434321", "", "15 cells"},
		{"https://example.org/killer?bd=" + nine, "", "further rules"},
		{"https://example.org/daily/17", "", "never fetches"},
		{"12 30 7" + strings.Repeat(" .", 33), "", "36×36 grid, but a Sudoku is at most 25×25"},
		{"Dear diary", "", "no Sudoku"},
		{strings.Repeat("1", 1<<20), "", "far too long"},
	} {
		options := puzzle.Options{}
		if c.box != "" {
			options["box"] = c.box
		}
		if got, _ := readAll(c.text, options); len(got) != 1 || !strings.Contains(got[0], c.want) {
			t.Errorf("%.200q: got %q, want %q", c.text, got, c.want)
		}
	}
}

func TestBoxOption(t *testing.T) {
	if _, grids := readAll("3x2:1zi", puzzle.Options{"box": "3x2"}); len(grids) != 1 || grids[0].BoxRows != 3 || grids[0].BoxColumns != 2 {
		t.Errorf("got %+v", grids)
	}
}

func TestCollections(t *testing.T) {
	const bad, sparse = "error", "1.....2........."
	grid, small, sheet := plain(nine), draw(four, ".", "????", nil), draw(nine, "", joined(","), nil)
	for _, c := range []struct {
		text string
		want []string
	}{
		{nine + "\n" + nine[1:] + "\n# note\n" + solved, []string{nine, bad, solved}},
		{nine + "\n123456789123\n" + solved, []string{nine, bad, solved}},
		{four + "\n" + sparse + "\n" + sparse + "\n" + four[1:] + "\n" + four, []string{four, sparse, sparse, bad, four}},
		{strings.Repeat(grid, 20), slices.Repeat([]string{nine}, 20)},
		{strings.Repeat(sheet+",,,,,,,,\n", 3), []string{nine, nine, nine}},
		{strings.Repeat(draw(nine, "-", "?????????", nil), 3), []string{nine, nine, nine}},
		{strings.Repeat(waysToWriteNine["equals as rules"], 2), []string{nine, nine}},
		{grid + "\n" + grid[10:] + "\n" + grid, []string{nine, bad, nine}},
		{"Grid 01\n" + grid[30:] + "Grid 02\n" + grid, []string{bad, nine}},
		{grid + "\n" + small + "\n" + grid, []string{nine, four, nine}},
		{grid + "\n" + small, []string{nine, four}},
		{small + "====\nnot a puzzle\n====\n" + nine + "\n====\n" + grid, []string{four, bad, nine, nine}},
		{strings.Repeat("# a long licence\n", 1200) + grid, []string{nine}},
		{grid[30:] + "====\n" + grid, []string{bad, nine}},
	} {
		got, _ := readAll(c.text, nil)
		if !slices.EqualFunc(got, c.want, strings.HasPrefix) {
			t.Errorf("got %q from\n%s", got, c.text)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range waysToWriteNine {
		f.Add(text)
	}
	f.Add("1 {2,3} . 4\n. . . .\n. . . .\n. . . .")
	f.Add("0a" + strings.Repeat(".", 254))
	f.Fuzz(func(t *testing.T, text string) {
		_, _ = format.Read(puzzle.Source{Text: text}) // it must not panic on text that was never split
		_, grids := readAll(text, nil)
		for _, g := range grids {
			again, err := format.Read(puzzle.Source{Text: g.String(), Title: g.Title})
			g.Progress, g.Warnings, again.Warnings = nil, nil, nil // the normal form is the puzzle alone
			if err != nil || !reflect.DeepEqual(again, g) {
				t.Errorf("%+v came back as %+v, %v", g, again, err)
			}
		}
	})
}

func BenchmarkReadCollection(b *testing.B) {
	text := strings.Repeat(nine+"\n", 1000)
	for b.Loop() {
		readAll(text, nil)
	}
}
