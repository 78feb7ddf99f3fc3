package main

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"path"
	"slices"
	"strconv"
	"strings"

	"example.com/glassbox/recorder/internal/catalogue"
)

// declarations notes a file's constants, and its functions that take a MsgID.
func (s *scanner) declarations(folder string, file *ast.File) {
	function := func(name string, signature *ast.FuncType) {
		var at []int
		next := 0
		for _, field := range signature.Params.List {
			for range max(len(field.Names), 1) {
				if lastName(field.Type) == "MsgID" {
					at = append(at, next)
				}
				next++
			}
		}
		if at != nil {
			s.takers[scoped{folder, name}] = at
			if token.IsExported(name) {
				s.takers[scoped{"", name}] = at
			}
		}
	}
	literal := func(name string, value ast.Expr) {
		if f, ok := value.(*ast.FuncLit); ok {
			function(name, f.Type)
		}
	}
	ast.Inspect(file, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.FuncDecl:
			function(n.Name.Name, n.Type)
		case *ast.AssignStmt:
			literal(lastName(n.Lhs[0]), n.Rhs[0])
		case *ast.KeyValueExpr: // an entry of a template.FuncMap
			literal(s.constant(folder, n.Key), n.Value)
		case *ast.GenDecl:
			for _, spec := range n.Specs {
				if v, ok := spec.(*ast.ValueSpec); ok && n.Tok == token.CONST {
					for i, value := range v.Values {
						s.constants[scoped{folder, v.Names[i].Name}] = value
					}
				}
			}
		}
		return true
	})
}

func lastName(e ast.Expr) string {
	switch e := e.(type) {
	case *ast.Ident:
		return e.Name
	case *ast.SelectorExpr:
		return e.Sel.Name
	}
	return ""
}

// constant returns the value of a constant string, or "".
func (s *scanner) constant(folder string, e ast.Expr) string {
	switch e := e.(type) {
	case *ast.BasicLit:
		value, _ := strconv.Unquote(e.Value) // a number is no string
		return value
	case *ast.Ident:
		return s.constant(folder, s.constants[scoped{folder, e.Name}])
	case *ast.BinaryExpr:
		if left, right := s.constant(folder, e.X), s.constant(folder, e.Y); left != "" && right != "" {
			return left + right
		}
	}
	return ""
}

func (s *scanner) goTexts(file string) {
	folder := path.Dir(file)
	ast.PreorderStack(s.parsed[file], nil, func(node ast.Node, outer []ast.Node) bool {
		call, ok := node.(*ast.CallExpr)
		if !ok || strings.HasPrefix(types.ExprString(call.Fun), "fmt.") { // its Errorf is not ours
			return true
		}
		for _, at := range s.taker(folder, lastName(call.Fun)) {
			if at >= len(call.Args) {
				continue
			}
			if id := s.constant(folder, call.Args[at]); id != "" {
				var args []string
				for _, arg := range call.Args[at+1:] {
					args = append(args, types.ExprString(arg))
				}
				holds := verbHolds(id, args)
				s.addNamed(holds, folder, id, outer)
				s.add(id, file, s.use(folder, lastName(call.Fun), outer), holds)
			}
		}
		return true
	})
}

// use says what a text is, by the field and the declaration that it stands in.
func (s *scanner) use(folder, function string, outer []ast.Node) string {
	var field, code, declaration string
	for _, node := range slices.Backward(outer) {
		switch n := node.(type) {
		case *ast.KeyValueExpr:
			field = cmp.Or(field, lastName(n.Key))
		case *ast.CompositeLit:
			code = cmp.Or(code, s.constant(folder, fieldOf(n, "Code")))
		case *ast.ValueSpec:
			declaration = n.Names[0].Name
		case *ast.FuncDecl:
			declaration = n.Name.Name
		}
	}
	if code != "" {
		declaration = "the reason " + code
	}
	switch {
	case field != "":
		return field + " of " + declaration
	case function == "Errorf" || function == "False":
		return "error in " + declaration
	}
	return "in " + declaration
}

// addNamed says what each placeholder of a template holds, by the trace.Arg of that name that is declared nearest.
func (s *scanner) addNamed(holds map[string]string, folder, id string, outer []ast.Node) {
	if !strings.Contains(id, "{") {
		return
	}
	for _, name := range catalogue.Names(id) {
		holds["{"+name+"}"] = "the " + name
	}
	for _, node := range outer {
		ast.Inspect(node, func(node ast.Node) bool {
			if arg, ok := node.(*ast.CompositeLit); ok {
				if name := s.constant(folder, fieldOf(arg, "Name")); name != "" {
					holds["{"+name+"}"] = s.typeWords(folder, fieldOf(arg, "Type"))
				}
			}
			return true
		})
	}
}

func (s *scanner) typeWords(folder string, argType ast.Expr) string {
	if argType == nil {
		return "a number"
	}
	name := cmp.Or(s.constant(folder, argType), types.ExprString(argType))
	if item, isList := strings.CutPrefix(name, "[]"); isList {
		return "a list, each a " + cmp.Or(item, "number")
	}
	return "a " + name
}

func fieldOf(literal *ast.CompositeLit, name string) ast.Expr {
	for _, element := range literal.Elts {
		if field, ok := element.(*ast.KeyValueExpr); ok && lastName(field.Key) == name {
			return field.Value
		}
	}
	return nil
}
