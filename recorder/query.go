package recorder

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/mattn/go-sqlite3"

	"example.com/glassbox/recorder/trace"
)

// SQLite's codes for an authorizer, which go-sqlite3 lacks when it is built without C.
const (
	allow, deny                         = 0, 1
	doRead, doSelect, doCall, doRecurse = 20, 21, 31, 33
)

// Row is one row of a query's result. A value is nil, an int64, a float64, a string or a []byte.
type Row struct {
	Columns []string
	Values  []any
}

// MarshalJSON writes the row as an object, with its columns in order.
func (r Row) MarshalJSON() ([]byte, error) {
	var members [][]byte
	for i, column := range r.Columns {
		member, err := json.Marshal(map[string]any{column: r.Values[i]})
		if err != nil {
			return nil, err
		}
		members = append(members, member[1:len(member)-1])
	}
	return fmt.Appendf(nil, "{%s}", bytes.Join(members, []byte(","))), nil
}

// Query runs one read-only query, and calls visit for each row of its result.
func (t *Table) Query(ctx context.Context, query string, visit func(Row) error) error {
	conn, err := t.db.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	// A read-only file would not do: ATTACH and VACUUM INTO write to other files.
	denied := false
	if err := conn.Raw(func(driver any) error {
		driver.(*sqlite3.SQLiteConn).RegisterAuthorizer(func(action int, _, _, _ string) int {
			if action == doRead || action == doSelect || action == doCall || action == doRecurse {
				return allow
			}
			denied = true
			return deny
		})
		return nil
	}); err != nil {
		return err
	}
	refuse := func(err error) error {
		if denied {
			err = trace.Msg("only SELECT is allowed").Err()
		}
		if name, ok := strings.CutPrefix(err.Error(), "no such column: "); ok {
			err = trace.Msgf("no such column: %s (text goes in 'single quotes')", name).Err(err)
		}
		return cmp.Or[error](ctx.Err(), &QueryError{trace.Msgf("%s; the table is steps (n, kind, reason, place, value, depth, parent, text)", trace.ErrorText(err)).Err(err)})
	}

	query, strict, err := oneStatement(query)
	if err != nil {
		return &QueryError{err}
	}
	// The strict form is only compiled, since running it would rename the result's columns.
	compiled, err := conn.PrepareContext(ctx, strict)
	if err == nil {
		err = compiled.Close()
	}
	if err != nil {
		return refuse(err)
	}
	rows, err := conn.QueryContext(ctx, query)
	if err != nil {
		return refuse(err)
	}
	defer rows.Close()
	columns, err := rows.Columns()
	if err != nil || len(columns) == 0 {
		return refuse(trace.Msg("the query selects nothing").Err())
	}
	for rows.Next() {
		values, into := make([]any, len(columns)), make([]any, len(columns))
		for i := range values {
			into[i] = &values[i]
		}
		if err := rows.Scan(into...); err != nil {
			return err
		}
		if err := visit(Row{columns, values}); err != nil {
			return err
		}
	}
	if err := rows.Err(); err != nil {
		return refuse(err)
	}
	return nil
}
