//go:build cgo

package recorder

const haveSQLite = true
