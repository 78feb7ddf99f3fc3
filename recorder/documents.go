package recorder

import (
	"bytes"
	"compress/flate"
	"crypto/sha256"
	"database/sql"
	"encoding/json"
	"errors"
	"io"
	"sync/atomic"
)

// maxDocumentBytes bounds an inflated view or set of messages.
const maxDocumentBytes = 64 << 20

// document returns the row that holds a view or a set of messages, adding it if it is new.
func (w *runWriter) document(pointer any) (id int, err error) {
	if id, known := w.documents[pointer]; known {
		return id, nil
	}
	content, err := json.Marshal(pointer)
	if err != nil {
		return 0, err
	}
	digest := sha256.Sum256(content)
	err = w.tx.QueryRow("SELECT id FROM documents WHERE digest = ?", digest[:]).Scan(&id)
	if errors.Is(err, sql.ErrNoRows) {
		id, err = w.insert("INSERT INTO documents (digest, content) VALUES (?, ?)", digest[:], deflate(content))
	}
	if err == nil {
		w.documents[pointer] = id
	}
	return id, err
}

func deflate(content []byte) []byte {
	var out bytes.Buffer
	w, _ := flate.NewWriter(&out, flate.BestSpeed) // fails only for an unknown level
	_, _ = w.Write(content)                        // a buffer takes every write
	_ = w.Close()
	return out.Bytes()
}

// document is a row of documents.
type document struct{ digest, content []byte }

// documentCache holds the last document of one type that was parsed, since
// neighbouring runs mostly share theirs.
type documentCache struct {
	last atomic.Pointer[parsedDocument]
}

type parsedDocument struct {
	digest string
	value  any
}

func parseDocument[T any](cache *documentCache, d document) (*T, error) {
	if last := cache.last.Load(); last != nil && last.digest == string(d.digest) {
		return last.value.(*T), nil
	}
	content, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(d.content)), maxDocumentBytes))
	if digest := sha256.Sum256(content); err != nil || !bytes.Equal(digest[:], d.digest) {
		return nil, errChecksum
	}
	value := new(T)
	if err := json.Unmarshal(content, value); err != nil {
		return nil, err
	}
	cache.last.Store(&parsedDocument{string(d.digest), value})
	return value, nil
}
