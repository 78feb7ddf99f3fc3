//go:build !cgo

package recorder

// Without a C compiler, go-sqlite3 builds as a stub that fails at the first query.
const haveSQLite = false

func isBusy(error) bool { return false }

func explain(err error) error { return err }
