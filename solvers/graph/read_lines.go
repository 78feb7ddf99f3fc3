package graph

import (
	"regexp"
	"slices"
	"strings"

	"example.com/glassbox/solvers/internal/text"
	"example.com/glassbox/solvers/puzzle"
)

var (
	setting = regexp.MustCompile(`(?i)^"?(start|ba[sş]lang[iıİ][cç]|goals?|hedef|node|düğüm|title|başl[ıI]k|credit)\s*[:=][\s,;]*(.*)$`)
	// A spreadsheet may keep the name and the number in cells of their own.
	nodeFact = regexp.MustCompile(`(?i)^(h|at|konum)\s*\((.*)\)"?[\s=:,;"]+(.*)$`)
	// edgeSign is any sign between two names but a bare hyphen, which a name may hold.
	edgeSign   = regexp.MustCompile(`<-+>|↔|[-–—]+>|→|<-+|←|--+|\s[-–—]\s`)
	plainWords = regexp.MustCompile(`^[\pL\pM\d .'’]*[\pL\pM.]$`)
	quoted     = regexp.MustCompile(`"[^"]*"`)
)

// readLines reads an edge a line, or a row. Either may have settings and facts among them.
func (d *draft) readLines(src puzzle.Source) error {
	var rows *sheet
	for _, line := range text.Content(src) {
		content := withoutComment(line.Text)
		isKnown, err := d.readSetting(content, line.Number)
		switch {
		case isKnown, strings.HasPrefix(content, "sep="), strings.HasPrefix(content, "```"): // a spreadsheet's separator, or a fence
		case rows == nil && len(d.edges) == 0 && isTitle(content):
			if d.title == "" {
				d.title = text.Bare(content)
			} else {
				d.warnings = append(d.warnings, text.PassedOver([]text.Line{line})...)
			}
		default:
			if rows == nil && len(d.edges) == 0 && isRow(content) {
				rows = &sheet{draft: d, oneWay: src.Options["rows"] == "one-way"}
			}
			if rows != nil {
				err = rows.readRow(content, line.Number)
			} else {
				err = d.readEdge(content, line.Number)
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// masked hides what is in quotes, and keeps every index.
func masked(line string) string {
	if !strings.Contains(line, `"`) {
		return line
	}
	return quoted.ReplaceAllStringFunc(line, func(name string) string { return strings.Repeat("q", len(name)) })
}

// isTitle takes only plain words, so that a mistyped edge or setting is still refused.
func isTitle(line string) bool {
	return !isRow(line) && plainWords.MatchString(text.Bare(line)) && text.HasWord(line)
}

func withoutComment(line string) string {
	if at := strings.Index(masked(line), " # "); at >= 0 {
		return strings.TrimSpace(line[:at])
	}
	return line
}

func (d *draft) readSetting(content string, line int) (isKnown bool, err error) {
	if !strings.ContainsAny(content, ":=(") || content[0] == '"' && edgeSign.MatchString(masked(content)) {
		return false, nil
	}
	if match := nodeFact.FindStringSubmatch(text.Bare(content)); match != nil {
		if strings.EqualFold(match[1], "h") {
			return true, d.addEstimate(match[2], match[3], line)
		}
		return true, d.addPosition(match[2], match[3], line)
	}
	match := setting.FindStringSubmatch(strings.TrimRight(content, ",; \t"))
	if match == nil {
		return false, nil
	}
	value := match[2]
	if content[0] == '"' {
		value = text.Bare(value)
	}
	is := func(keys ...string) bool {
		return slices.ContainsFunc(keys, func(key string) bool { return strings.EqualFold(key, match[1]) })
	}
	switch {
	case is("title", "başlık", "başlik"):
		d.title = value
	case is("credit"):
		d.credit = value
	case is("node", "düğüm"):
		err = d.addNode(value, line)
	case is("goal", "goals", "hedef"):
		d.goals = append(d.goals, mention{cleanName(value), line})
	default:
		d.starts = append(d.starts, mention{cleanName(value), line})
	}
	return true, err
}

func (d *draft) readEdge(content string, line int) error {
	content = strings.TrimRight(content, ",; \t")
	if inner := strings.Trim(content, `"`); len(inner) == len(content)-2 && !strings.Contains(inner, `"`) {
		content = inner // a spreadsheet's one cell
	}
	bare := masked(content)
	signs := edgeSign.FindAllStringIndex(bare, 2)
	if at := strings.Index(bare, "-"); signs == nil && at > 0 && !strings.Contains(strings.ReplaceAll(bare[at+1:], " -", ""), "-") {
		signs = [][]int{{at, at + 1}}
	}
	if len(signs) != 1 {
		return puzzle.Errorf(line, "%.40q is not understood; write one edge as A - B 3 or A -> B 3, or else start: A, goal: B or h(A) = 5", content)
	}
	begin, end := signs[0][0], signs[0][1]
	from, sign, to, cost := content[:begin], content[begin:end], strings.TrimSpace(content[end:]), ""
	bare = withoutUnit(to)
	if at := strings.LastIndexAny(masked(bare), " \t:="); at > 0 {
		if last := strings.Trim(bare[at+1:], "()"); numeral.MatchString(last) {
			to, cost = strings.TrimRight(bare[:at], " \t:=,"), last
		}
	}
	forwards, backwards := strings.ContainsAny(sign, ">→"), strings.ContainsAny(sign, "<←")
	if backwards && !forwards {
		from, to = to, from
	}
	return d.addEdge(from, to, cost, forwards != backwards, line)
}
