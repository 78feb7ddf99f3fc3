package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"text/template/parse"

	"example.com/glassbox/recorder/internal/catalogue"
)

// scanner finds texts: in Go and in HTML templates, the constants that are passed
// as a trace.MsgID, and in JavaScript those that are passed to msg.
type scanner struct {
	messages
	positions *token.FileSet
	parsed    map[string]*ast.File
	takers    map[scoped][]int    // the functions with MsgID parameters, and where those stand
	constants map[scoped]ast.Expr // the values of named constants
}

// scoped is a name within a folder. Exported functions are also listed under no folder.
type scoped struct{ folder, name string }

func scan(root string) (*messages, error) {
	s := &scanner{positions: token.NewFileSet(), parsed: map[string]*ast.File{}, takers: map[scoped][]int{}, constants: map[scoped]ast.Expr{}}
	s.byKey = map[catalogue.Key]*message{}
	sources, err := readSources(os.DirFS(root))
	if err != nil {
		return nil, err
	}
	files := slices.Sorted(maps.Keys(sources))
	for _, file := range files {
		if path.Ext(file) == ".go" {
			if s.parsed[file], err = parser.ParseFile(s.positions, file, sources[file], parser.SkipObjectResolution); err != nil {
				return nil, err
			}
			s.declarations(path.Dir(file), s.parsed[file])
		}
	}
	for _, file := range files {
		switch path.Ext(file) {
		case ".go":
			s.goTexts(file)
		case ".js":
			err = s.scriptTexts(file, sources[file])
		case ".html":
			err = s.templateTexts(file, sources[file])
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
	}
	return &s.messages, nil
}

func readSources(module fs.FS) (map[string]string, error) {
	sources := map[string]string{}
	return sources, fs.WalkDir(module, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && (entry.Name()[0] == '.' || entry.Name() == "testdata" || entry.Name() == "docs"):
			return fs.SkipDir
		case !strings.Contains(name, "/") || strings.HasSuffix(name, "_test.go") || !slices.Contains([]string{".go", ".js", ".html"}, path.Ext(name)):
			return nil
		}
		source, err := fs.ReadFile(module, name)
		sources[name] = string(source)
		return err
	})
}

// taker looks a function up from a folder. A template's functions are declared in the folder above its own.
func (s *scanner) taker(folder, name string) []int {
	for _, f := range []string{folder, path.Dir(folder), ""} {
		if at, ok := s.takers[scoped{f, name}]; ok {
			return at
		}
	}
	return nil
}

// verbHolds says what each verb of a format holds, by the source of its argument.
func verbHolds(id string, args []string) map[string]string {
	holds := map[string]string{}
	for _, verb := range catalogue.Verbs(id) {
		what := "a value"
		if 0 <= verb.Index && verb.Index < len(args) {
			what = strings.Join(strings.Fields(args[verb.Index]), " ")
		}
		holds[fmt.Sprintf("%%[%d]%c", verb.Index+1, verb.Source[len(verb.Source)-1])] = what
	}
	return holds
}

var scriptText = regexp.MustCompile(`(?:(\w+)(?::| =) )?\bmsg\(("(?:[^"\\]|\\.)*")(?:\)?, ([^;\n()]+)\))?`)

func (s *scanner) scriptTexts(file, source string) error {
	for _, match := range scriptText.FindAllStringSubmatch(source, -1) {
		id, err := strconv.Unquote(match[2])
		if err != nil {
			return fmt.Errorf("%s: %w", match[2], err)
		}
		var args []string
		if match[3] != "" {
			args = strings.Split(match[3], ", ")
		}
		s.add(id, file, strings.TrimSpace(match[1]+" in a page's script"), verbHolds(id, args))
	}
	return nil
}

func (s *scanner) templateTexts(file, source string) error {
	top, trees := parse.New(path.Base(file)), map[string]*parse.Tree{}
	top.Mode = parse.SkipFuncCheck
	if _, err := top.Parse(source, "", "", trees); err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(trees)) {
		eachCommand(trees[name].Root, func(words []parse.Node) {
			function := words[0].String()
			for _, at := range s.taker(path.Dir(file), function[strings.LastIndex(function, ".")+1:]) {
				if text, ok := words[min(at+1, len(words)-1)].(*parse.StringNode); ok && text.Text != "" {
					var args []string
					for _, arg := range words[min(at+2, len(words)):] {
						args = append(args, arg.String())
					}
					s.add(text.Text, file, "on the page "+name, verbHolds(text.Text, args))
				}
			}
		})
	}
	return nil
}

func eachCommand(node parse.Node, visit func(words []parse.Node)) {
	var children []parse.Node
	branch := func(b *parse.BranchNode) { children = []parse.Node{b.Pipe, b.List, b.ElseList} }
	switch n := node.(type) {
	case *parse.ListNode:
		if n != nil {
			children = n.Nodes
		}
	case *parse.PipeNode:
		for i := 0; n != nil && i < len(n.Cmds); i++ {
			visit(n.Cmds[i].Args)
			children = append(children, n.Cmds[i].Args...)
		}
	case *parse.ActionNode:
		children = []parse.Node{n.Pipe}
	case *parse.TemplateNode:
		children = []parse.Node{n.Pipe}
	case *parse.ChainNode:
		children = []parse.Node{n.Node}
	case *parse.IfNode:
		branch(&n.BranchNode)
	case *parse.RangeNode:
		branch(&n.BranchNode)
	case *parse.WithNode:
		branch(&n.BranchNode)
	}
	for _, child := range children {
		eachCommand(child, visit)
	}
}
